// This copy's folder in the device's storage, and how it comes by the games of release 2.0.

import { OWN, SHARED } from "../static/names.js";

export const NAMES = [
  "bedside.sqlite3",
  "bedside.sqlite3-wal",
  "bedside.sqlite3-journal",
  "backup-before-upgrade.sqlite3",
];
// Made last, so a copy that was interrupted is made again.
const WHOLE = "whole";
const RETRY_MS = 50;
const RETRIES = 100;
const OTHER_TAB_MS = 1500;

/**
 * A worker that has just been ended lets go of its files a moment later.
 * @param {FileSystemDirectoryHandle} folder @param {string} name @returns {Promise<FileSystemSyncAccessHandle>}
 */
export async function access(folder, name, retries = RETRIES) {
  const file = await folder.getFileHandle(name, { create: true });
  try {
    return await file.createSyncAccessHandle();
  } catch (error) {
    if (!retries) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return access(folder, name, retries - 1);
  }
}

/** @param {FileSystemSyncAccessHandle} file */
export function contents(file) {
  const data = new Uint8Array(file.getSize());
  file.read(data, { at: 0 });
  return data;
}

/** @param {FileSystemSyncAccessHandle} file @param {AllowSharedBufferSource} data @param {number} at */
export function writeAll(file, data, at) {
  if (file.write(data, { at }) !== data.byteLength) throw new DOMException("", "QuotaExceededError");
}

/** @param {FileSystemSyncAccessHandle} file @param {FileSystemDirectoryHandle} folder @param {string} name */
export async function copy(file, folder, name) {
  const target = await access(folder, name);
  target.truncate(0);
  writeAll(target, contents(file), 0);
  target.flush();
  target.close();
}

/** @param {unknown} error */
function nullIfMissing(error) {
  if (error instanceof DOMException && error.name === "NotFoundError") return null;
  throw error;
}

/**
 * The shared folder is copied and left as it is, since another copy of the site may have yet to read it.
 * @param {FileSystemDirectoryHandle} root @param {() => void} waiting Called if a tab of 2.0 has that folder open.
 */
export async function ownFolder(root, waiting) {
  const own = await root.getDirectoryHandle(OWN, { create: true });
  if (await own.getFileHandle(WHOLE).catch(nullIfMissing)) return own;
  const shared = await root.getDirectoryHandle(SHARED).catch(nullIfMissing);
  if (shared) {
    const timer = setTimeout(waiting, OTHER_TAB_MS);
    await navigator.locks.request(SHARED, async () => {
      clearTimeout(timer);
      for (const name of NAMES) {
        const file = await access(shared, name);
        await copy(file, own, name).finally(() => file.close());
      }
    });
  }
  await own.getFileHandle(WHOLE, { create: true });
  return own;
}
