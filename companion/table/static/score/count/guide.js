// The guided count: one question at a time, round the table.

import { scoreFromPhotos } from "../../photo/entrances.js";
import { h } from "../../table/dom.js";
import { badge, wearing } from "../../table/looks.js";
import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { symbol } from "../symbols.js";
import { entered, shown } from "./entered.js";
import { enter, isAhead, settle, written } from "./entry.js";
import { notes, pad } from "./pad.js";
import { askBefore, openAsks, steps } from "./questions.js";
import { sketchButton } from "./sketch.js";

/** @import { Child } from "../../table/types" */
/** @import { Ask, Column, Counting, ScoreTable } from "../types" */

/** @param {ScoreTable} table @param {Partial<Counting>} what */
const show = (table, what) => Object.assign(shown(table), { picked: null, high: "" }, what);

/** @param {ScoreTable} table @param {Ask} ask */
export function guide(table, ask) {
  const { column, seat, isTie } = ask;
  const title = seat === null ? column.who : `${table.players[seat]}: ${column.label}`;
  return h(
    ".score-guide",
    { key: "guide", style: `--seats: ${table.players.length}`, "data-column": column.key, "data-asked": seat },
    h(
      ".cloth",
      isTie ? h("p.tied", t("Level on points")) : progress(table, column),
      h(
        ".question",
        { key: column.key },
        symbol(column.key),
        h("hgroup", { "aria-live": "polite" }, h("h2", title), column.hint && h("p", column.hint)),
      ),
      seat === null ? showOfHands(table, column) : counting(table, ask, seat),
    ),
    isTie ? tieFoot(table) : foot(table, ask),
  );
}

/** @param {ScoreTable} table @param {Column} column */
function progress(table, column) {
  const all = steps(table);
  const open = openAsks(table).map((ask) => ask.column);
  return h(
    ".steps",
    { role: "img", "aria-label": t("Step {n} of {total}", { n: all.indexOf(column) + 1, total: all.length }) },
    all.map((step) => h("span", { class: { now: step === column, done: !open.includes(step) } }, symbol(step.key))),
  );
}

/**
 * @param {ScoreTable} table @param {number} seat @param {Child} value @param {() => unknown} run
 * @param {Parameters<typeof button>[2]} options
 */
function card(table, seat, value, run, options) {
  const look = table.state.looks[seat];
  const label = [badge(look), h("span.name", table.players[seat]), h("b", value)];
  return button(label, run, { class: "counter", style: wearing(look), ahead: true, ...options });
}

/** @param {ScoreTable} table @param {Ask} ask @param {number} seat */
function counting(table, { column, seats, isTie }, seat) {
  /** @param {number} value */
  const choose = async (value) => {
    // The server would take it, since counts for different players don't cross.
    if (table.link.isJustUpset)
      return table.say(t("Another device moved first, so that tap wasn't used. Check the table and tap again."));
    const { breaking } = show(table, { at: null });
    const answer = await enter(table, seat, column, value);
    if (breaking && answer?.ok && shown(table).breaking && table.score) settle(table, breaking);
  };
  /** @param {number} one */
  const player = (one) => {
    const count = written(table, one, column);
    const turn = () => show(table, { at: { column: column.key, seat: one } });
    const said = count === null ? table.players[one] : `${table.players[one]}: ${count}`;
    return card(table, one, count ?? (one === seat && "?"), turn, { key: one, on: one === seat, "aria-label": said });
  };
  return [
    h(".players", { key: "counting" }, seats.map(player)),
    notes(column, seat),
    pad(table, seat, column, !isTie && isAhead(table, seat, column), choose),
  ];
}

/** @param {ScoreTable} table @param {Column} column */
function showOfHands(table, column) {
  const seats = [...table.players.keys()];
  const { picked } = shown(table);
  const given = seats.filter((seat) => entered(table, seat).counts[column.key] === Number(column.flag));
  const raised = picked?.column === column.key ? picked.seats : given;
  const others = seats.filter((seat) => !raised.includes(seat));
  /** @param {number} seat */
  const player = (seat) => {
    const on = raised.includes(seat);
    const flip = () => {
      shown(table).picked = {
        column: column.key,
        seats: seats.filter((one) => raised.includes(one) !== (one === seat)),
      };
    };
    return card(table, seat, on && icon("check"), flip, { on, "aria-label": table.players[seat] });
  };
  const answer = () => {
    const [some, none] = column.flag ? [raised, others] : [others, raised];
    show(table, { at: null });
    table.play({ do: "show-of-hands", column: column.key, some, none });
  };
  const ahead = seats.every((seat) => isAhead(table, seat, column));
  return h(
    ".hands",
    { key: `hands ${column.key}` },
    h(".players", seats.map(player)),
    button(raised.length ? t("That's all") : t("Nobody"), answer, { class: "agreed", ahead }),
  );
}

/** @param {ScoreTable} table @param {Ask} ask */
function foot(table, ask) {
  const { column, seat } = ask;
  const before = askBefore(table, ask);
  const isSketched = table.score.sketching?.columns.includes(column.key);
  const left = ask.seats.filter((one) => entered(table, one).counts[column.key] === undefined);
  const noneLeft = () => {
    show(table, { at: null });
    table.play({ do: "show-of-hands", column: column.key, none: left });
  };
  // A hospital's own counts are seldom zero all round, and their screen has the other ways to count it.
  const offersNone = seat !== null && !isSketched && left.length > 1;
  const ahead = left.every((one) => isAhead(table, one, column));
  return h(
    ".foot",
    button(t("Back"), () => before && show(table, { at: before }), { off: !before, ahead: true }),
    h("span.grow"),
    offersNone && button(t("0 for the rest"), noneLeft, { key: column.key, ahead }),
    isSketched && seat !== null && sketchButton(table, seat),
    isSketched && scoreFromPhotos(table),
    button(t("All counts"), () => show(table, { inGrid: true, at: null }), { ahead: true }),
  );
}

/** @param {ScoreTable} table */
function tieFoot(table) {
  const { correctedFrom } = table.score;
  const cancel = () => {
    // Half a tiebreak for a lower place has opened the form again.
    if (shown(table).breaking !== "first" && correctedFrom !== null) table.send({ type: "go", node: correctedFrom });
    show(table, { breaking: null, at: null });
  };
  return h(".foot", { key: "tie" }, button(t("Cancel"), cancel));
}
