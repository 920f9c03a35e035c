// The patient just drawn. They join the drawer's line at once, and one tap more sends them elsewhere.

import { h } from "../../table/dom.js";
import { badge, playerName } from "../../table/looks.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cube, roomIcon, tileName } from "../board/art.js";
import { same } from "../board/compass.js";
import { isFull, play } from "../board/focus.js";
import { ownSeat } from "../devices/devices.js";

/** @import { Draw } from "#views/quarantine" */
/** @import { Cell, FullTable, Table } from "../types" */

const LONG_NAME = 8;

/** The latest tap, answered or not, if it drew a cube. @param {Table} table @returns {Draw | undefined} */
function latestDraw(table) {
  const { move, wish } = table.latest;
  if (table.past) return;
  if (wish?.do === "patient") return { do: "draw", colour: wish.colour };
  return move?.do === "draw" ? move : undefined;
}

/** Keep the patient of the latest tap in hand. @param {Table} table @param {ReturnType<Table["wish"]>} answer */
export async function hold(table, answer) {
  const { kept, link } = table;
  const tap = link.lastTap;
  kept.inHand = { tap, drawn: table.pending.length ? latestDraw(table) : undefined };
  const outcome = await answer;
  const isLast = outcome.ok && link.nodeOf(tap) === table.state.head;
  if (kept.inHand?.tap === tap) kept.inHand = isLast ? { tap, drawn: latestDraw(table), turn: table.state.turn } : null;
  return outcome;
}

/** The patient who can still be sent to another line, or to a free Emergency. Other devices' moves leave them in hand. @param {Table} table */
export function inHand(table) {
  const { kept, link, state } = table;
  if (!isFull(table) || table.past || kept.inHand?.tap !== link.lastTap) return;
  const { tap, drawn, turn = state.turn } = kept.inHand;
  const isUndone = state.head < (link.nodeOf(tap) ?? 0);
  return turn === state.turn && !isUndone && drawn?.colour !== "grey" ? drawn : undefined;
}

/** @param {Table} table @param {Draw} drawn @param {number} to @param {Cell} [cell] */
export const sendInHand = (table, drawn, to, cell) => send(table, drawn, to, cell, table.kept.inHand?.tap);

/** @param {Table} table @param {Draw} drawn @param {number} to @param {Cell} [cell] @param {true | string} amend */
function send(table, drawn, to, cell, amend = true) {
  table.close();
  if (liesAt(drawn, to, cell)) table.kept.inHand = null;
  else play(table, { ...drawn, to, at: cell }, { amend });
}

/** @param {Draw} drawn @param {number} to @param {Cell} [cell] */
const liesAt = (drawn, to, cell) => drawn.to === to && (cell ? same(drawn.at, cell) : !drawn.at);

/** A player on a small button in the dock. @param {Table} table @param {number} seat */
export function nameTag(table, seat) {
  const name = table.players[seat];
  return [badge(table.state.looks[seat]), h("span", { class: { long: name.length > LONG_NAME } }, name)];
}

/** @param {FullTable} table @param {Draw} drawn */
export function recipients(table, drawn) {
  /** @param {number} seat @param {Cell} [cell] */
  const sendTo = (seat, cell) => (inHand(table) ? sendInHand : send)(table, drawn, seat, cell);
  return table.view.players.map(({ emergencies, abilities }, seat) => {
    const name = table.players[seat];
    const cell = (drawn.to === seat && drawn.at) || emergencies[0];
    const tile = abilities.emergency ?? "emergency";
    return h(
      ".recipient",
      button(nameTag(table, seat), () => sendTo(seat), {
        on: liesAt(drawn, seat),
        ahead: true,
        "aria-label": t("Send to: {name}", { name }),
        "data-send": seat,
      }),
      cell &&
        button(roomIcon(tile), () => sendTo(seat, cell), {
          on: liesAt(drawn, seat, cell),
          "aria-label": `${tileName(table, tile)}: ${name}`,
        }),
    );
  });
}

/** The cube just drawn, and where it went. @param {FullTable} table */
export function lastDraw(table) {
  const { view, fixed, players } = table;
  const drawn = inHand(table) ?? latestDraw(table);
  if (!drawn) {
    if (table.past || table.pending.length) return "";
    if (view.next && ownSeat(table) === null)
      return h("span.advice", t("The next draw starts {name}'s turn.", { name: players[view.next.seat] }));
    const isFirst = view.drawsLeft > 0 && !view.drawn;
    const how = fixed.virtualBag ? t("Tap Draw for each cube.") : t("Draw a cube, and tap its colour.");
    return isFirst && h("span.advice", how);
  }
  const shown = h("span.drawn", { role: "img", "aria-label": fixed.colours[drawn.colour] }, cube(drawn.colour));
  if (drawn.colour !== "grey")
    return [shown, h("span.faint", { role: "img", "aria-label": t("goes to") }, "›"), recipients(table, drawn)];
  if (drawn.to != null) return [shown, h("span.faint", t("goes to")), h("strong", playerName(table, drawn.to))];
  return [shown, h("span", view.firstRound ? t("To the grey supply. Draw again.") : t("To the grey supply."))];
}
