// The score form and, once the winner is named, the result.

import { scoreFromPhotos } from "../photo/entrances.js";
import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { entered, shown } from "./entered.js";
import { counter, notes, settle } from "./entry.js";
import { result } from "./result.js";
import { showSketch } from "./sketch.js";

/** @import { Column, ScoreTable } from "./types" */

// As many as fit a tablet with steppers of a good size.
const LINES_TO_A_PAGE = 8;

/** @param {ScoreTable} table */
export const render = (table) => (table.score.settled ? result(table) : form(table));

/** @param {ScoreTable} table @param {Partial<ReturnType<typeof shown>>} what */
const show = (table, what) => () => Object.assign(shown(table), what);

/** @param {ScoreTable} table */
function form(table) {
  const { columns, players, sketching } = table.score;
  const { tiebreaks, seat } = shown(table);
  const lines = columns.filter(
    ({ key, ties_only }) => !ties_only || tiebreaks || players.some(({ counts }) => key in counts),
  );
  const lastPage = Math.ceil(lines.length / LINES_TO_A_PAGE) - 1;
  const page = Math.min(shown(table).page, lastPage);
  return h(
    ".score-form",
    { key: "form", style: `--seats: ${players.length}` },
    h(
      ".line.heads",
      h(
        ".corner",
        page === lastPage &&
          lines.length < columns.length &&
          button(t("Show tiebreaks"), show(table, { tiebreaks: true }), { class: "quiet", ahead: true }),
      ),
      players.map((_, seat) => head(table, seat)),
    ),
    sketching && h(".phone-sketch", sketchButton(table, seat)),
    h(
      ".entries",
      lines.slice(page * LINES_TO_A_PAGE, (page + 1) * LINES_TO_A_PAGE).map((column) => line(table, column)),
    ),
    foot(table, page, lastPage),
  );
}

/** @param {ScoreTable} table @param {number} seat */
function head(table, seat) {
  const { standings, faults, sketching, unscored } = table.score;
  const [{ name, points, rank }] = standings.filter((standing) => standing.seat === seat);
  const unsound = faults.some((fault) => !fault.warning && (fault.seat ?? seat) === seat);
  const instead = (unsound && "!") || (unscored.includes(seat) && "?");
  const ranked =
    !unscored.length && faults.every((fault) => fault.warning) && standings.some((other) => other.rank > 1);
  const said = instead
    ? t("{name}: not scored", { name })
    : tn("{name}: {n} point", "{name}: {n} points", points, { name });
  const chosen = seat === shown(table).seat;
  return h(
    ".head.card",
    { class: { leader: ranked && rank === 1, chosen, unsound }, role: "group", "aria-label": said },
    h("h2.clip", name),
    h("output", instead || points),
    h("span.place", ranked && t("Place {rank}", { rank })),
    sketching && sketchButton(table, seat),
    button("", show(table, { seat }), { class: "tab", on: chosen, ahead: true, "aria-label": name }),
  );
}

/** @param {ScoreTable} table @param {number} seat */
function sketchButton(table, seat) {
  const { name } = table.score.players[seat];
  return button([icon("correct"), h("span", t("Sketch"))], () => showSketch(table, seat), {
    class: "to-sketch",
    ahead: true,
    "aria-label": t("Sketch the hospital: {name}", { name }),
  });
}

/** @param {ScoreTable} table @param {Column} column */
function line(table, column) {
  const { players, faults, questions, unscored } = table.score;
  /** @param {number} seat */
  const cell = (seat) => {
    const own = faults.filter((fault) => fault.column === column.key && (fault.seat ?? seat) === seat);
    const isAsked = unscored.length > 0 && questions.some((one) => one.seat === seat && one.column === column.key);
    const classes = {
      chosen: seat === shown(table).seat,
      bad: own.some(({ warning }) => !warning),
      doubtful: own.length || (isAsked && entered(table, seat).counts[column.key] === undefined),
    };
    return h(".cell", { class: classes }, counter(table, seat, column), notes(column, seat));
  };
  return h(
    ".line",
    { key: column.key, class: { tiebreak: column.ties_only, noted: column.notes.length } },
    h(".label", h("b", column.label), h("small.faint", column.hint)),
    players.map((_, seat) => cell(seat)),
  );
}

/** @param {ScoreTable} table @param {number} page @param {number} lastPage */
function foot(table, page, lastPage) {
  const { faults, tracked, correctedFrom } = table.score;
  const [fault] = faults;
  const advice = tracked
    ? t("Check the counts against the table, and fill in what wasn't tracked.")
    : [h("span.phone-advice", t("Tap a name to score that player.")), t("Tap a number to jump straight to a count.")];
  const more = () => table.open(t("To check"), () => faults.map(({ message }) => h("p", message)));
  return h(
    ".foot",
    { key: page },
    h(
      "p.grow",
      { role: "status", class: fault ? (fault.warning ? "warning" : "fault") : "faint" },
      fault?.message ?? advice,
    ),
    faults.length > 1 && button(t("{n} more", { n: faults.length - 1 }), more),
    scoreFromPhotos(table),
    correctedFrom !== null && button(t("Cancel"), () => table.send({ type: "go", node: correctedFrom })),
    page > 0 && button(t("Previous"), show(table, { page: page - 1 }), { ahead: true }),
    page < lastPage && button(t("Next"), show(table, { page: page + 1 }), { primary: !tracked, ahead: true }),
    (tracked || page === lastPage) &&
      button(t("Name the winner"), () => settle(table), { primary: true, off: fault && !fault.warning }),
  );
}
