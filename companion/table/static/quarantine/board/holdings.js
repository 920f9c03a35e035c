// What a player has besides tiles. Own cubes are counted in a purse; the line queues at a door.

import { h } from "../../table/dom.js";
import { recall } from "../../table/memory.js";
import { t, tn } from "../../table/words.js";
import { cubeNames, cubeRow, heap, markerCount } from "./art.js";

/** @import { Player } from "#views/quarantine" */
/** @import { Table } from "../types" */

const LONG_LINE = 14;

export const hidesScores = () => recall("hide-scores", false);

/** @param {Player} player */
export const points = (player) =>
  !hidesScores() &&
  h("b.points", { role: "img", "aria-label": tn("{n} point", "{n} points", player.points) }, player.points);

/** @param {string} d */
const sign = (d) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
const PURSE = "M9 7 7 3h10l-2 4zM9 7c-4 3-6 7-6 10 0 5 18 5 18 0 0-3-2-7-6-10";
const DOOR = "M12 3H4v18h8M22 12H9m4-4-4 4 4 4";

/** @param {Table} table @param {Pick<Player, "cubes" | "markers">} player */
export function purse(table, { cubes, markers }) {
  const own = heap(table, cubes);
  return (
    own.length + markers > 0 &&
    h(
      "span.heap.purse",
      { role: "group", "aria-label": t("Own cubes") },
      sign(PURSE),
      own,
      markers > 0 && markerCount(markers),
    )
  );
}

/** @param {Table} table @param {Pick<Player, "line">} player */
export function line(table, player) {
  const label = t("Waiting, from the front: {cubes}", { cubes: cubeNames(table, player.line) });
  return h(
    "span.waiting",
    { class: { long: player.line.length > LONG_LINE } },
    sign(DOOR),
    cubeRow(table, player.line, label) || h("small.faint", t("Nobody waiting")),
  );
}
