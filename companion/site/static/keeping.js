// What the tablet edition says about keeping its games, which are on this device only.

import { call, troubleOf } from "../../table/static/table/calls.js";
import { h } from "../../table/static/table/dom.js";
import { recall, remember } from "../../table/static/table/memory.js";
import { button } from "../../table/static/table/widgets.js";
import { t, tn } from "../../table/static/table/words.js";
import { isApple, isAppleTab, isOnHomeScreen } from "./apple.js";
import { homeScreenSteps } from "./home-screen.js";

/** @import { Saving } from "../../table/static/table/saving.js" */
/** @import { Child, Host } from "../../table/static/table/types" */

const REMINDER_AFTER_GAMES = 3;
// A tab's games last a week, so the choice to stay in one is asked again the next day.
const STAYS_FOR_MS = 12 * 3600 * 1000;

/** @param {string} key @param {string} text @param {Child} [controls] */
const notice = (key, text, controls) => h(".banner.past.keeping", { key }, h("span.grow", text), controls);

export class Keeping {
  /** How many games there are, once that is known. @type {number | null} */
  games = null;
  #unexported = 0;
  /** Whether the browser has promised to keep the games. */
  #isLasting = isApple && isOnHomeScreen;
  /** When an export was handed to the browser, which doesn't say whether it saved it. */
  #unconfirmed = 0;
  #hasExported = false;

  /** @param {Host} host @param {() => void} redraw */
  constructor(host, redraw) {
    this.host = host;
    this.redraw = redraw;
  }

  /** Firefox asks the player, so `persist` is for when there is a game to lose. @param {"persist" | "persisted"} how */
  async askBrowser(how) {
    this.#isLasting = (await navigator.storage?.[how]?.().catch(() => false)) || this.#isLasting;
  }

  async count() {
    /** @param {string} name @param {unknown} [body] */
    const ask = (name, body) => call(this.host, { name, query: {}, body });
    try {
      const [unexported, finished, unfinished] = await Promise.all([
        ask("finished-since", new Date(recall("exported", 0))),
        ask("finished-since", new Date(0)),
        ask("unfinished"),
      ]);
      [this.#unexported, this.games] = [unexported, finished + unfinished.length];
    } catch (error) {
      troubleOf(error);
      this.games ??= 0;
    }
    this.redraw();
  }

  /** Only a file that is known to be saved counts as an export. @param {Saving} saving */
  exported(saving, when = Date.now()) {
    this.#unconfirmed = saving === "unknown" ? when : 0;
    if (saving === "saved") {
      remember("exported", when);
      this.#hasExported = true;
      this.count();
    }
    this.redraw();
  }

  /** Whether the way to the home screen stands before any new game. */
  get isLeading() {
    return isAppleTab && Date.now() - recall("stays-in-tab", 0) > STAYS_FOR_MS;
  }

  /** @param {number} when */
  #stay(when) {
    remember("stays-in-tab", when);
    this.redraw();
  }

  #exportLink() {
    const href = this.host.fileAddress({ name: "export", query: { lang: document.documentElement.lang } });
    return h("a.button", { href }, t("Export all games"));
  }

  steps() {
    const exporting = [this.#exportLink(), this.#hasExported && h("b", { role: "status" }, t("The file is saved."))];
    return this.games !== null && homeScreenSteps(this.games, exporting, () => this.#stay(Date.now()));
  }

  question() {
    const when = this.#unconfirmed;
    return (
      when > 0 &&
      notice("question", t("Has the export been saved among your files?"), [
        button(t("Yes, it is there"), () => this.exported("saved", when)),
        button(t("No"), () => this.exported("refused")),
      ])
    );
  }

  /** For wherever a game can start. */
  warning() {
    if (isAppleTab)
      return notice(
        "tab",
        t("In this tab your games are cleared after a week unused."),
        button(t("Keep them"), () => this.#stay(0)),
      );
    return (
      !this.#isLasting &&
      notice(
        "passing",
        t("This browser hasn't promised to keep your games. A private window loses them when it closes."),
      )
    );
  }

  reminder() {
    const n = this.#unexported;
    if (isApple && isOnHomeScreen && this.games === 0) {
      const href = this.host.pageAddress("history", { tab: "transfer" });
      return notice(
        "moving",
        t("Games from a browser tab aren't here yet."),
        h("a.button", { href }, t("Import games")),
      );
    }
    const text = tn("{n} finished game is on this device only.", "{n} finished games are on this device only.", n);
    return n >= REMINDER_AFTER_GAMES && notice("unexported", text, this.#exportLink());
  }

  /** For above export and import. */
  advice() {
    return h(
      "p.advice",
      t("Your games are on this device only."),
      " ",
      this.#isLasting && !isAppleTab
        ? t("The browser has promised to keep them, unless you clear its data.")
        : t(
            "The browser may clear them: Safari does after a week unused, and a private window when it closes. Add Bedside to the home screen, and export now and then.",
          ),
      " ",
      t("The app on a computer imports the same file."),
    );
  }
}
