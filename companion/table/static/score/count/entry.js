// Entering counts, and naming the winner.

import { confirm } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { entered, shown } from "./entered.js";
import { tieAsk } from "./questions.js";

/** @import { Column, Counting, ScoreTable } from "../types" */

/** @param {Column} column @param {number} count */
export const worded = ({ flag }, count) => (flag ? [t("no"), t("yes")][count] : count);

/** A count as the form shows it. @param {ScoreTable} table @param {number} seat @param {Column} column */
export function written(table, seat, column) {
  const { counts, vague } = entered(table, seat);
  const count = counts[column.key];
  if (count === undefined) return null;
  return vague.has(column.key) ? "1+" : worded(column, count);
}

/** Whether an entry means the same whatever the unanswered taps do. @param {ScoreTable} table @param {number} seat @param {Column} column */
export function isAhead(table, seat, column) {
  const { isSure, isCounted } = entered(table, seat);
  return isSure && (isCounted || !table.score.sketching?.columns.includes(column.key));
}

/** @param {ScoreTable} table @param {number} seat @param {Column} column @param {number} value */
export function enter(table, seat, column, value) {
  const { counts, vague, rooms, isDraft } = entered(table, seat);
  if (value === counts[column.key] && !vague.has(column.key)) return;
  const rework = table.score.reworked.includes(column.key);
  const play = () => table.play({ do: "enter", seat, column: column.key, value, rework });
  const isSketched = rooms.size > 0 && !isDraft && table.score.sketching?.columns.includes(column.key);
  if (!isSketched) return play();
  const facts = { name: table.score.players[seat].name, column: column.label };
  confirm(
    table,
    t("Erase the sketch?"),
    t("{name}'s sketch gives “{column}”. Changing that by hand erases it.", facts),
    [t("Erase the sketch"), play],
  );
}

/** Name the winner, once a tie is broken. @param {ScoreTable} table @param {Counting["breaking"]} tie */
export async function settle(table, tie = "first") {
  Object.assign(shown(table), { breaking: tie, at: null });
  if (tieAsk(table)) return;
  const { refusal } = await table.play({ do: "settle" }, { quiet: true });
  Object.assign(shown(table), { breaking: null, inGrid: false });
  if (refusal) table.refuse(refusal);
}
