// Starting the next turn for a player who hasn't tapped End turn.

import { confirm } from "../../table/widgets.js";
import { t } from "../../table/words.js";

/** @import { FullTable } from "../types" */

// A patient may still be sent on, and a tile turned.
const AMENDED = ["draw", "buy", "collect", "place"];

/** Whether the player to move has nothing left that they could be in the middle of. @param {FullTable} table */
export const isTurnOver = ({ view, state }) => Boolean(view.next?.isDue) && !AMENDED.includes(state.last?.do ?? "");

/** Asks first if the turn is being played on another device, and may not be over. @param {FullTable} table @param {() => unknown} start */
export function startNextTurn(table, start) {
  const { view, players, link } = table;
  if (!view.next || table.past || table.pending.length || !link.hasMovedElsewhere || isTurnOver(table)) return start();
  const name = players[view.next.seat];
  confirm(
    table,
    t("Has {name} started a turn?", { name }),
    t("{name} may still be playing, on another device.", { name: players[view.seat] }),
    [t("Yes: it is {name}'s turn", { name }), start],
  );
}
