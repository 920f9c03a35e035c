// The cities that a question offers, as a list.

import { h } from "../table/dom.js";
import { optionButton } from "./asking.js";
import { byName, showsOdds } from "./signs.js";
import { cityQuestion } from "./steps.js";

/** @import { Option } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */

/** The cards that can come up or, for a table that doesn't count them, all of them. @param {PandemicTable} table @param {Asking} menu */
export function offeredCities(table, menu) {
  const offered = menu.cities.filter((option) => !option.off || (menu.is_secret && !showsOdds()));
  const compare = byName(table);
  return offered.sort((one, other) => compare(one.label, other.label));
}

/** @param {PandemicTable} table @param {Asking} menu @param {Option[]} options */
export function cityButtons(table, menu, options) {
  return h(
    ".cities",
    options.map((option) => optionButton(table, option, { menu, secret: menu.is_secret })),
  );
}

/** @param {PandemicTable} table @param {string} title */
export function listCities(table, title) {
  const body = () => {
    const menu = cityQuestion(table);
    return h(".pandemic-dialog", menu && cityButtons(table, menu, offeredCities(table, menu)));
  };
  table.open(title, body, { wide: true });
}
