// What the turn asks for next, and so what a tap on a city answers.

/** @import { Menu, Option } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */

/** What a tap on the map answers, if anything. @param {PandemicTable} table */
export function cityQuestion(table) {
  const step = stepAsked(table);
  return table.ui.picking ?? (step?.cities.length ? step : null);
}

/**
 * What the turn asks for next. Plain player cards and infections that are still on their way are counted in, so that
 * the turn's other infections needn't wait for them.
 * @param {PandemicTable} table @returns {Asking | null}
 */
function stepAsked(table) {
  const { step, drawsLeft, comingInfections } = table.view;
  let [draws, infections] = [drawsLeft, 0];
  for (const { move, amends } of table.pending) {
    if (!amends && move?.do === "player-card" && draws > 0) draws -= "cards" in move ? (move.cards ?? 1) : 1;
    else if (!amends && move?.do === "infect" && draws === 0) infections += 1;
    else return step;
  }
  const coming = table.pending.length > 0 && draws === 0 && comingInfections[infections];
  return coming ? { ...coming, cities: anyInfection(table, step), is_secret: true, isAhead: true } : step;
}

/** @param {PandemicTable} table @param {Menu | null} step @returns {Option[]} */
function anyInfection({ fixed }, step) {
  if (step?.cities.length) return step.cities.filter(({ move }) => move?.do === "infect");
  const plain = { ask: null, detail: null, card: null, cubes: [], cubes_said: null, on: null, refusal: null };
  return Object.entries(fixed.cities).map(([city, { colour }]) => {
    const move = { do: "infect", city };
    return { ...plain, label: fixed.names[city], move, city, colour, primary: false, off: false };
  });
}

/**
 * For `touch.js`: a city that has been given as an answer is a new control, and so is one that a zoom has moved.
 * @param {PandemicTable} table @param {string} city @param {Asking | null} [menu]
 */
export const cityControl = ({ kept }, city, menu) => ({
  "data-control": `${city} ${kept.answered?.[city] ?? 0} ${Boolean(kept.isZoomed)}`,
  "data-ahead": menu?.isAhead,
});
