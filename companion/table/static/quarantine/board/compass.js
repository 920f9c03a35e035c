// Turning cells and doors by quarter turns, so that the screen matches the table.

import { recall, remember } from "../../table/memory.js";

/** @import { Cell, Table } from "../types" */

export const SIDES = ["N", "E", "S", "W"];

/** @param {Cell | null | undefined} a @param {Cell} b */
export const same = (a, b) => a?.[0] === b[0] && a?.[1] === b[1];
/** @template {{ at: Cell }} T @param {T[]} list @param {Cell} cell */
export const at = (list, cell) => list.find((item) => same(item.at, cell));

/** @param {Cell} cell @param {number} turns @returns {Cell} */
export const turnedCell = ([x, y], turns) => (turns ? turnedCell([-y, x], turns - 1) : [x, y]);
/** @param {string} doors @param {number} turns */
export const turnedDoors = (doors, turns) =>
  SIDES.filter((_, side) => doors.includes(SIDES[(side + 4 - turns) % 4])).join("");

/** @param {Table} table @param {number} seat */
export const viewTurns = (table, seat) => recall(`view.${table.id}.${seat}`, 0);
/** @param {Table} table @param {number} seat */
export const turnView = (table, seat) => remember(`view.${table.id}.${seat}`, (viewTurns(table, seat) + 1) % 4);
