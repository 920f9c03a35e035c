// The keys that give a count in one tap.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { entered, shown } from "./entered.js";

/** @import { Column, ScoreTable } from "../types" */

// As many as a small phone has room for. The last one leads to the higher numbers.
const KEYS = 24;

/**
 * @param {ScoreTable} table @param {number} seat @param {Column} column @param {boolean} ahead
 * @param {(value: number) => unknown} choose
 */
export function pad(table, seat, column, ahead, choose) {
  const { counts, vague } = entered(table, seat);
  const count = vague.has(column.key) ? undefined : counts[column.key];
  const key = `${seat} ${column.key}`;
  const isWhole = column.most < KEYS || shown(table).high === key || (count ?? 0) >= KEYS - 1;
  // The keys stay from one question to the next, for the keyboard's focus, so their names tell them apart.
  const keys = Array.from({ length: isWhole ? column.most + 1 : KEYS - 1 }, (_, value) =>
    button(value, () => choose(value), { on: value === count, "data-control": `${key} ${value}` }),
  );
  const more = () => {
    shown(table).high = key;
  };
  return h(
    ".pad",
    { class: { long: keys.length > KEYS }, "data-ahead": ahead },
    keys,
    !isWhole && button(`${KEYS - 1}+`, more, { key, class: "higher", "aria-label": t("{n} or more", { n: KEYS - 1 }) }),
  );
}

/** What the tracked game knows towards a count. @param {Column} column @param {number} seat */
export const notes = (column, seat) =>
  seat in column.notes &&
  h(
    "ul.count-notes",
    column.notes[seat].map((note) => h("li", note)),
  );
