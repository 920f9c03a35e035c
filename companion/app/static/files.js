// The file field of a Streamlit page: see `files.py`.

import { filePicker } from "/bedside/static/form/file.js";
import { place } from "/bedside/static/form/page.js";
import { call, pause, troubleOf } from "/bedside/static/table/calls.js";
import { h } from "/bedside/static/table/dom.js";
import { t } from "/bedside/static/table/words.js";
import { host } from "./host.js";

/** @import { Upload } from "/bedside/static/form/file.js" */
/** @typedef {{ lang: string, field: Parameters<typeof filePicker>[0], seen: string, held: boolean }} Page */

const RETRY_MS = 1000;
/** @type {WeakMap<Element, Files>} */
const fields = new WeakMap();

/** @param {Element} parent @param {Page} page @param {(state: object) => void} tell */
export async function openFiles(parent, page, tell) {
  const files = fields.get(parent) ?? new Files(parent, page, tell);
  fields.set(parent, Object.assign(files, { page, tell }));
  files.redraw = (await place(parent, host, page.lang, () => files.describe())) ?? files.redraw;
  files.deliver();
}

class Files {
  redraw = () => {};
  /** `batch` is the server's name for them, once it has them. @type {{ uploads: Upload[], batch: string }} */
  #chosen = { uploads: [], batch: "" };
  #trouble = "";
  #isDelivering = false;

  /** @param {Element} parent @param {Page} page @param {(state: object) => void} tell */
  constructor(parent, page, tell) {
    this.parent = parent;
    this.page = page;
    this.tell = tell;
  }

  get #isDelivered() {
    const { uploads, batch } = this.#chosen;
    return this.page.seen === batch && this.page.held === uploads.length > 0;
  }

  describe() {
    /** @param {Upload[]} uploads */
    const take = (uploads) => {
      this.#chosen = { uploads, batch: "" };
      this.#trouble = "";
      this.deliver();
    };
    const names = this.#chosen.uploads.map(({ name }) => name);
    const busy = !this.#isDelivered;
    const content = h(
      ".form",
      filePicker(this.page.field, { names, take, remove: () => take([]), redraw: () => this.redraw() }),
      this.#trouble && h("p.note.fault", { role: "alert" }, this.#trouble),
      busy &&
        names.length > 0 &&
        h("p.note.hint", { role: "status" }, t("Sending… The file is kept until it arrives.")),
    );
    return { content, busy };
  }

  async deliver() {
    this.redraw();
    if (this.#isDelivering) return;
    this.#isDelivering = true;
    while (this.parent.isConnected && !this.#isDelivered) {
      const chosen = this.#chosen;
      if (this.page.seen === chosen.batch && chosen.uploads.length) await this.#send(chosen);
      // With the time, since a message that is the same as a lost one wouldn't be sent.
      if (this.page.seen !== this.#chosen.batch) this.tell({ batch: this.#chosen.batch, at: Date.now() });
      const { page } = this;
      for (let waited = 0; waited < RETRY_MS && this.page === page; waited += 50) await pause(50);
    }
    this.#isDelivering = false;
    this.redraw();
  }

  /** @param {{ uploads: Upload[], batch: string }} chosen */
  async #send(chosen) {
    try {
      chosen.batch = await call(host, { name: "files", query: { lang: this.page.lang }, body: chosen.uploads });
      this.#trouble = "";
    } catch (error) {
      const { kind, sentence } = troubleOf(error);
      if (kind === "refused") Object.assign(chosen, { uploads: [], batch: "" });
      this.#trouble = sentence;
    }
    this.redraw();
  }
}
