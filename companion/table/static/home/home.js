// Home: the cover with the game under way, and the ways to begin. A test holds it to 14 controls, the bar's included.

import { Warnings } from "../backups/warnings.js";
import { place } from "../form/page.js";
import { keptPlace } from "../learn/place.js";
import { call, newId, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { latest } from "./resuming.js";

/** @import { Listed } from "#views/table" */
/** @import { Call, Child, Host } from "../table/types" */

/**
 * `notices` is what the host has to say. Resolves with a function that draws Home again.
 * @param {Element} parent @param {Host} host @param {{ lang: string, notices?: () => Child }} which
 */
export async function openHome(parent, host, { lang, notices }) {
  const home = new Home(host, lang);
  const redraw = await place(parent, host, lang, () => home.describe(notices?.()), ["home/home.css"]);
  if (!redraw) return null;
  home.redraw = redraw;
  // The browser's Back may bring this page out of its cache, with a list that is out of date.
  addEventListener("pageshow", ({ persisted }) => persisted && parent.isConnected && home.refresh());
  home.refresh();
  home.warnings.look();
  return redraw;
}

export class Home {
  redraw = () => {};
  /** Latest first. @type {Listed[]} */
  games = [];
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
  async #begin(opening, id = newId()) {
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    const made = await this.ask({ name: "begin", body: { opening, id } });
    if (made) this.go("table", { game: made.id });
    else this.#isLeaving = false;
    this.redraw();
  }

  troubleBanner() {
    return this.#trouble && h("p.banner.trouble", { role: "alert" }, this.#trouble);
  }

  /** The cover is as high with a game as without, so nothing moves under a finger when the list arrives. */
  #cover() {
    const motto = h(
      ".motto",
      h("b", t("Print Quarantine, track it at the table, and get the winner.")),
      h("span.faint", t("Also for Dice Hospital and Pandemic.")),
    );
    return h(".cover", this.#picture("cover"), this.games.length ? latest(this, this.games[0]) : motto);
  }

  /** @param {string} name */
  #picture(name) {
    return h("img", { src: `${this.host.base}home/${name}.svg`, alt: "" });
  }

  /** @param {Child} notices */
  describe(notices) {
    /** @param {string} name @param {string} title @param {string} note @param {() => unknown} run */
    const door = (name, title, note, run) =>
      button([this.#picture(name), h("span", h("b", title), h("small", note))], run, {
        class: `door ${name}`,
        "aria-label": title,
        "aria-description": note,
      });
    /** @param {number} n */
    const bag = (n) => button(n, () => this.#begin(`bag-${n}`), { "aria-label": t("The bag, for {n}", { n }) });
    const lesson = keptPlace();
    const learning = lesson ? t("Go on from step {n}", { n: lesson.step }) : t("A first game, step by step");
    const content = h(
      ".home",
      this.warnings.describe(),
      this.#cover(),
      h(
        ".doors",
        h(
          ".together",
          door("new", t("New game"), t("With friends at a table"), () => this.go("new")),
          h(".bag", h("span", t("Just the bag, for")), [2, 3, 4].map(bag)),
        ),
        door("solo", t("Play alone"), t("Against the computer"), () => this.go("solo")),
        door("learn", t("Learn"), learning, () => this.#begin("lesson", lesson?.id)),
        door("score", t("Score"), t("Count up at the end"), () => this.go("score")),
        door("print", t("Print"), t("The tiles and all the rest"), () => this.go("print")),
      ),
      this.troubleBanner(),
      notices,
      h(
        "footer",
        h("small.faint", t("Bedside is an unofficial aid. Quarantine was designed by Mark Klassen.")),
        this.warnings.reminder(),
      ),
    );
    return { content, busy: this.#calls > 0 || Boolean(this.warnings.doing) };
  }
}
