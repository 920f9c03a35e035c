// History's filters: a period, a place, a number of players, and who played. One set serves every tab.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { choose, chosen } from "./address.js";

/** @import { FilterChoices } from "#views/history" */
/** @import { Host } from "../table/types" */
/** @typedef {[value: string, label: string]} Option */

const NONE = { since: "", until: "", place: "", players: "", who: "" };
const OWN_DATES = "dates";

/** @param {string} text */
const day = (text) => (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : "");

/** The filters in the address, as `history/filters.py` reads them. A line break parts the names in `who`. */
export function filters() {
  const { since, until, place, players, who } = { ...NONE, ...chosen() };
  return { since: day(since), until: day(until), place, players: /^[1-9]\d?$/.test(players) ? players : "", who };
}

export const isFiltered = () => Object.values(filters()).some(Boolean);

/** The first day of the month that was so many months ago. @param {number} months */
function monthsAgo(months) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth() - months)).toJSON().slice(0, 10);
}

/** @param {string} label @param {Option[]} options @param {string} value @param {(value: string) => unknown} change */
function select(label, options, value, change) {
  /** @param {{ target: { value: string } }} event */
  const onchange = ({ target }) => {
    const wanted = target.value;
    // The address says what it shows.
    target.value = value;
    change(wanted);
  };
  return h(
    "select",
    { key: label + options.join(), "aria-label": label, class: { on: value !== "" }, value, onchange },
    options.map(([own, text]) => h("option", { value: own }, text)),
  );
}

export class FilterBar {
  #showsDates = false;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
  }

  /** @param {Partial<typeof NONE>} changes */
  #change(changes, { replace = false } = {}) {
    choose(this.host, { ...changes, page: "", edit: "" }, { replace });
  }

  /** @param {FilterChoices} choices */
  #period({ years }) {
    const { since, until } = filters();
    /** @type {Option[]} */
    const options = [
      ["", t("All time")],
      [`${monthsAgo(0)}/`, t("This month")],
      [`${monthsAgo(11)}/`, t("The last 12 months")],
      ...years.map((year) => /** @type {Option} */ ([`${year}-01-01/${year}-12-31`, String(year)])),
      [OWN_DATES, t("Choose the dates")],
    ];
    const period = since || until ? `${since}/${until}` : "";
    const hasOwnDates = this.#showsDates || !options.some(([value]) => value === period);
    /** @param {string} value */
    const change = (value) => {
      this.#showsDates = value === OWN_DATES;
      const [since, until = ""] = value.split("/");
      if (!this.#showsDates) this.#change({ since, until });
    };
    return [
      select(t("Period"), options, hasOwnDates ? OWN_DATES : period, change),
      hasOwnDates && [this.#date("since", t("First day")), this.#date("until", t("Last day"))],
    ];
  }

  /** @param {"since" | "until"} name @param {string} label */
  #date(name, label) {
    /** @param {{ target: { value: string } }} event */
    const onchange = ({ target: { value } }) => {
      this.#showsDates = true;
      // A year that is half typed comes as 0020.
      if (!value.startsWith("0")) this.#change({ [name]: value }, { replace: true });
    };
    const field = h("input", { type: "date", max: "2999-12-31", value: filters()[name], onchange });
    return h("label", { key: name }, h("span.faint", label), field);
  }

  /** @param {FilterChoices} choices */
  #place({ places }) {
    const { place } = filters();
    const value = places.find((one) => one.toLowerCase() === place.toLowerCase()) ?? place;
    const all = [...new Set([...places, value])].filter(Boolean);
    /** @type {Option[]} */
    const options = all.map((one) => [one, one]);
    return (
      all.length > 0 &&
      select(t("Place"), [["", t("Any place")], ...options], value, (place) => this.#change({ place }))
    );
  }

  /** @param {FilterChoices} choices */
  #players({ sizes }) {
    const { players } = filters();
    const all = [...new Set([...sizes, Number(players)])].filter(Boolean);
    /** @type {Option[]} */
    const options = [["", t("Any table size")]];
    for (const n of all) options.push([String(n), tn("{n} player", "{n} players", n)]);
    return select(t("Number of players"), options, players, (players) => this.#change({ players }));
  }

  /** @param {FilterChoices} choices */
  #who({ people }) {
    const who = [...new Set(filters().who.split("\n").filter(Boolean))];
    /** @param {string[]} names */
    const change = (names) => this.#change({ who: names.join("\n") });
    /** @type {Option[]} */
    const others = people.filter((name) => !who.includes(name)).map((name) => [name, name]);
    /** @param {string} name */
    const chip = (name) =>
      button([h("bdi.clip", name), "✕"], () => change(who.filter((other) => other !== name)), {
        key: `who ${name}`,
        class: "on",
        "aria-label": t("Remove the filter for {name}", { name }),
      });
    return [
      select(t("Who played"), [["", t("Who played")], ...others], "", (name) => change([...who, name])),
      who.map(chip),
    ];
  }

  /** With no finished game there is nothing to filter. @param {FilterChoices | null} choices */
  describe(choices) {
    if (!choices || (choices.sizes.length === 0 && !isFiltered())) return null;
    const clear = () => {
      this.#showsDates = false;
      this.#change(NONE);
    };
    return h(
      ".form",
      h(
        ".filters",
        { role: "group", "aria-label": t("Filters") },
        this.#period(choices),
        this.#place(choices),
        this.#players(choices),
        this.#who(choices),
        isFiltered() && button(t("Clear the filters"), clear, { key: "clear", class: "clear" }),
      ),
    );
  }
}
