// Saying that the bag has run out, and in whose turn.

import { h } from "../../table/dom.js";
import { choice, confirm } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { play } from "../board/focus.js";

/** @import { Answer } from "../../table/widgets.js" */
/** @import { Table } from "../types" */

/** For the menu. The last round begins with whoever drew the last cube, not with who is to draw. @param {Table} table */
export function emptyBagEntry(table) {
  const empty = (/** @type {number} */ seat) => play(table, { do: "empty-bag", seat });
  const run = () => {
    if (table.view.lastDrawer !== null) return empty(table.view.lastDrawer);
    const answers = table.players.map((name, seat) => /** @type {Answer} */ ([name, () => empty(seat)]));
    confirm(table, t("Who drew the last cube?"), t("That starts the last round."), ...answers);
  };
  return /** @type {const} */ ({ label: t("The bag is empty"), group: "mend", run });
}

/** @param {Table} table @param {number | null | undefined} endedBy @param {(seat: number) => unknown} choose */
export function endingChoice(table, endedBy, choose) {
  const question = t("In whose turn did the bag or the market run out?");
  return [h("h3", question), choice(question, [...table.players.entries()], endedBy, choose)];
}
