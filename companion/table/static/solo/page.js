// Play alone: choose rivals and who starts, and tap a level. Or take today's deal.

import { place } from "../form/page.js";
import { call, newId, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { button, choice, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { againstTheMark, followMark, today } from "./deal.js";
import { face } from "./face.js";

/** @import { Difficulty, Rival, Solo } from "#views/solo" */
/** @import { Host } from "../table/types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openSolo(parent, host, { lang }) {
  const page = new SoloPage(parent, host, lang);
  const redraw = await place(parent, host, lang, () => page.describe(), ["solo/solo.css"]);
  if (!redraw) return;
  page.redraw = redraw;
  // The browser's Back may bring this page out of its cache, and a tablet may wake on another day.
  addEventListener("pageshow", ({ persisted }) => persisted && parent.isConnected && page.refresh());
  document.addEventListener("visibilitychange", () => parent.isConnected && page.day !== today() && page.refresh());
  await page.refresh();
}

class SoloPage {
  redraw = () => {};
  day = today();
  /** @type {Solo | null} */
  #view = null;
  #progress = 0;
  #trouble = "";
  #isBusy = true;
  /** @type {string[]} */
  #chosen = recall("solo-rivals", ["builder"]);
  #starter = recall("solo-starter", "you");

  /** @param {Element} parent @param {Host} host @param {string} lang */
  constructor(parent, host, lang) {
    this.parent = parent;
    this.host = host;
    this.lang = lang;
  }

  async refresh() {
    this.day = today();
    /** @type {Solo | null} */
    const view = await this.#ask("solo", { day: this.day });
    this.#view = view;
    this.#isBusy = false;
    this.redraw();
    if (view?.deal.mark !== null) return;
    followMark(this.host, this.day, ({ progress, points }) => {
      view.deal.mark = points;
      this.#progress = progress;
      this.redraw();
      return this.#view === view && this.parent.isConnected;
    });
  }

  /** Resolves with null, having said why, if there is no answer. @param {string} name @param {object} body */
  async #ask(name, body) {
    this.#isBusy = true;
    this.#trouble = "";
    try {
      return await call(this.host, { name, body, query: { lang: this.lang } });
    } catch (error) {
      this.#trouble = troubleOf(error).sentence;
      this.#isBusy = false;
      return null;
    }
  }

  /** @param {string} name @param {object} body */
  async #begin(name, body) {
    if (this.#isBusy) return;
    const made = await this.#ask(name, { id: newId(), ...body });
    if (made) location.assign(this.host.pageAddress("table", { game: made.id }) ?? "");
    this.redraw();
  }

  describe() {
    const view = this.#view;
    const content = h(
      ".solo",
      h("h1", t("Play alone")),
      this.#trouble && h("p.banner.trouble", { role: "alert" }, this.#trouble),
      view ? [this.#deal(view), this.#match(view)] : this.#trouble && button(t("Try again"), () => this.refresh()),
    );
    return { content, busy: this.#isBusy };
  }

  /** @param {Solo} view */
  #match(view) {
    /** @type {[string, string][]} */
    const starters = [
      ["you", t("You")],
      ["rival", t("A rival")],
      ["lot", t("Draw lots")],
    ];
    /** @param {string} starter */
    const chooseStarter = (starter) => {
      this.#starter = starter;
      remember("solo-starter", starter);
    };
    return [
      h(
        "section",
        h("h2", t("Your rivals: one, two or all three")),
        h(
          ".three",
          view.rivals.map((rival) => this.#rival(rival)),
        ),
      ),
      h(
        "section",
        h(
          "header",
          h("h2", tn("Against {n} rival", "Against {n} rivals", this.#chosen.length || 1)),
          h(".row", h("span.faint", t("Who starts")), choice(t("Who starts"), starters, this.#starter, chooseStarter)),
        ),
        h(
          ".three.levels",
          view.levels.map((level, index) => this.#level(view, level, index + 1)),
        ),
      ),
    ];
  }

  /** @param {Rival} rival */
  #rival({ id, name, role, about }) {
    const on = this.#chosen.includes(id);
    const flip = () => {
      this.#chosen = on ? this.#chosen.filter((other) => other !== id) : [...this.#chosen, id];
      this.#trouble = "";
      if (this.#chosen.length) remember("solo-rivals", this.#chosen);
    };
    const words = h("span.words", h("b", name), h("span.role", role), h("small", about));
    return button([face(this.host, id), words, h("span.tick", on && icon("check"))], flip, { class: "rival", on });
  }

  /** @param {Solo} view @param {Difficulty} level @param {number} stars */
  #level(view, { id, name, about }, stars) {
    const rivals = this.#chosen;
    const record = view.records.find((each) => each.level === id && each.rivals === rivals.length);
    /** @param {string} label @param {string | number} value */
    const figure = (label, value) => h("span", h("b", value), " ", h("small", label));
    const figures = record && [
      figure(t("Won"), `${record.won}/${record.played}`),
      figure(t("Best score"), record.best ?? "–"),
      figure(
        record.longest > record.streak ? t("Streak (best: {n})", { n: record.longest }) : t("Streak"),
        record.streak,
      ),
    ];
    const rank = view.levels.map((_level, index) => h("i", { class: { lit: index < stars } }));
    const begin = () => {
      if (rivals.length) return this.#begin("solo-begin", { level: id, rivals, starter: this.#starter });
      this.#trouble = t("Choose a rival first.");
    };
    return button(
      [
        h("span.head", h("b.title", name), h("span.stars", rank), h("span.go", t("Start"))),
        h("small.about", about),
        h("span.record", figures ?? h("small", t("Not played yet"))),
      ],
      begin,
      { class: "level", off: !rivals.length, "data-level": id },
    );
  }

  /** @param {Solo} view */
  #deal({ deal, rivals }) {
    const name = rivals.find(({ id }) => id === deal.rival)?.name;
    // A later try knows the bag, so the first is the one that counts.
    const own = deal.attempts.find(({ points }) => points !== null)?.points ?? null;
    const isUnderWay = deal.attempts.some(({ points }) => points === null);
    const label = isUnderWay ? t("Resume") : own === null ? t("Play today's deal") : t("Play it again");
    const date = new Date(`${this.day}T12:00`);
    const mark = deal.mark ?? h("progress", { value: this.#progress, "aria-label": t("The expert is playing it") });
    return h(
      "section.deal",
      h(
        "time",
        { datetime: this.day },
        h("small", date.toLocaleDateString(this.lang, { month: "short" })),
        h("b", date.getDate()),
      ),
      h(
        ".grow",
        h("h2", t("Today's deal")),
        h("p", t("The same market and bag for everybody, against {name} ({level}).", { name, level: deal.level })),
        own !== null && deal.mark !== null && h("strong", againstTheMark(own, deal.mark)),
      ),
      h(
        ".record",
        h("span", h("b", mark), " ", h("small", t("The expert's score"))),
        own !== null && h("span", h("b", own), " ", h("small", t("Your first score"))),
      ),
      button(label, () => this.#begin("deal-begin", { day: this.day }), { primary: own === null || isUnderWay }),
    );
  }
}
