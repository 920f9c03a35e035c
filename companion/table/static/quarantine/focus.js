// Whose hospital is shown large, and the move that is being put together.
//
// A mode is such a move: `{ plan(seat), dock(), hint(), seatTapped(seat) }`, each optional. `plan` adds to what
// `plan.js` draws, `dock` takes the place of the usual buttons, and `hint` stands beside the bag.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

export function focus(table) {
  const chosen = table.kept.focus?.turn === table.state.turn ? table.kept.focus.seat : null;
  return chosen ?? table.view.seat ?? 0;
}

export function look(table, seat) {
  table.kept.focus = { seat, turn: table.state.turn };
}

export function begin(table, mode, seat) {
  table.ui.mode = mode;
  if (seat === undefined) return;
  look(table, seat);
  showHospital();
}

/** On a phone, the hospital has scrolled away by the time a stack is tapped. */
export const showHospital = () => document.querySelector(".bedside > main")?.scrollTo(0, 0);

/** Back to the usual buttons and, where there are turns, to the hospital whose turn it is. */
export function end(table) {
  table.ui.mode = null;
  if (!table.view.light && !table.kept.correcting) table.kept.focus = null;
}

/** Make a move from the usual buttons, dropping whatever was half chosen. */
export function play(table, move, options) {
  end(table);
  return table.play(move, options);
}

/** Make a mode's move, once however fast it is tapped. If it is refused the choices stay, to be mended. */
export async function complete(table, move, options) {
  const mode = table.ui.mode;
  if (mode.sending) return;
  mode.sending = true;
  const { ok } = await table.play(move, options);
  mode.sending = false;
  if (ok && table.ui.mode === mode) end(table);
  return ok;
}

export const cancel = (table) => button(t("Cancel"), () => end(table));

export const prompt = (what, detail, ...controls) =>
  h(".prompt", h(".ask", { role: "status" }, h("strong", what), h("span", detail)), h(".row", controls));
