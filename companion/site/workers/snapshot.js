// A snapshot of Python's memory, in a file of the device's storage. It is read straight into the memory.

import { OWN } from "../static/names.js";
import { access, writeAll } from "./folder.js";

/** @import { Runtime } from "./pyodide" */

// The file begins with what made it, which is written last, so half a snapshot is never taken for one.
const LABEL = 1024;

export class Snapshot {
  /** @type {FileSystemSyncAccessHandle | null} */
  #file = null;
  #label = new Uint8Array(LABEL);

  /** `maker` changes whenever a snapshot might no longer fit. @param {string} maker */
  constructor(maker) {
    new TextEncoder().encodeInto(maker, this.#label);
  }

  /** Resolves with Pyodide's header, which comes before the memory, or with null if no snapshot fits. */
  async open() {
    try {
      this.#file = await access(await navigator.storage.getDirectory(), `${OWN} snapshot`);
      if (this.#read(0, LABEL).join() !== this.#label.join()) return null;
      return this.#read(LABEL, this.#headerSize());
    } catch {
      // The games' own storage fails likewise, and says why.
      return null;
    }
  }

  /** @param {Runtime} runtime */
  restore(runtime) {
    const at = LABEL + this.#headerSize();
    runtime.growMemory((this.#file?.getSize() ?? 0) - at);
    this.#file?.read(runtime.HEAP8, { at });
  }

  /** With no room for it, the next start is merely as slow as this one. @param {Uint8Array} snapshot */
  keep(snapshot) {
    const file = this.#file;
    if (!file) return;
    try {
      this.forget();
      writeAll(file, snapshot, LABEL);
      file.flush();
      writeAll(file, this.#label, 0);
    } catch {
      this.forget();
    }
  }

  forget() {
    try {
      this.#file?.truncate(0);
    } catch {
      // The system has closed the file, and the next worker opens it again.
    }
  }

  #headerSize() {
    return new Uint32Array(this.#read(LABEL, 8).buffer)[1];
  }

  /** @param {number} at @param {number} size */
  #read(at, size) {
    const data = new Uint8Array(size);
    this.#file?.read(data, { at });
    return data;
  }
}
