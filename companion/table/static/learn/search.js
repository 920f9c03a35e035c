// Asking the rules a question, and its answers.

import { call, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { passage } from "./passages.js";

/** @import { Answer, Book, Found } from "#views/learn" */
/** @import { Reader } from "./reader.js" */

const LONGEST_QUESTION = 300;

export class Search {
  isAsking = false;
  #typed = "";
  /** The last answers stay on show while more is typed. @type {(Found & { question: string }) | null} */
  #found = null;
  #trouble = "";
  #reader;

  /** @param {Reader} reader */
  constructor(reader) {
    this.#reader = reader;
  }

  get isOn() {
    return this.#typed.trim() !== "";
  }

  /** @param {string} text */
  type(text) {
    this.#typed = text;
    if (this.isOn) this.#ask();
    else this.#found = null;
  }

  /** One question is on its way at a time, so no late answer can replace a newer one. */
  async #ask() {
    if (this.isAsking) return;
    const [{ host, lang, game }, question] = [this.#reader, this.#typed];
    this.isAsking = true;
    try {
      const found = await call(host, { name: "rules-search", query: { lang, table: game, question } });
      this.#found = { ...found, question };
      this.#trouble = "";
    } catch (error) {
      this.#trouble = troubleOf(error).sentence;
    }
    this.isAsking = false;
    if (question !== this.#typed) this.type(this.#typed);
    this.#reader.redraw();
  }

  field() {
    return h("input", {
      type: "search",
      value: this.#typed,
      maxlength: LONGEST_QUESTION,
      enterkeyhint: "search",
      placeholder: t("Ask the rules a question"),
      "aria-label": t("Ask the rules a question"),
      oninput: ({ target }) => this.type(target.value),
      // A tablet's keyboard would cover the answers.
      onkeydown: ({ key, target }) => key === "Enter" && target instanceof HTMLElement && target.blur(),
    });
  }

  /** @param {Book} book */
  describe({ questions }) {
    const found = this.#found;
    const browse = button(questions.title, () => this.#reader.turnTo(questions.id));
    /** @param {string} words @param {ReturnType<typeof button>[]} buttons */
    const nothing = (words, ...buttons) =>
      h(
        ".leaf.found",
        h(
          ".nothing",
          h("img", { src: new URL("home/germ.svg", this.#reader.host.base).href, alt: "" }),
          h("p", { role: "status" }, words),
          h(".row", buttons),
        ),
      );
    if (this.#trouble)
      return nothing(
        this.#trouble,
        button(t("Try again"), () => this.#ask()),
        browse,
      );
    if (!found || (this.isAsking && !found.answers.length)) return nothing(t("Looking it up…"));
    if (!found.answers.length)
      return nothing(t("The rules have no answer to “{words}”. Try other words.", { words: found.question }), browse);
    return h(
      ".leaf.found",
      { key: found.answers[0].passage.words, tabindex: 0, "aria-live": "polite" },
      h("svg.drawings", { "aria-hidden": true, artwork: found.drawings }),
      found.answers.map((one) => this.#answer(one)),
    );
  }

  /** @param {Answer} answer */
  #answer({ passage: shown, marks, chapter, isHouseRule }) {
    return passage(shown, marks, [
      isHouseRule && h("small", t("This follows your table's house rule.")),
      shown.words.includes("†") && h("small", t("† Bedside's own ruling, and not official.")),
      chapter && button(t("Read the chapter"), () => this.#reader.turnTo(chapter)),
    ]);
  }
}
