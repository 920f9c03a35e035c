// What a tile does, and whether it is working.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { cubeRow, tileName, tilePicture } from "./art.js";
import { turnedDoors, viewTurns } from "./compass.js";

export const about = (table, tile, doors, ...more) =>
  h(".about", tilePicture(table, tile, doors), h(".stack", h("p", table.fixed.tiles[tile].text), more));

export const status = (room) => (room.quarantined ? t("Quarantined: it isn't working.") : t("It is working."));

export function showRoom(table, seat, room, controls) {
  const doors = turnedDoors(room.doors, viewTurns(table, seat));
  table.open(tileName(table, room.tile), () => [
    about(table, room.tile, doors, h("strong", status(room)), cubeRow(table, room.patients ?? [])),
    controls && h(".row", controls),
  ]);
}
