// The end of a scored game: the guided count, the grid of all counts, the reveal and the result.

import { shown } from "./count/entered.js";
import { grid } from "./count/grid.js";
import { guide } from "./count/guide.js";
import { currentAsk } from "./count/questions.js";
import { result } from "./result/result.js";
import { followReveal, reveal } from "./result/reveal.js";

/** @import { ScoreTable } from "./types" */

/** @param {ScoreTable} table */
export function render(table) {
  const step = followReveal(table);
  if (step !== null) return reveal(table, step);
  const ask = currentAsk(table);
  if (ask) return guide(table, ask);
  if (!table.isWaiting) shown(table).breaking = null;
  return table.score.settled ? result(table) : grid(table);
}

/** A key of the pad means another count once another device has answered its question. @param {ScoreTable} table */
export function basis(table) {
  const ask = table.dialog ? null : currentAsk(table);
  return ask && [ask.column.key, ask.seat];
}
