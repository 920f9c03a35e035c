// Dialogs, under the class that the game's styles hang from, and what labels their lines.

import { h } from "../table/dom.js";

/** @import { Child } from "../table/types" */
/** @import { Table } from "./types" */

/** @param {Table} table @param {string} title @param {() => Child} body @param {{ wide?: boolean, lasting?: boolean }} [options] */
export const ask = (table, title, body, options) =>
  table.open(title, () => h(".dice-hospital.asking", body()), options);

/** @param {string} title @param {Child[]} content */
export const line = (title, ...content) => h(".line", h("b.name", title), h(".row", content));
