// Entering one count, and asking for those that the winner depends on.

import { h } from "../table/dom.js";
import { button, confirm, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { entered } from "./entered.js";

/** @import { Child } from "../table/types" */
/** @import { Column, ScoreTable } from "./types" */

/** @param {ScoreTable} table @param {number} seat @param {Column} column */
const titleOf = (table, seat, column) => `${table.score.players[seat].name}: ${column.label}`;
/** @param {Column} column @param {number} count */
export const worded = ({ flag }, count) => (flag ? [t("no"), t("yes")][count] : count);

/** @param {ScoreTable} table @param {number} seat @param {Column} column @param {number} value */
const play = (table, seat, column, value) =>
  table.play({ do: "enter", seat, column: column.key, value, rework: table.score.reworked.includes(column.key) });

/** @param {ScoreTable} table @param {number} seat @param {Column} column @param {number} value */
function enter(table, seat, column, value) {
  const { counts, rooms, isDraft } = entered(table, seat);
  if (value === counts[column.key]) return;
  const isSketched = rooms.size > 0 && !isDraft && table.score.sketching?.columns.includes(column.key);
  if (!isSketched) return play(table, seat, column, value);
  const facts = { name: table.score.players[seat].name, column: column.label };
  confirm(
    table,
    t("Erase the sketch?"),
    t("{name}'s sketch gives “{column}”. Changing that by hand erases it.", facts),
    [t("Erase the sketch"), () => play(table, seat, column, value)],
  );
}

/**
 * A stepper whose number opens a pad of all the numbers, or for a yes or no, a switch.
 * @param {ScoreTable} table @param {number} seat @param {Column} column
 */
export function counter(table, seat, column) {
  const what = titleOf(table, seat, column);
  const { counts, isSure, isCounted } = entered(table, seat);
  const count = counts[column.key];
  const ahead = isSure && (isCounted || !table.score.sketching?.columns.includes(column.key));
  const pick = () => {
    /** @param {number} value */
    const choose = (value) => {
      table.close();
      enter(table, seat, column, value);
    };
    showPad(table, seat, column, column.hint, choose, true);
  };
  if (column.flag) {
    const flip = count === undefined ? pick : () => enter(table, seat, column, 1 - count);
    const label = count === undefined ? "?" : [count > 0 && icon("check"), worded(column, count)];
    return button(label, flip, { class: "flag", on: count === 1, ahead, "aria-label": what });
  }
  /** @param {string} sign @param {number} by @param {string} label */
  const step = (sign, by, label) => {
    if (count === undefined) return button(sign, pick, { "aria-label": label });
    const off = count + by < 0 || count + by > column.most;
    return button(sign, () => off || enter(table, seat, column, count + by), { off, "aria-label": label });
  };
  return h(
    ".counter",
    { role: "group", "aria-label": what, "data-ahead": ahead },
    step("−", -1, t("{what}: one less", { what })),
    button(count ?? "?", pick, {
      class: count === 0 ? "count zero" : "count",
      "aria-label": `${what}: ${count ?? "?"}`,
    }),
    step("+", 1, t("{what}: one more", { what })),
  );
}

/**
 * @param {ScoreTable} table @param {number} seat @param {Column} column @param {Child} note
 * @param {(value: number) => unknown} choose @param {boolean} ahead
 */
function showPad(table, seat, column, note, choose, ahead) {
  const body = () => {
    if (!table.score) return null;
    const count = entered(table, seat).counts[column.key];
    const keys = Array.from({ length: column.most + 1 }, (_, value) =>
      button(worded(column, value), () => choose(value), { on: value === count }),
    );
    const props = { key: `${seat} ${column.key}`, class: { two: column.flag }, "data-ahead": ahead };
    return [note && h("p", note), notes(column, seat), h(".pad", props, keys)];
  };
  table.open(titleOf(table, seat, column), body, { lasting: true });
}

/** What the tracked game knows towards a count. @param {Column} column @param {number} seat */
export const notes = (column, seat) =>
  seat in column.notes &&
  h(
    "ul.count-notes",
    column.notes[seat].map((note) => h("li", note)),
  );

/** Name the winner, first asking for each count that wasn't tracked, or that a tie turns on. @param {ScoreTable} table */
export async function settle(table) {
  const { questions, columns, faults, unscored } = table.score;
  const [question] = faults.every(({ warning }) => warning) ? questions : [];
  const column = columns.find(({ key }) => key === question?.column);
  if (!column || question.seat === null) {
    table.close();
    const { refusal } = await table.play({ do: "settle" }, { quiet: true });
    return refusal && table.refuse(refusal);
  }
  const { seat, message } = question;
  // The pad stays until the answer is in, so that no tap meant for the next one lands on the form.
  /** @param {number} value */
  const choose = async (value) => {
    const pad = table.dialog;
    const { ok } = await play(table, seat, column, value);
    if (table.dialog !== pad) return;
    if (ok && table.score) settle(table);
    else table.close();
  };
  const note = unscored.length ? column.hint : [message, column.hint && ` (${column.hint})`];
  showPad(table, seat, column, note, choose, false);
}
