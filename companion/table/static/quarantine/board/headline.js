// Whose turn it is and what they have left, in the top bar.

import { h } from "../../table/dom.js";
import { turnBanner } from "../../table/looks.js";
import { button } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { correctBag, finisher, handOver, roundsLeft } from "../bag/bag_turns.js";
import { roleOf } from "../devices/devices.js";
import { isFull } from "./focus.js";

/** @import { Table } from "../types" */

const IN_A_TURN = 4;

/** @param {string} kind @param {number} left @param {string} words */
const tally = (kind, left, words) =>
  h(
    "span.left",
    h(
      `span.pips.${kind}`,
      Array.from({ length: Math.max(left, IN_A_TURN) }, (_, index) => h("i", { class: { spent: index >= left } })),
    ),
    h("span", words),
  );

/** @param {number} n */
const draws = (n) => tally("of-draws", n, tn("{n} draw", "{n} draws", n));

/** @param {Table} table */
export function headline(table) {
  if (isFull(table)) {
    const { seat, phase, drawsLeft, actionsLeft, players } = table.view;
    if (phase === "setup") return turnBanner(table, seat, h("span.left", t("Starting rooms")));
    const { markers } = players[seat];
    const actions = tn("{n} action", "{n} actions", actionsLeft) + (markers ? ` +${markers}` : "");
    return phase === "play" && turnBanner(table, seat, [draws(drawsLeft), tally("of-actions", actionsLeft, actions)]);
  }
  const turn = table.view.bagTurn;
  if (!turn || turn.isBagOnly) return null;
  const rounds = turn.endedBy === null && h("span.left.rounds", roundsLeft(turn));
  const finishing = finisher(table, turn);
  const banner =
    finishing === null
      ? turnBanner(table, turn.seat, [draws(turn.drawsLeft), rounds])
      : turnBanner(table, finishing, "", handOver(table, turn, finishing));
  if (roleOf(table) === "board") return banner;
  return button(banner, () => correctBag(table), { class: "bag-turn", "data-control": "bag-turn" });
}
