// What a tile does, and whether it is working.

import { h } from "../../table/dom.js";
import { t } from "../../table/words.js";
import { cubeRow, tileName, tilePicture } from "./art.js";
import { turnedDoors, viewTurns } from "./compass.js";

/** @import { Child } from "../../table/types" */
/** @import { Table, Tile } from "../types" */

/** Whether using the room costs an action. @param {Table} table @param {string} tile */
export const useTag = ({ fixed }, tile) => fixed.tiles[tile].use && h("span.use", fixed.tiles[tile].use);

/** @param {Table} table @param {string} tile @param {string} [doors] @param {Child[]} more */
export const about = (table, tile, doors, ...more) =>
  h(
    ".about",
    tilePicture(table, tile, doors),
    h(".stack", h("p", table.fixed.tiles[tile].text, " ", useTag(table, tile)), more),
  );

/** @param {{ quarantined?: boolean }} room */
export const status = (room) => (room.quarantined ? t("Quarantined: it isn't working.") : t("It is working."));

/** @param {Table} table @param {number} seat @param {Tile} room @param {Child} [controls] */
export function showRoom(table, seat, room, controls) {
  const doors = turnedDoors(room.doors, viewTurns(table, seat));
  const body = () => [
    about(table, room.tile, doors, h("strong", status(room)), cubeRow(table, room.patients ?? [])),
    controls && h(".row", controls),
  ];
  table.open(tileName(table, room.tile), body, { lasting: !controls });
}
