// Home: the games to resume, the three doors, and the smaller ways in.

import { Warnings } from "../backups/warnings.js";
import { place } from "../form/page.js";
import { call, newId, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { unfinished } from "./resuming.js";

/** @import { Listed } from "#views/table" */
/** @import { Call, Host, Page } from "../table/types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openHome(parent, host, { lang }) {
  const home = new Home(host, lang);
  const redraw = await place(parent, host, lang, () => home.describe(), ["home/home.css"]);
  if (!redraw) return;
  home.redraw = redraw;
  // The browser's Back may bring this page out of its cache, with a list that is out of date.
  addEventListener("pageshow", ({ persisted }) => persisted && parent.isConnected && home.refresh());
  await Promise.all([home.refresh(), home.warnings.look()]);
}

export class Home {
  redraw = () => {};
  /** @type {Listed[]} */
  games = [];
  /** Deleted since the page was opened. They keep their places, so that nothing moves under a finger. */
  deleted = new Set();
  #trouble = "";
  #calls = 0;
  #isLeaving = false;

  /** @param {Host} host @param {string} lang */
  constructor(host, lang) {
    this.host = host;
    this.lang = lang;
    this.warnings = new Warnings(
      host,
      lang,
      () => this.redraw(),
      () => this.refresh(),
    );
  }

  async refresh() {
    this.#isLeaving = false;
    this.games = (await this.ask({ name: "unfinished" })) ?? this.games;
    this.redraw();
  }

  /** Resolves with null, having said why, if there is no answer. @param {Omit<Call, "query">} asked */
  async ask(asked) {
    this.#calls += 1;
    this.#trouble = "";
    this.redraw();
    try {
      return await call(this.host, { ...asked, query: { lang: this.lang } });
    } catch (error) {
      this.#trouble = troubleOf(error).sentence;
      return null;
    } finally {
      this.#calls -= 1;
    }
  }

  /** @param {Parameters<Host["pageAddress"]>} page */
  go(...page) {
    location.assign(this.host.pageAddress(...page) ?? "");
  }

  /** @param {string} opening One of `OPENINGS`, in `openings.py`. */
  async #begin(opening) {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    const made = await this.ask({ name: "begin", body: { opening, id: newId() } });
    if (made) this.go("table", { game: made.id });
    else this.#isLeaving = false;
    this.redraw();
  }

  describe() {
    /** @param {Page} page @param {string} title @param {string} note */
    const door = (page, title, note) =>
      button(
        [h("img", { src: `${this.host.base}home/${page}.svg`, alt: "" }), h("span", h("b", title), " ", note)],
        () => this.go(page),
        { class: "door", primary: page === "new" },
      );
    /** @param {string} label @param {string} name */
    const opening = (label, name) => button(label, () => this.#begin(name));
    /** @param {string} label @param {Parameters<Host["pageAddress"]>} page */
    const link = (label, ...page) => this.host.pageAddress(...page) && button(label, () => this.go(...page));
    const content = h(
      ".home",
      this.warnings.describe(),
      h(
        "p.motto",
        t("Print Quarantine, track it at the table, and get the winner."),
        " ",
        h("span.faint", t("Also for Dice Hospital and Pandemic.")),
      ),
      h(
        ".doors",
        door("new", t("Play"), t("New game: just the bag, or every cube and tile.")),
        door("score", t("Score"), t("Just count up at the end, tiebreaks included.")),
        door("print", t("Print"), t("The tiles, the market and all the rest.")),
      ),
      h(
        ".ways",
        h(
          "section",
          h("h2", t("Start at once")),
          h(
            ".row",
            link(t("Play alone"), "solo"),
            // A game that needs no form.
            [2, 3, 4].map((n) => opening(t("The bag, for {n}", { n }), `bag-${n}`)),
          ),
        ),
        h(
          "section",
          h("h2", t("Learn Quarantine")),
          h(
            ".row",
            opening(t("A first game"), "lesson"),
            opening(t("Example game"), "example"),
            link(t("Rules"), "rules"),
          ),
        ),
        h(
          "section",
          h("h2", t("Look up and make")),
          h(
            ".row",
            // A page that this host may lack.
            link(t("Check a hospital"), "check"),
            link(t("Design your own tiles"), "design"),
          ),
        ),
      ),
      this.#trouble && h("p.banner.trouble", { role: "alert" }, this.#trouble),
      unfinished(this),
      this.warnings.reminder(),
      h("p.faint", h("small", t("Bedside is an unofficial aid. Quarantine was designed by Mark Klassen."))),
    );
    return { content, busy: this.#calls > 0 || Boolean(this.warnings.doing) };
  }
}
