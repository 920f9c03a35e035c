// What the computer has done: each step's name and, for a table with pieces, what to move.

import { face } from "../../solo/face.js";
import { h } from "../../table/dom.js";
import { recall, remember } from "../../table/memory.js";
import { button, choice, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";

/** @import { ToldStep } from "#views/quarantine" */
/** @import { Table } from "../types" */

// How long a step stays at the normal pace. A turn has about nine, and a table needs longer for its pieces.
const FIRST_MS = 400;
const STEP_MS = 700;
const LETTER_MS = 45;

const pace = () => recall("computer-pace", 1);
/** @param {Table} table */
export const stepsOf = (table) => /** @type {ToldStep[]} */ (table.state.computer?.steps ?? []);
/** @param {Table} table @param {number} seat */
export const faceAt = ({ host, state }, seat) => face(host, state.computer?.characters[seat]);

/** One person with the app's bag is taken to play on the screen, until they say otherwise. @param {Table} table */
export function hasPieces({ fixed, players, link }) {
  const isAlone = fixed.virtualBag && fixed.computers.length === players.length - 1;
  return recall(`pieces.${link.game}`, !isAlone);
}

/** In milliseconds, before the next step is asked for. @param {Table} table @param {ToldStep | undefined} step */
export function timeFor(table, step) {
  if (!step?.pieces.length) return FIRST_MS * pace();
  return (STEP_MS + (hasPieces(table) ? LETTER_MS * step.pieces.join("").length : 0)) * pace();
}

/** Its number tells it from the step before, even if their words are the same. @param {Table} table @param {ToldStep} step */
export const told = (table, { seat, number, name, pieces }) =>
  h(
    ".told",
    { key: `${seat} ${number}` },
    h("b.number", number),
    h("strong", name),
    hasPieces(table) && pieces.length > 0 && h("span.pieces", pieces.join(" ")),
  );

/** All that it has done since a person last moved. @param {Table} table */
export function stepsButton(table) {
  /** @param {ToldStep} step */
  const entry = (step) => [
    step.number === 1 && h("h3.row", faceAt(table, step.seat), table.players[step.seat]),
    told(table, step),
  ];
  const list = () => h(".computer-steps", stepsOf(table).map(entry));
  const show = () => table.open(t("The computer's steps"), list, { lasting: true });
  const last = stepsOf(table).at(-1);
  if (!last || table.pending.length) return null;
  // In its own turn its face is beside the step already, and the words need the room.
  const label = table.ui.mode?.isComputers ? icon("moves") : [faceAt(table, last.seat), t("Steps")];
  return button(label, show, { class: "steps", "aria-label": t("The computer's steps") });
}

/** @param {Table} table */
export function paceEntry(table) {
  /** @type {[number, string][]} */
  const paces = [
    [2, t("Slow")],
    [1, t("Normal")],
    [0.25, t("Quick")],
  ];
  /** @type {[boolean, string][]} */
  const places = [
    [false, t("On the screen")],
    [true, t("With real pieces")],
  ];
  const label = t("The computer's pace");
  const where = t("Where we play");
  const body = () => [
    choice(label, paces, pace(), (chosen) => remember("computer-pace", chosen)),
    h("h3", where),
    choice(where, places, hasPieces(table), (chosen) => remember(`pieces.${table.link.game}`, chosen)),
  ];
  return Boolean(table.state.computer) && { label, run: () => table.open(label, body, { lasting: true }) };
}
