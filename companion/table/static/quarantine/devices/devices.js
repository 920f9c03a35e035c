// What this device is at the table: everybody's, one player's seat, or a board to look at.

import { h } from "../../table/dom.js";
import { playerName } from "../../table/looks.js";
import { recall, remember } from "../../table/memory.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";

/** @import { Child } from "../../table/types" */
/** @import { Table } from "../types" */
/** @typedef {number | "board" | "shared"} Role */

/** Null on a device that has come by the QR code, until it has chosen. @param {Table} table @returns {Role | null} */
export const roleOf = (table) => recall(`role.${table.id}`, /[?&]join=/.test(location.search) ? null : "shared");

/** @param {Table} table */
export function ownSeat(table) {
  const role = roleOf(table);
  return typeof role === "number" ? role : null;
}

/** @param {Table} table */
export function roleChoice(table) {
  /** @param {Role} role @param {Child} label @param {string} [note] */
  const option = (role, label, note) => {
    const take = () => {
      remember(`role.${table.id}`, role);
      Object.assign(table, { ui: {}, kept: {}, dialog: null });
    };
    return button([h("b", label), note && h("small", note)], take, { class: "answer", on: role === roleOf(table) });
  };
  return h(
    ".roles.stack",
    h("h2", t("Whose is this device?")),
    h(
      ".menu",
      table.players.map((_, seat) => !table.fixed.computers.includes(seat) && option(seat, playerName(table, seat))),
    ),
    option("shared", t("Everybody's"), t("It makes any player's moves.")),
    option("board", t("The board"), t("It shows the game to all, and has no controls.")),
  );
}
