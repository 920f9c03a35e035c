// Turning cells and doors by quarter turns, so that the screen matches the table.

import { recall, remember } from "../table/memory.js";

export const SIDES = ["N", "E", "S", "W"];

export const ANY_DOORS = Array.from({ length: 15 }, (_, n) =>
  SIDES.filter((_, side) => (n + 1) & (1 << side)).join(""),
);

export const same = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
export const at = (list, cell) => list.find((item) => same(item.at, cell));

export const turnedCell = ([x, y], turns) => (turns ? turnedCell([-y, x], turns - 1) : [x, y]);
export const turnedDoors = (doors, turns) =>
  SIDES.filter((_, side) => doors.includes(SIDES[(side + 4 - turns) % 4])).join("");
export const rotations = (doors) => [...new Set([0, 1, 2, 3].map((turns) => turnedDoors(doors, turns)))];

export const viewTurns = (table, seat) => recall(`view.${table.id}.${seat}`, 0);
export const turnView = (table, seat) => remember(`view.${table.id}.${seat}`, (viewTurns(table, seat) + 1) % 4);
