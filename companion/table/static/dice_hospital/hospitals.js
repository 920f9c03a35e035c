// A row for each player: the standing, and what the phase asks of them.

import { h } from "../table/dom.js";
import { badge, wearing } from "../table/looks.js";
import { t, tn } from "../table/words.js";
import { shownDie, sign } from "./dice.js";
import { counter, entries, giveBack, signed } from "./entries.js";
import { nameplate } from "./names.js";
import { beds } from "./wards.js";

/** @import { Player } from "#views/dice_hospital" */
/** @import { Table } from "./types" */

/** @param {Table} table */
export const hospitals = (table) =>
  h(
    ".hospitals",
    table.view.players.map((player) => hospital(table, player)),
  );

/** @param {Table} table @param {Player} player */
function hospital(table, player) {
  const { phase, chooser, wards } = table.view;
  const body = phase === "intake" ? intake : phase === "improvement" ? improvement : wards ? tracked : entries;
  return h(
    "section.hospital.card",
    {
      class: { choosing: chooser === player.seat, doubtful: player.mismatch },
      "aria-label": player.name,
      style: wearing(table.state.looks[player.seat]),
    },
    standing(table, player),
    h(".work", { key: body.name, class: body.name }, body(table, player)),
  );
}

/** @param {Table} table @param {Player} player */
function standing(table, player) {
  const { first, players } = table.view;
  const ranked = players.some(({ rank }) => rank > 1);
  const flag = h(
    "span.first",
    { role: "img", "aria-label": t("First player"), title: t("First player") },
    sign("first"),
  );
  return h(
    ".standing",
    { class: { leader: ranked && player.rank === 1 } },
    h(".who", badge(table.state.looks[player.seat]), nameplate(player.name), player.seat === first && flag),
    h(
      "span.points",
      { role: "img", "aria-label": tn("{n} point", "{n} points", player.points) },
      signed(player.points),
    ),
    h(
      "small.faint.facts",
      ranked && h("span", t("Place {rank}", { rank: player.rank })),
      h("span", tn("{n} patient", "{n} patients", player.patients)),
    ),
  );
}

/** @param {Player} player */
const thisRound = ({ rounds }) => rounds[rounds.length - 1];

/** @param {Player} player */
const bloodBags = ({ bloodBags: n }) => h("span.fact", sign("blood"), tn("{n} blood bag", "{n} blood bags", n));

/** @param {Player} player */
function fatalities(player) {
  const n = thisRound(player).fatalities;
  return n > 0 && h("span.fact.bad", sign("dead"), tn("{n} fatality", "{n} fatalities", n));
}

/** @param {Table} table @param {Player} player */
function arrivals(table, player) {
  const title = h(
    "span.fact",
    { role: "img", "aria-label": t("Ambulance {n}", { n: player.ambulance }) },
    sign("ambulance"),
    h("b", player.ambulance),
  );
  return (
    player.ambulance &&
    h(
      ".dice.small",
      title,
      player.arrived.map((die) => shownDie(table, die)),
    )
  );
}

/** @param {Table} table @param {Player} player */
function intake(table, player) {
  const { wards, chooser } = table.view;
  return [
    wards ? beds(table, player) : arrivals(table, player),
    h("span.grow", chooser === player.seat && h("span.tag", t("Chooses next"))),
    fatalities(player),
    bloodBags(player),
  ];
}

/** @param {Table} table @param {Player} player */
function improvement(table, player) {
  return [
    h(
      ".grow.row",
      arrivals(table, player),
      fatalities(player),
      player.lowest && h("span.tag", t("+1 blood bag, and first next round")),
    ),
    h(".side", giveBack(table, player), counter(table, player, "blood-bags")),
  ];
}

/** @param {Table} table @param {Player} player */
function tracked(table, player) {
  const { discharged, empty, points } = thisRound(player);
  return [
    h(
      ".grow",
      beds(table, player),
      h(
        ".row.outcome",
        h("span.fact", sign("discharged"), t("{n} discharged", { n: discharged })),
        empty && h("span.fact", table.fixed.counts.empty.label),
        h("b", t("This round: +{n}", { n: points })),
        fatalities(player),
      ),
    ),
    h(".side", counter(table, player, "blood-bags"), counter(table, player, "bonus")),
  ];
}
