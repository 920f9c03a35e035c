// After a game: each player's costliest turns, beside what the computer would have done.

import { h } from "../../table/dom.js";
import { button, choice } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { isFull } from "../board/focus.js";
import { line, purse } from "../board/holdings.js";
import { plan } from "../board/plan.js";
import { dealResult, recordLink } from "./alone.js";

/** @import { CostlyTurn, PlayerReview, Review } from "#views/quarantine" */
/** @import { Table } from "../types" */
/** @typedef {{ turn: CostlyTurn, way: "played" | "better", step: number }} Shown */

/** What the computer adds to the end screen. @param {Table} table */
export const reviewButton = (table) =>
  isFull(table) &&
  !table.past &&
  h(
    ".afterwards",
    { class: { "of-deal": table.fixed.deal } },
    dealResult(table),
    button(t("Costliest turns"), () => showReview(table)),
    recordLink(table),
  );

/** @param {Table} table */
async function showReview(table) {
  /** @type {{ review: Review | null, shown: Shown | null }} */
  const now = { review: null, shown: null };
  /** @param {Shown | null} shown */
  const show = (shown) => {
    now.shown = shown;
  };
  const body = () => [
    now.shown
      ? stepper(table, now.shown, () => show(null))
      : (now.review?.players?.map((player) => turnsOf(table, player, show)) ??
        h("progress", { value: now.review?.progress ?? 0, "aria-label": t("Going through the game") })),
    h("p.faint", t("These are the computer's estimates, for the cubes that were drawn. It can be wrong.")),
  ];
  table.open(t("Costliest turns"), body, { wide: true, lasting: true });
  while (table.dialog?.body === body && !now.review?.players) {
    now.review = await table.fetch("review", {}, {});
    if (!now.review && table.dialog?.body === body) table.close();
  }
}

/** @param {Table} table @param {CostlyTurn} turn */
const title = (table, { number, loss }) =>
  t("Turn {number}. Points lost: about {loss}", { number, loss: loss.toLocaleString(table.lang) });

/** @param {Table} table @param {PlayerReview} player @param {(shown: Shown) => unknown} show */
function turnsOf(table, { seat, reviewed, turns }, show) {
  const none = reviewed ? t("The computer finds nothing much better.") : t("No whole turn was tracked.");
  /** @param {CostlyTurn} turn */
  const entry = (turn) =>
    button([h("b", title(table, turn)), h("small", turn.why)], () => show({ turn, way: "better", step: 0 }));
  return h("section.costly", h("h3.clip", table.players[seat]), turns.length ? turns.map(entry) : h("p", none));
}

/** @param {Table} table @param {Shown} shown @param {() => unknown} leave */
function stepper(table, shown, leave) {
  const steps = shown.turn[shown.way];
  const step = steps[shown.step];
  const { seat, cells } = step.marks;
  /** @param {string} label @param {number} to */
  const go = (label, to) => button(label, () => steps[to] && Object.assign(shown, { step: to }), { off: !steps[to] });
  /** @type {[Shown["way"], string][]} */
  const ways = [
    ["played", t("As played")],
    ["better", t("The computer's way")],
  ];
  return h(
    ".reviewed",
    h(
      ".row",
      h("b.grow", title(table, shown.turn)),
      choice(t("Which turn to show"), ways, shown.way, (way) => Object.assign(shown, { way, step: 0 })),
    ),
    h(
      "figure",
      plan(table, seat, { rooms: step.rooms, ringed: cells }),
      h("figcaption", h("b.clip", table.players[seat]), purse(table, step), line(table, step)),
    ),
    h(".said", { role: "status" }, h("strong", step.say), h("p", step.why)),
    h(
      ".row",
      button(t("All turns"), leave),
      h("span.grow"),
      go(t("Back"), shown.step - 1),
      h("span", `${shown.step + 1} / ${steps.length}`),
      go(t("Next step"), shown.step + 1),
    ),
  );
}
