// Every count at once, to check and to correct. The points stay hidden until they have been revealed.

import { scoreFromPhotos } from "../../photo/entrances.js";
import { h } from "../../table/dom.js";
import { badge } from "../../table/looks.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { symbol } from "../symbols.js";
import { entered, shown } from "./entered.js";
import { enter, isAhead, settle, written } from "./entry.js";
import { notes, pad } from "./pad.js";
import { openAsks } from "./questions.js";
import { showSketch } from "./sketch.js";

/** @import { Column, ScoreTable } from "../types" */

// As many as fit a tablet. More go into two tables, side by side where there is room.
const MOST_LINES = 8;

/** @param {ScoreTable} table */
export function grid(table) {
  const { columns, players, correctedFrom } = table.score;
  /** @param {Column} column */
  const matters = ({ key, ties_only, only_with }) =>
    players.some(({ counts }) =>
      ties_only ? key in counts || correctedFrom !== null : !only_with || counts[only_with] !== 0 || counts[key],
    );
  const lines = columns.filter(matters);
  const half = Math.ceil(lines.length / 2);
  const sheets = lines.length > MOST_LINES ? [lines.slice(0, half), lines.slice(half)] : [lines];
  return h(
    ".score-form",
    { key: "form", style: `--seats: ${players.length}` },
    h(
      ".cloth",
      h("hgroup", h("h2", t("Check the counts")), h("p", t("Tap any count to change it."))),
      h(
        ".sheets",
        sheets.map((own, index) => sheet(table, own, index === sheets.length - 1)),
      ),
    ),
    foot(table),
  );
}

/** @param {ScoreTable} table @param {Column[]} columns @param {boolean} isLast */
function sheet(table, columns, isLast) {
  const seats = [...table.players.keys()];
  /** @param {Column} column */
  const line = (column) =>
    h(
      "tr",
      { key: column.key },
      h("th", { scope: "row" }, h("span", symbol(column.key), h("b", column.label))),
      seats.map((seat) => cell(table, seat, column)),
    );
  /** @param {number} seat */
  const head = (seat) => h("th", { scope: "col" }, badge(table.state.looks[seat]), h("span.clip", table.players[seat]));
  return h(
    ".card",
    h(
      "table.entries",
      h("thead", h("tr", h("td"), seats.map(head))),
      h("tbody", columns.map(line)),
      isLast && table.score.correctedFrom !== null && h("tfoot", totals(table)),
    ),
  );
}

/** @param {ScoreTable} table */
function totals(table) {
  const { standings, faults, unscored } = table.score;
  /** @param {number} seat */
  const total = (seat) => {
    const isUnsound = faults.some((fault) => !fault.warning && (fault.seat ?? seat) === seat);
    const points = standings.find((standing) => standing.seat === seat)?.points;
    return h("td", h("output", (isUnsound && "!") || (unscored.includes(seat) && "?") || points));
  };
  return h("tr", h("th", { scope: "row" }, t("Points")), [...table.players.keys()].map(total));
}

/** @param {ScoreTable} table @param {number} seat @param {Column} column */
function cell(table, seat, column) {
  const { faults, questions } = table.score;
  const own = faults.filter((fault) => fault.column === column.key && (fault.seat ?? seat) === seat);
  const isAsked = questions.some((one) => one.seat === seat && one.column === column.key);
  const label = written(table, seat, column) ?? (isAsked ? "?" : "–");
  const count = entered(table, seat).counts[column.key];
  const change = () => (column.flag ? enter(table, seat, column, count ? 0 : 1) : showPad(table, seat, column));
  return h(
    "td",
    { class: { bad: own.some(({ warning }) => !warning), doubtful: own.length, faint: !count } },
    button(label, change, {
      ahead: isAhead(table, seat, column),
      "aria-label": `${table.players[seat]}: ${column.label}: ${label}`,
    }),
  );
}

/** @param {ScoreTable} table @param {number} seat @param {Column} column */
function showPad(table, seat, column) {
  /** @param {number} value */
  const choose = (value) => {
    table.close();
    enter(table, seat, column, value);
  };
  const body = () =>
    table.score && [
      column.hint && h("p.faint", column.hint),
      notes(column, seat),
      pad(table, seat, column, true, choose),
      table.score.sketching?.columns.includes(column.key) &&
        button(t("Sketch the hospital: {name}", { name: table.players[seat] }), () => showSketch(table, seat), {
          ahead: true,
        }),
    ];
  table.open(`${table.players[seat]}: ${column.label}`, body, { lasting: true });
}

/** @param {ScoreTable} table */
function foot(table) {
  const { faults, correctedFrom } = table.score;
  const [fault] = faults;
  const more = () => table.open(t("To check"), () => faults.map(({ message }) => h("p", message)));
  const goOn = () => {
    shown(table).inGrid = false;
  };
  return h(
    ".foot",
    h("p.grow", { role: "status", class: fault && (fault.warning ? "warning" : "fault") }, fault?.message),
    faults.length > 1 && button(t("{n} more", { n: faults.length - 1 }), more),
    scoreFromPhotos(table),
    correctedFrom !== null && button(t("Cancel"), () => table.send({ type: "go", node: correctedFrom })),
    openAsks(table).length > 0
      ? button(t("Go on counting"), goOn, { key: "count", primary: true, ahead: true })
      : button(t("Name the winner"), () => settle(table), { primary: true, off: fault && !fault.warning }),
  );
}
