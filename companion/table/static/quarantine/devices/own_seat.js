// A player's own device while somebody else is to move: it looks and plans, and makes no move.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { isFull, play } from "../board/focus.js";
import { tryAnyTile } from "../turn/laying.js";
import { isTurnOver } from "../turn/passing.js";
import { ownSeat, roleOf } from "./devices.js";

/** @import { FullTable, Table } from "../types" */

/** Where only the bag has turns, it is the bag that is waited for. @param {Table} table */
function isAnothersTurn(table) {
  const seat = ownSeat(table);
  if (seat === null || table.past) return false;
  if (isFull(table)) return table.view.seat !== seat || table.pending.some(({ move }) => move?.do === "end-turn");
  const turn = table.view.bagTurn;
  const unanswered = table.pending.filter(({ move, wish }) => move?.do === "count" || wish).length;
  return turn !== null && (turn.seat !== seat || unanswered >= turn.drawsLeft);
}

/** @param {Table} table @returns {table is FullTable & { isOnlooker: true }} */
export const isOnlooker = (table) => isFull(table) && isAnothersTurn(table);

/** On a shared device a draw may start the next player's turn. On a seat's own, that is theirs to make. @param {Table} table */
export const mayDraw = (table) =>
  roleOf(table) === "shared" ||
  (ownSeat(table) !== null && !isAnothersTurn(table) && !(isFull(table) && table.view.next));

/** @param {FullTable} table */
export function waitingRow(table) {
  const { view, players, state } = table;
  const isNext = view.next?.seat === ownSeat(table) && isTurnOver(table);
  return h(
    ".row.waiting-row",
    h(
      ".grow",
      { role: "status" },
      h("strong", t("{name} is playing", { name: players[view.seat] })),
      h("p.faint", state.undo),
    ),
    isNext && button(t("Start my turn"), () => play(table, { do: "end-turn" }), { primary: true }),
    button(t("Can this go here?"), () => tryAnyTile(table)),
  );
}
