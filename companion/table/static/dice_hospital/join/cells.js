// The figures that the form for joining asks of each player, and the pads that fill them in.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { ask } from "../dialogs.js";
import { tray, unwritten, written } from "../dice.js";
import { tickBox } from "../entries.js";
import { change, draftOf, totalsOf } from "./draft.js";

/** @import { Face, Line, JoinForm } from "#views/dice_hospital" */
/** @import { Table } from "../types" */
/**
 * @typedef {object} Cell
 * @property {string} key
 * @property {string} label
 * @property {string} title
 * @property {number | null} value
 * @property {number} most
 * @property {(line: Line, n: number) => unknown} put
 * @property {number} [least]
 * @property {number} [round]
 * @property {string} [hint]
 * @property {boolean} [isOftenNone]
 */

// Higher numbers are a tap further away.
const USUAL_MOST = 19;

/** @param {Table} table @param {JoinForm} form @param {number} seat @returns {Cell[]} */
export function cellsOf({ fixed, view }, form, seat) {
  const line = form.lines[seat];
  const { counts } = fixed;
  /** @param {"patients" | "fatalities" | "blood_bags" | "bonus" | "ambulance"} key @param {{ label: string, most: number }} limit @param {Partial<Cell>} [more] @returns {Cell} */
  const figure = (key, { label, most }, more) => {
    const held = line[key];
    const value = Array.isArray(held) ? held.length : held;
    return { key, label, title: label, value, most, put: (own, n) => Object.assign(own, { [key]: n }), ...more };
  };
  /** @type {Cell[]} */
  const rounds = line.discharged.slice(0, (form.round ?? 1) - 1).map((value, index) => {
    const label = t("Round {n}", { n: index + 1 });
    const title = `${label}: ${counts.discharged.label}`;
    /** @type {Cell["put"]} */
    const put = (own, n) => own.discharged.splice(index, 1, n);
    return { key: `round ${index}`, label, title, value, most: counts.discharged.most, round: index + 1, put };
  });
  const isLate = form.phase !== "intake";
  const hint = isLate
    ? t("With this round's arrivals, and before any of them was treated.")
    : t("Before this round's arrivals.");
  const ambulance = figure("ambulance", { label: t("Ambulance"), most: view.ambulances.length }, { least: 1 });
  // Ward tracking may have been switched since the form was begun.
  const isOutdated = Array.isArray(line.patients) !== view.wards;
  return [
    ...rounds,
    figure("patients", { label: t("Patients"), most: fixed.beds }, { hint, ...(isOutdated && { value: null }) }),
    figure("fatalities", counts.fatalities, { isOftenNone: true, hint: t("In the whole game so far.") }),
    figure("blood_bags", counts["blood-bags"], { isOftenNone: true }),
    figure("bonus", counts.bonus, { isOftenNone: true, hint: t("In the whole game so far.") }),
    ...(isLate ? [ambulance] : []),
  ];
}

/** Ask for one figure. If it was a gap, go on to that player's next. @param {Table} table @param {number} seat @param {string} key */
export function fillIn(table, seat, key) {
  const form = draftOf(table)?.form;
  const cell = form && cellsOf(table, form, seat).find((one) => one.key === key);
  if (!cell) return;
  const done = () => {
    const cells = cellsOf(table, form, seat);
    const next =
      cell.value === null &&
      cells.slice(cells.findIndex((one) => one.key === key) + 1).find((one) => one.value === null);
    next ? fillIn(table, seat, next.key) : table.close();
  };
  const isDice = key === "patients" && table.view.wards;
  const body = isDice ? dicePad(table, seat, form.lines[seat], done) : numberPad(table, seat, cell, done);
  const title = `${table.players[seat]}: ${cell.title}`;
  ask(table, title, () => h(".stack", { "data-ahead": true }, cell.hint && h("p", cell.hint), body()), {
    wide: isDice,
  });
}

/** @param {Table} table @param {number} seat @param {Cell} cell @param {() => void} done */
function numberPad(table, seat, { value, least = 0, most, round, put }, done) {
  let last = (value ?? 0) > USUAL_MOST ? most : Math.min(most, USUAL_MOST);
  /** @param {number} n */
  const key = (n) => {
    const pick = () => {
      change(table, ({ lines }) => put(lines[seat], n));
      done();
    };
    return button(n, pick, { on: n === value });
  };
  const showAll = () => {
    last = most;
  };
  return () => [
    round && emptyWards(table, seat, round - 1),
    h(
      ".numbers",
      Array.from({ length: last - least + 1 }, (_, index) => key(least + index)),
      last < most && button(t("More"), showAll),
    ),
  ];
}

/** @param {Table} table @param {number} seat @param {number} index */
function emptyWards(table, seat, index) {
  const form = draftOf(table)?.form;
  const on = Boolean(form && (form.lines[seat].empty[index] ?? totalsOf(table, form)[seat]?.empty[index]));
  const flip = () => change(table, ({ lines }) => lines[seat].empty.splice(index, 1, !on));
  return tickBox(table.fixed.counts.empty.label, on, flip);
}

/** @param {Table} table @param {number} seat @param {Line} line @param {() => void} done */
function dicePad(table, seat, { patients }, done) {
  /** @type {Face[]} */
  const dice = Array.isArray(patients) ? patients.map(unwritten) : [];
  const save = () => change(table, ({ lines }) => Object.assign(lines[seat], { patients: dice.map(written) }));
  const finish = () => {
    save();
    done();
  };
  return () => [
    tray(table, table.fixed.faces, dice, table.fixed.beds, save),
    button(dice.length ? t("Done") : t("No patients"), finish, { primary: true }),
  ];
}
