// The small pictures of a game's end. What is counted goes by the key of its column or its source of points.

import { h } from "../table/dom.js";

const STAR = "M12 6.5l1.7 3.6 3.8.5-2.8 2.6.7 3.8-3.4-1.9L8.6 17l.7-3.8-2.8-2.6 3.8-.5z";
const TILE = "M5 3h14a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2z";
const CUBE = "m12 2.5 8.5 4.5v10L12 21.5 3.5 17V7zM3.5 7l8.5 4.5L20.5 7M12 11.5v10";
const LINE = "M2 18h20M16 18V6h6v12M3 10h3v4H3zM9.5 10h3v4h-3z";
const BED = "M3 6v13m0-4h18v4m0-4v-3a2 2 0 0 0-2-2h-8v5M7 12h.01";
const DIE = `${TILE}M8 8h.01M16 8h.01M12 12h.01M8 16h.01M16 16h.01`;
const DROP = "M12 3c4 5 6.5 8 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 11 8 8 12 3zM12 11.5v6m-3-3h6";
const MEDAL = "M6 9a6 6 0 1 0 12 0A6 6 0 0 0 6 9M8.5 14 7 21.5l5-2.5 5 2.5-1.5-7.5";

/** @type {Record<string, string>} */
const SYMBOLS = {
  "special rooms": TILE + STAR,
  stations: `${TILE}M12 3v4m0 10v4M3 12h4m10 0h4M7 12a5 5 0 1 0 10 0 5 5 0 0 0-10 0M12 10v4m-2-2h4`,
  cubes: CUBE,
  "grey cubes": CUBE,
  "last purple cube": CUBE,
  waiting: LINE,
  "empty line": LINE,
  lab: "M8.5 3h7M10 3v6l-5.5 9.5A1.6 1.6 0 0 0 6 21h12a1.6 1.6 0 0 0 1.5-2.5L14 9V3M7 15h10",
  tiles: "M3 3h9v9h9v9H3zM3 12h9v9",
  round: DIE,
  discharges: DIE,
  "pips left": DIE,
  "patients left": BED,
  "empty rounds": BED,
  "empty wards": BED,
  "blood bags": DROP,
  cheer: "m12 2 3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  fatalities: "M2 13h4l2-6 3 11 2-5h9",
};

/** Path data in a square of 24. @param {string} key */
export const outline = (key) => SYMBOLS[key.replaceAll("_", " ").replace(/ \d+$/, "")] ?? MEDAL;

/** @param {string} key */
export const symbol = (key) =>
  h("svg.icon.symbol", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: outline(key) }));
