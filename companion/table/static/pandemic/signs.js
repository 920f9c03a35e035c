// Each disease has a shape as well as a colour, and chances have one way of being written.

import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";

/** @import { OddsView } from "#views/pandemic" */
/** @import { Chance, PandemicTable } from "./types" */
/** @typedef {keyof typeof SHAPES} Kind */

const SHAPES = {
  blue: "M12 1.5a10.5 10.5 0 1 0 0 21 10.5 10.5 0 0 0 0-21z",
  yellow: "M12-.5 24.5 12 12 24.5-.5 12z",
  black: "M2.5 2.5h19v19h-19z",
  red: "m12 .5 10 5.75v11.5l-10 5.75-10-5.75V6.25z",
  purple: "m12-1 4.4 6.9 8 2-5.3 6.4.5 8.2-7.6-3-7.6 3 .5-8.2L-.4 7.9l8-2z",
  grey: "M7 2h10l5 5v10l-5 5H7l-5-5V7z",
};

/** A cube, a count of cubes or, if `hollow`, a place for one. @param {Kind} colour @param {{ count?: number, hollow?: boolean }} [look] */
export function sign(colour, { count, hollow } = {}) {
  return h(
    `svg.sign.${colour}`,
    { viewBox: "-1 -1 26 26", "aria-hidden": true, class: { hollow, counted: count } },
    h("path", { d: SHAPES[colour] }),
    h("text", { x: 12, y: 17.4 }, count),
  );
}

const MOST_DRAWN = 6;

/** Each cube or, where there are many, a count for each colour. @param {Kind[]} cubes */
export function heap(cubes) {
  if (cubes.length <= MOST_DRAWN) return cubes.map((cube) => sign(cube));
  return [...new Set(cubes)].map((colour) => sign(colour, { count: cubes.filter((cube) => cube === colour).length }));
}

/** @param {number} [team] */
export const stationSign = (team) =>
  h(
    "svg.station",
    { viewBox: "0 0 20 20", "aria-hidden": true },
    h("path", { d: "M10 1l8 7v11H2V8z" }),
    team ? h("text", { x: 10, y: 17 }, team) : h("path.door", { d: "M8 12h4v7H8z" }),
  );

export const showsOdds = () => recall("pandemic.odds", true);
export const toggleOdds = () => remember("pandemic.odds", !showsOdds());

/** Rounding never turns a chance into a certainty. @param {Chance} chance */
export function percent([times, outOf]) {
  const rounded = Math.round((100 * times) / outOf);
  return `${times === 0 || times === outOf ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}

const CROWD = 20;

/**
 * The many cities of the unseen deck, which share one chance. Written on each, it would only clutter the map.
 * @param {OddsView} odds
 */
export function crowd({ top }) {
  const alike = (/** @type {Chance} */ chance) =>
    Object.keys(top).filter((city) => String(top[city]) === String(chance));
  return (
    Object.values(top)
      .map(alike)
      .find((cities) => cities.length >= CROWD) ?? []
  );
}

/** @param {PandemicTable} table */
export const byName = (table) => new Intl.Collator(table.lang).compare;
