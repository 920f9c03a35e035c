// Which control to tap next for a move, for the lesson to mark.

import { inHand } from "./turn/hand.js";

/** @import { Move } from "#views/quarantine" */
/** @import { Table } from "./types" */

/** As selectors, of which the screen has one at a time. @param {Table} table @param {Move} move @returns {string[]} */
export function controlsFor(table, move) {
  switch (move.do) {
    case "place":
    case "collect":
      return [`.stage .target[data-at="${move.at}"]`, ".prompt .primary", ".callouts .due"];
    case "draw":
      if (inHand(table)?.colour === move.colour) return [`[data-send="${move.to}"]`];
      return [
        `[data-draw="${move.colour}"]`,
        `[data-hospital="${move.to}"] .lit[data-at="${move.at}"]`,
        `[data-hospital="${move.to}"] .floor-plan:has(.chosen) [data-at="${move.spread}"]`,
      ];
    case "admit":
      return ["[data-admit]"];
    case "cure":
      return [`[data-cure="${move.colour}"]`];
    case "contract":
      return [`[data-stack="${move.tile}"]`, `[data-price="${move.price}"]`];
    case "end-turn":
      return [".end-turn"];
    default:
      return ["main .primary"];
  }
}
