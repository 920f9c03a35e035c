// The rules, on a page or in a table's dialog: a search, the booklet, tonight's rooms and the set-up checklist.

import { call, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { checklistPage } from "./checklist.js";
import { passage } from "./passages.js";
import { roomsPage } from "./rooms.js";
import { Search } from "./search.js";

/** @import { Book, Chapter, Passage } from "#views/learn" */
/** @import { Host } from "../table/types" */
/** @typedef {"booklet" | "rooms" | "checklist"} Tab */

export class Reader {
  /** @type {Tab} */
  tab = "booklet";
  players = 4;
  /** The checklist's steps that are done. @type {Set<number>} */
  ticked = new Set();
  /** The refusal that led here. @type {{ rule: string, message: string } | null} */
  refusal = null;
  #isOpening = false;
  /** @type {Book | null} */
  #book = null;
  #chapter = "";
  #trouble = "";

  /** `game` is empty away from a table. @param {Host} host @param {string} lang @param {string} game @param {() => unknown} redraw */
  constructor(host, lang, game, redraw) {
    this.host = host;
    this.lang = lang;
    this.game = game;
    this.redraw = redraw;
    /** @type {Search} */
    this.search = new Search(this);
  }

  get isLoading() {
    return this.#isOpening || this.search.isAsking;
  }

  /** At each opening, since the market may have changed. What was fetched before is shown meanwhile. */
  async load() {
    this.#isOpening = true;
    this.#trouble = "";
    const hadBook = this.#toRefusal();
    try {
      this.#book = await call(this.host, { name: "rules", query: { lang: this.lang, table: this.game } });
    } catch (error) {
      this.#trouble = troubleOf(error).sentence;
    }
    this.#isOpening = false;
    if (!hadBook) this.#toRefusal();
    this.redraw();
  }

  #toRefusal() {
    if (this.#book && this.refusal) this.turnTo(this.#book.chapterOf[this.refusal.rule] ?? "");
    return this.#book !== null;
  }

  /** @param {Tab} tab */
  open(tab) {
    this.tab = tab;
    this.search.type("");
  }

  /** @param {string} chapter */
  turnTo(chapter) {
    this.open(chapter === this.#book?.guide.id ? "rooms" : "booklet");
    this.#chapter = chapter;
    requestAnimationFrame(() => {
      this.redraw();
      const found = document.querySelector(`.rules [data-chapter="${chapter}"]`);
      if (found instanceof HTMLElement) found.parentElement?.scrollTo(0, found.offsetTop);
    });
  }

  /** @param {Passage[]} rooms */
  guideAddress(rooms) {
    const query = { lang: this.lang, locale: navigator.language, table: this.game };
    return this.host.fileAddress({
      name: "rooms.pdf",
      query: { ...query, rooms: rooms.map(({ room }) => room).join() },
    });
  }

  describe() {
    const book = this.#book;
    if (!book)
      return h(
        ".rules",
        h("p", { role: "status" }, this.#trouble || t("Opening the rules…")),
        this.#trouble &&
          h(
            ".row",
            button(t("Try again"), () => this.load()),
          ),
      );
    const { isOn } = this.search;
    /** @param {Tab} tab @param {string} label */
    const tab = (tab, label) => button(label, () => this.open(tab), { on: !isOn && tab === this.tab });
    return h(
      ".rules",
      { "data-ahead": true },
      h("svg.drawings", { "aria-hidden": true, artwork: book.drawings }),
      h(
        ".row.tabs",
        this.search.field(),
        tab("booklet", t("How to play")),
        tab("rooms", t("Tonight's eight rooms")),
        tab("checklist", t("Set-up checklist")),
      ),
      isOn ? this.search.describe(book) : this.#page(book),
    );
  }

  /** @param {Book} book */
  #page(book) {
    if (this.tab !== "booklet") {
      const page = this.tab === "rooms" ? roomsPage(this, book) : checklistPage(this, book);
      return h(".leaf", { key: this.tab, tabindex: 0 }, page);
    }
    /** @param {Chapter} chapter */
    const entry = ({ id, title }) => button(title, () => this.turnTo(id), { on: id === this.#chapter });
    /** @param {Chapter} chapter */
    const whole = ({ id, title, passages }) => {
      const why = this.refusal && book.chapterOf[this.refusal.rule] === id && this.refusal.message;
      return h(
        "section",
        { "data-chapter": id, class: { cited: why } },
        h("h3", title),
        why && h("p.why", why),
        passages.map((one) => passage(one)),
      );
    };
    const chapters = [...book.chapters, book.questions];
    return h(
      ".booklet",
      h("nav", { "aria-label": t("Chapters") }, chapters.map(entry)),
      h(".leaf", { tabindex: 0 }, chapters.map(whole)),
    );
  }
}
