// Which control to tap next in the lesson, given what is half chosen.

import { tileName } from "./board/art.js";
import { focus, isFull } from "./board/focus.js";

/** @import { Move } from "#views/quarantine" */
/** @import { Table } from "./types" */

/** @param {Table} table @param {{ moves: Move[], isOnTheWay: boolean }} guidance @returns {string[]} */
export function controlsFor(table, { moves: [move], isOnTheWay }) {
  const { mode } = table.ui;
  if (table.score || !isFull(table)) return [".score-form .foot .primary"];
  if (mode?.showsAll) return move.do === "draw" && move.at ? greyControls(move) : [];
  const isLaying = (move.do === "place" || move.do === "collect") && mode?.isBuilding && mode.tile === move.tile;
  if (mode?.dock && !isLaying) return [];
  if (focus(table) !== table.view.seat) return [`[data-seat="${table.view.seat}"]`];
  switch (move.do) {
    case "place":
    case "collect":
      if (!isLaying) return [".callouts .due"];
      return [
        `.stage .target[data-at="${move.at}"]`,
        `.quarantine:has(.stage [data-at="${move.at}"] .chosen) .prompt .primary`,
      ];
    case "draw":
      return [isOnTheWay ? `[data-send="${move.to}"]` : `[data-draw="${move.colour}"]`];
    case "admit":
      return ["[data-admit]"];
    case "cure":
      return [`[data-cure="${move.colour}"]`];
    case "contract":
      return [
        table.dialog?.title === tileName(table, move.tile)
          ? `[data-price="${move.price}"]`
          : `[data-stack="${move.tile}"]`,
      ];
    case "end-turn":
      return [".end-turn"];
    default:
      return [];
  }
}

/** @param {Move & { do: "draw" }} move */
function greyControls({ to, at, spread }) {
  const hospital = `[data-hospital="${to}"]`;
  return [
    `${hospital}:has([data-at="${at}"] .chosen) [data-at="${spread}"]`,
    `.hospitals:not(:has(.chosen)) ${hospital} .lit[data-at="${at}"]`,
  ];
}
