// The database's files, in the device's own storage. SQLite works on copies in memory, and every write goes through.

/** @import { FileNode, Pyodide } from "./pyodide" */

export const FOLDER = "/data";
const NAMES = ["bedside.sqlite3", "bedside.sqlite3-wal", "bedside.sqlite3-journal", "backup-before-upgrade.sqlite3"];
const RETRY_MS = 100;
const RETRIES = 50;

/** A page that has just been closed lets go of its files a moment after its lock. @param {FileSystemFileHandle} file */
async function access(file, retries = RETRIES) {
  try {
    return await file.createSyncAccessHandle();
  } catch (error) {
    if (!retries) throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return access(file, retries - 1);
  }
}

export class Storage {
  /** Whether a write has been refused since this was last cleared. */
  isFull = false;
  /** @type {Map<string, FileSystemSyncAccessHandle>} */
  #files = new Map();
  /** @type {FileSystemSyncAccessHandle | null} */
  #unflushed = null;

  async open() {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("bedside", { create: true });
    for (const name of NAMES) this.#files.set(name, await access(await folder.getFileHandle(name, { create: true })));
  }

  /** Emscripten's `fdatasync` does nothing, so this comes before every answer. */
  flush() {
    this.#unflushed?.flush();
    this.#unflushed = null;
  }

  /** @param {Pyodide} python */
  mount(python) {
    const { FS } = python;
    const folder = FS.mkdir(FOLDER);
    for (const [name, file] of this.#files) {
      const data = new Uint8Array(file.getSize());
      if (!data.length) continue;
      file.read(data, { at: 0 });
      FS.writeFile(`${FOLDER}/${name}`, data);
      this.#follow(python, FS.lookupPath(`${FOLDER}/${name}`).node, name);
    }
    const usual = folder.node_ops;
    folder.node_ops = {
      ...usual,
      mknod: (parent, name, ...rest) => this.#follow(python, usual.mknod(parent, name, ...rest), name),
      unlink: (parent, name) => {
        this.#change(python, name, (file) => file.truncate(0));
        usual.unlink(parent, name);
      },
    };
  }

  /** @param {Pyodide} python @param {FileNode} node @param {string} name */
  #follow(python, node, name) {
    const { node_ops, stream_ops } = node;
    node.node_ops = {
      ...node_ops,
      setattr: (node, attributes) => {
        const { size } = attributes;
        if (size !== undefined) this.#change(python, name, (file) => file.truncate(size));
        node_ops.setattr(node, attributes);
      },
    };
    node.stream_ops = {
      ...stream_ops,
      write: (stream, buffer, offset, length, at) => {
        this.#change(python, name, (file) => {
          if (file.write(buffer.subarray(offset, offset + length), { at }) !== length) throw new RangeError();
        });
        return stream_ops.write(stream, buffer, offset, length, at);
      },
    };
    return node;
  }

  /** @param {Pyodide} python @param {string} name @param {(file: FileSystemSyncAccessHandle) => void} change */
  #change({ FS, ERRNO_CODES }, name, change) {
    const file = this.#files.get(name);
    if (!file) return;
    try {
      // SQLite syncs one file before it goes on to another, and counts on that order after a power cut.
      if (file !== this.#unflushed) this.flush();
      this.#unflushed = file;
      change(file);
    } catch {
      this.isFull = true;
      throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    }
  }
}
