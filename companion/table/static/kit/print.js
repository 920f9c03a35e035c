// The Print page: the options, a preview, and the download.

import { fields } from "../form/fields.js";
import { Filling } from "../form/filling.js";
import { place } from "../form/page.js";
import { call, pause, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { pictured, save } from "./files.js";

/** @import { Offer, PrintView, Progress } from "#views/kit" */
/** @import { Answers } from "../form/filling.js" */
/** @import { Host } from "../table/types" */

const RETRY_MS = 1000;
// What describes the printer and the kit that one has. A set that is sent here starts with no other earlier answer.
const LASTING = ["paper", "lang", "margin", "offset-x", "offset-y", "tile-size"];

/** `tiles` names a saved set to print. @param {Element} parent @param {Host} host @param {{ lang: string, tiles?: string }} which */
export async function openPrint(parent, host, { lang, tiles }) {
  const page = new PrintPage(host, lang);
  const redraw = await place(parent, host, lang, () => page.describe(), ["kit/kit.css"]);
  if (!redraw) return;
  page.redraw = redraw;
  const { filling } = page;
  if (!tiles) return void filling.set({ page: 0 });
  const lasting = Object.entries(filling.answers).filter(([key]) => LASTING.includes(key));
  filling.replace({ ...Object.fromEntries(lasting), game: "quarantine", "saved-set": tiles });
}

class PrintPage {
  redraw = () => {};
  /** The download that is under way. @type {{ progress?: Progress } | null} */
  #making = null;
  /** What the last download of a run came to. @type {{ run: string, text: string } | null} */
  #outcome = null;
  #trouble = "";
  /** The last preview, which stays while an answer is wrong. @type {{ offer: Offer, source: string } | null} */
  #shown = null;

  /** @param {Host} host @param {string} lang */
  constructor(host, lang) {
    this.host = host;
    this.lang = lang;
    /** @type {Filling<PrintView>} */
    this.filling = new Filling(
      "print",
      (answers) => this.#call("print", answers),
      () => this.redraw(),
    );
    this.filling.slots.design = () => {
      const href = host.pageAddress("design");
      return href && h("a.button", { href }, t("Design your own tiles"));
    };
  }

  describe() {
    const { filling } = this;
    const { view } = filling;
    if (view?.offer && view.offer !== this.#shown?.offer)
      this.#shown = { offer: view.offer, source: pictured(view.offer.preview) };
    const reset = button(t("Back to the usual options"), () => filling.replace({ game: filling.answers.game }));
    const content = h(
      ".form.kit.printing",
      view && h(".group.stack.asking", fields(filling, view.fields), h(".row", reset)),
      h(".beside", this.#preview(), this.#foot()),
    );
    return { content, busy: filling.busy || this.#making !== null };
  }

  /** @param {string} name @param {Answers} answers @param {string} [run] */
  #call(name, answers, run) {
    const body = { answers: { ...answers, locale: navigator.language }, run };
    return call(this.host, { name, query: { lang: this.lang }, body });
  }

  #preview() {
    if (!this.#shown) return null;
    const { filling } = this;
    const { offer, source } = this.#shown;
    const last = offer.captions.length - 1;
    const at = Math.min(last, filling.shown({ key: "page", value: offer.page }));
    /** @param {number} page */
    const turn = (page) => filling.set({ page: Math.max(0, Math.min(last, page)) });
    const captions = offer.captions.map((caption, index) => `${index + 1} / ${last + 1}${caption && ` · ${caption}`}`);
    return h(
      ".preview",
      { key: "preview", class: { old: filling.busy || !filling.view?.offer } },
      h(".sheet", h("img", { src: source, alt: captions[offer.page] })),
      h(
        ".pager",
        button("‹", () => turn(at - 1), { "aria-label": t("Previous page"), off: at === 0 }),
        h(
          "select",
          { key: offer.run, value: at, "aria-label": t("Page"), onchange: ({ target }) => turn(Number(target.value)) },
          captions.map((caption, index) => h("option", { value: index }, caption)),
        ),
        button("›", () => turn(at + 1), { "aria-label": t("Next page"), off: at === last }),
      ),
    );
  }

  #foot() {
    const { view, trouble } = this.filling;
    const offer = view?.offer;
    const why = trouble?.sentence || view?.fault || this.#trouble;
    const outcome = this.#outcome?.run === offer?.run && this.#outcome?.text;
    return h(
      ".foot",
      { key: "foot" },
      offer?.warnings.map((text) => h("p.note.warning", text)),
      why && h("p.note.fault", { role: "status" }, why),
      this.#making
        ? this.#progress(this.#making.progress)
        : view && button(offer?.button ?? t("Download"), () => this.#download(), { primary: offer, off: !offer }),
      !why && h("p.note.hint", { role: "status" }, outcome && h("b", `${outcome} `), offer?.advice),
    );
  }

  /** @param {Progress} [progress] */
  #progress(progress) {
    const text = progress ? t("File {done} of {total}", { ...progress }) : t("Making the kit…");
    const stop = () => {
      this.#making = null;
    };
    return h(
      ".making",
      h("label", text, h("progress", progress && { max: progress.total, value: progress.done })),
      button(t("Stop"), stop),
    );
  }

  /** Of the answers as they stand at the tap. A change of any option on the way stops it. */
  async #download() {
    const { filling } = this;
    /** @type {{ progress?: Progress }} */
    const making = {};
    this.#making = making;
    this.#outcome = null;
    this.#trouble = "";
    await filling.settled();
    const { answers } = filling;
    const run = filling.view?.offer?.run;
    while (run && this.#making === making && filling.view?.offer?.run === run) {
      const name = making.progress?.fileName;
      if (name) {
        save(this.host.fileAddress({ name: "print-file", query: { lang: this.lang, file: run } }), name);
        this.#outcome = { run, text: t("{file} is ready.", { file: name }) };
        break;
      }
      if (!(await this.#step(making, answers, run))) break;
      await filling.settled();
      this.redraw();
    }
    if (this.#making === making) this.#making = null;
    this.redraw();
  }

  /** Resolves with whether to go on. @param {{ progress?: Progress }} making @param {Answers} answers @param {string} run */
  async #step(making, answers, run) {
    try {
      making.progress = await this.#call("print-make", answers, run);
      this.#trouble = "";
    } catch (error) {
      const { kind, sentence } = troubleOf(error);
      this.#trouble = sentence;
      this.redraw();
      await (kind === "refused" ? this.filling.refresh() : pause(RETRY_MS));
      return kind !== "refused";
    }
    return true;
  }
}
