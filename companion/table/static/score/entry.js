// Entering one count, and the questions that a tie raises.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";

const titleOf = (table, seat, column) => `${table.score.players[seat].name}: ${column.label}`;
const draftOf = (seat, column) => `${seat} ${column.key}`;
const countOf = (table, seat, column) =>
  table.drafts.get(draftOf(seat, column)) ?? table.score.players[seat].counts[column.key];

function enter(table, seat, column, value) {
  table.drafts.set(draftOf(seat, column), value);
  return table.play({ do: "enter", seat, column: column.key, value });
}

/** A stepper whose number opens a pad of all the numbers, or for a yes or no, a switch. */
export function counter(table, seat, column) {
  const what = titleOf(table, seat, column);
  const count = countOf(table, seat, column);
  if (column.flag) {
    const flip = () => enter(table, seat, column, count ? 0 : 1);
    return button([count > 0 && icon("check"), count ? t("yes") : t("no")], flip, {
      class: "flag",
      on: count > 0,
      "aria-label": what,
    });
  }
  const pick = () => showPad(table, seat, column, column.hint);
  const step = (sign, to, label) => {
    const off = to < 0 || to > column.most;
    return button(sign, count === undefined ? pick : () => off || enter(table, seat, column, to), {
      off,
      "aria-label": label,
    });
  };
  return h(
    ".counter",
    { role: "group", "aria-label": what },
    step("−", count - 1, t("{what}: one less", { what })),
    button(count ?? "?", pick, { class: count ? "count" : "count zero", "aria-label": `${what}: ${count ?? "?"}` }),
    step("+", count + 1, t("{what}: one more", { what })),
  );
}

function showPad(table, seat, column, note, then) {
  const choose = async (value) => {
    table.close();
    if ((await enter(table, seat, column, value)).ok) then?.();
  };
  const key = (_, value) => button(value, () => choose(value), { on: value === countOf(table, seat, column) });
  const body = () => [note && h("p", note), h(".pad", Array.from({ length: column.most + 1 }, key))];
  table.open(titleOf(table, seat, column), body, { lasting: true });
}

/** Name the winner, first asking for each count that a tie turns on. */
export async function settle(table) {
  const { refusal } = await table.play({ do: "settle" }, { quiet: true });
  const [question] = table.score?.questions ?? [];
  if (refusal?.rule === "tiebreak-needed" && question) {
    const column = table.score.columns.find(({ key }) => key === question.column);
    showPad(table, question.seat, column, [question.message, column.hint && ` (${column.hint})`], () => settle(table));
  } else if (refusal) table.say(refusal.message);
  table.redraw();
}
