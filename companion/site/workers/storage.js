// The database's files, in the device's own storage. SQLite works on copies in memory, and every write goes through.

import { access, contents, copy, NAMES, ownFolder, writeAll } from "./folder.js";

/** @import { Fault } from "../static/types" */
/** @import { FileNode, Pyodide } from "./pyodide" */

export const FOLDER = "/data";

/** @param {unknown} error @returns {Fault} */
export const faultOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "closed";

export class Storage {
  /** Why a write has failed since this was last cleared. @type {Fault | null} */
  fault = null;
  /** Whether the browser gives this window any storage. */
  isGranted = false;
  /** @type {Map<string, FileSystemSyncAccessHandle>} */
  #files = new Map();
  /** @type {FileSystemSyncAccessHandle | null} */
  #unflushed = null;

  /** @param {() => void} waiting */
  async open(waiting) {
    const root = await navigator.storage.getDirectory();
    this.isGranted = "createSyncAccessHandle" in FileSystemFileHandle.prototype;
    const folder = await ownFolder(root, waiting);
    for (const name of NAMES) this.#files.set(name, await access(folder, name));
  }

  /** Empty the files, having copied them to a folder that nothing reads. */
  async setAside() {
    const root = await navigator.storage.getDirectory();
    const aside = await root.getDirectoryHandle(`bedside set aside ${Date.now()}`, { create: true });
    for (const [name, file] of this.#files) await copy(file, aside, name);
    for (const file of this.#files.values()) {
      file.truncate(0);
      file.flush();
    }
  }

  /** Throws if the system has closed the files, as iOS does in the background. */
  check() {
    this.#files.get(NAMES[0])?.getSize();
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
      const data = contents(file);
      if (!data.length) continue;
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
        this.#change(python, name, (file) => writeAll(file, buffer.subarray(offset, offset + length), at));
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
    } catch (error) {
      this.fault = faultOf(error);
      throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    }
  }
}
