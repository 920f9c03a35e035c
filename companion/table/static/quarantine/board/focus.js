// Whose hospital is shown large, and the move that is being put together: a `Mode`.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { ownSeat } from "../devices/devices.js";

/** @import { Move, Refusal } from "#views/quarantine" */
/** @import { Child, PlayOptions } from "../../table/types" */
/** @import { FullTable, Mode, Table } from "../types" */

let steps = 0;

/** @param {Table} table @returns {table is FullTable} */
export const isFull = (table) => !table.view.light;

/** @param {Table} table */
export function focus(table) {
  const { kept, ui, state } = table;
  // A new turn doesn't take away the hospital that is being worked on.
  if (kept.focus && (kept.focus.turn === state.turn || ui.mode || kept.correcting)) return kept.focus.seat;
  const own = ownSeat(table);
  if (own !== null) return own;
  if (isFull(table)) return table.view.seat;
  const waiting = table.view.players.findIndex((player) => player.unlaid.length);
  return waiting < 0 ? (table.view.lastDrawer ?? 0) : waiting;
}

/** @param {Table} table @param {number} seat */
export function look(table, seat) {
  table.kept.focus = { seat, turn: table.state.turn };
}

/** @param {Table} table @param {Mode} mode @param {number} [seat] */
export function begin(table, mode, seat) {
  look(table, seat ?? focus(table));
  Object.assign(table.ui, { mode, step: ++steps });
  table.kept.inHand = null;
  if (seat !== undefined) showHospital();
}

/** For `holds`: true for as long as the facts stay as they are now. @param {() => unknown} facts */
export function unchanged(facts) {
  const then = JSON.stringify(facts());
  return () => JSON.stringify(facts()) === then;
}

/** A key for the controls that mean something else in each mode. @param {Table} table */
export const stepKey = ({ ui }) => (ui.mode ? `step ${ui.step}` : "usual");

/** On a very low screen, the hospital may have scrolled away. */
export const showHospital = () => document.querySelector(".bedside > main")?.scrollTo(0, 0);

/** Back to the usual buttons and, where there are turns, to the hospital whose turn it is. @param {Table} table */
export function end(table) {
  table.ui.mode = null;
  table.kept.inHand = null;
  if (!table.view.light && !table.kept.correcting) table.kept.focus = null;
}

/**
 * Make a move from the usual buttons, dropping whatever was half chosen.
 * @param {Table} table @param {Move} move @param {PlayOptions} [options]
 */
export function play(table, move, options) {
  end(table);
  return table.play(move, options);
}

/**
 * Make a mode's move. If it is refused the choices stay, to be mended.
 * @param {Table} table @param {Move} move @param {PlayOptions} [options]
 */
export async function complete(table, move, options) {
  const { mode } = table.ui;
  const { ok } = await table.play(move, options);
  if (ok && (table.ui.mode ?? mode) === mode) end(table);
  return ok;
}

/**
 * For a move of several steps: say at once if it will be refused whatever is chosen.
 * @param {Table} table @param {Refusal | null | undefined} refusal @param {(anyway: boolean) => unknown} start
 */
export const unless = (table, refusal, start) => (refusal ? table.refuse(refusal, () => start(true)) : start(false));

/** A dialog's button that closes it first. @param {Table} table @param {() => unknown} run */
export const closing = (table, run) => () => {
  table.close();
  run();
};

/** @param {Table} table */
export const cancel = (table) => button(t("Cancel"), () => end(table));

/** @param {Child} what @param {Child} detail @param {Child[]} controls */
export const prompt = (what, detail, ...controls) =>
  h(".prompt", h(".ask", { role: "status" }, h("strong", what), h("span", detail)), h(".row", controls));
