// History's Export and import tab, and the Score page's upload, which is its import alone.

import { place } from "../form/page.js";
import { Asker } from "../history/asker.js";
import { call, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { doubles } from "./doubles.js";
import { Importing } from "./importing.js";
import { previewOf } from "./preview.js";

/** @import { Done, DoublesView, PastImportView, Said, TransferView } from "#views/transfer" */
/** @import { Child, Host } from "../table/types" */
/** @typedef {(upload: Child, isChosen: boolean) => Child} Frame What the Score page draws round the upload. */

// The Score page has its form above this.
const STYLES = ["form/start.css", "sheets/sheets.css", "transfer/transfer.css"];

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export const openTransfer = (parent, host, { lang }) => new Transfer(parent, host, lang).open();

/**
 * A file with one play opens its result. Resolves with a function that redraws the place.
 * @param {Element} parent @param {Host} host @param {{ lang: string, frame: Frame }} which
 */
export async function openImport(parent, host, { lang, frame }) {
  const transfer = new Transfer(parent, host, lang, frame);
  await transfer.open();
  return transfer.redraw;
}

class Transfer {
  redraw = () => {};
  /** What became of the last import, or of undoing it. @type {string[]} */
  #said = [];
  #hasStored = false;
  #isChecking = false;
  /** What is wrong with the last export. @type {{ lines: string[], look: "warning" | "fault" }} */
  #exported = { lines: [], look: "warning" };

  /** @param {Element} parent @param {Host} host @param {string} lang @param {Frame} [frame] */
  constructor(parent, host, lang, frame) {
    const atTheTable = frame !== undefined;
    this.frame = frame ?? ((/** @type {Child} */ upload) => upload);
    this.parent = parent;
    this.host = host;
    this.lang = lang;
    this.atTheTable = atTheTable;
    /** @type {Asker<TransferView>} */
    this.overview = new Asker(parent, host, lang, () => ({ name: "transfer" }));
    /** @type {Asker<DoublesView>} */
    this.doubles = new Asker(parent, host, lang, () => ({ name: "doubles" }));
    const done = (/** @type {Done} */ view) => this.#imported(view);
    this.importing = new Importing(parent, host, { lang, atTheTable, redraw: () => this.redraw(), done });
  }

  async open() {
    const redraw = await place(this.parent, this.host, this.lang, () => this.#describe(), STYLES);
    if (!redraw) return;
    this.redraw = this.overview.redraw = this.doubles.redraw = redraw;
    this.doubles.isLoading = !this.atTheTable;
    await Promise.all([this.overview.begin(redraw), !this.atTheTable && this.doubles.load()]);
    redraw();
  }

  /** @param {Done} done */
  async #imported({ lines, game }) {
    [this.#said, this.#hasStored] = [lines, true];
    if (this.atTheTable && game) return location.assign(this.host.pageAddress("table", { game }) ?? "");
    await Promise.all([this.overview.load(), !this.atTheTable && this.doubles.load()]);
    this.parent.scrollIntoView({ block: "nearest" });
  }

  /** @param {HTMLInputElement} input */
  #choose(input) {
    const files = [...(input.files ?? [])];
    // Or the same file, once mended, couldn't be chosen again.
    input.value = "";
    if (files.length === 0) return;
    [this.#said, this.#hasStored] = [[], false];
    this.overview.forget();
    this.importing.choose(files);
  }

  /** @param {PastImportView} latest */
  #undo({ id }) {
    [this.#said, this.#hasStored] = [[], false];
    this.overview.send({ name: "undo-import", body: id }, async (/** @type {Said} */ { lines }) => {
      this.#said = lines;
      await Promise.all([this.overview.load(), !this.atTheTable && this.doubles.load()]);
    });
  }

  /** The link saves the file by itself. This says what is missing from it. @param {string} file */
  async #checkExport(file) {
    [this.#isChecking, this.#exported] = [true, { lines: [], look: "warning" }];
    this.#exported = await call(this.host, { name: "export-warnings", query: { lang: this.lang, file } }).then(
      (/** @type {Said} */ { lines }) => ({ lines, look: "warning" }),
      (error) => ({ lines: [troubleOf(error).sentence], look: "fault" }),
    );
    this.#isChecking = false;
    this.redraw();
  }

  #export() {
    /** @param {string} name @param {string} file @param {string} label @param {string} detail */
    const link = (name, file, label, detail) =>
      h(
        "a.button.way",
        {
          href: this.host.fileAddress({ name, query: { lang: this.lang } }),
          download: "",
          onclick: () => void this.#checkExport(file),
        },
        h("span.detailed", h("b", label), h("small", detail)),
      );
    const { lines, look } = this.#exported;
    return h(
      "section.stack",
      h("h3", t("Export")),
      link("export", "zip", t("Export all games"), t("A ZIP file: the whole backup, also for another device.")),
      link("export-csv", "csv", t("Export the results"), t("A CSV file, for a spreadsheet.")),
      lines.map((line) => h("p.note", { class: look, role: "alert" }, line)),
    );
  }

  /** @param {string} label @param {string} [detail] */
  #chooser(label, detail) {
    return h(
      "label.button.way",
      h("span.detailed", h("b", label), detail && h("small", detail)),
      h("input", { type: "file", multiple: true, "aria-label": label, onchange: ({ target }) => this.#choose(target) }),
    );
  }

  #import() {
    const { atTheTable, importing } = this;
    const latest = this.overview.view?.latest;
    const label = atTheTable ? t("Choose a sheet") : t("Choose files to import");
    const detail = atTheTable
      ? t("CSV, TSV or XLSX. You see how it is read before anything is stored.")
      : t("Exports and backups, score sheets, BG Stats or BoardGameGeek. You see what is new first.");
    const when = latest && new Date(latest.made).toLocaleString(this.lang, { dateStyle: "medium", timeStyle: "short" });
    return h(
      "section.stack",
      !atTheTable && h("h3", t("Import")),
      this.#chooser(label, detail),
      importing.failure && h("p.note.fault", { role: "alert" }, importing.failure),
      h("div", { role: "status" }, this.#said.length > 0 && h("p.note.success", this.#said.join(" "))),
      atTheTable &&
        this.#hasStored &&
        h("a.button", { href: this.host.pageAddress("history") }, t("See them in History")),
      latest &&
        h(
          ".row.latest",
          { key: latest.id },
          h("p.grow.faint", t("Imported last: {file}, {when}", { file: latest.name, when })),
          button(t("Undo this import"), () => this.#undo(latest)),
        ),
      this.overview.outcome(),
    );
  }

  #describe() {
    const { importing, overview } = this;
    const ways = () =>
      this.atTheTable ? this.#import() : [h(".ways", this.#export(), this.#import()), doubles(this.doubles)];
    const isOld = overview.isSending || this.doubles.isSending;
    const isLoading = overview.isLoading || this.doubles.isLoading || this.#isChecking;
    const shown = importing.isOpen ? previewOf(importing, this.#chooser(t("Choose another file"))) : ways();
    const content = h(".form.transfer", this.frame(shown, importing.isOpen));
    return { content, busy: isOld || isLoading || importing.working !== null, isOld };
  }
}
