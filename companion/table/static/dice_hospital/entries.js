// What players tap in for a round. With `round`, it corrects that round.

import { h } from "../table/dom.js";
import { button, icon, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";

const shiftOf = (player, round) => player.rounds[(round ?? player.rounds.length) - 1];
const nameOf = (table, player, of, round) =>
  [player.name, round && t("Round {n}", { n: round }), table.fixed.counts[of].label].filter(Boolean).join(": ");

export const signed = (points) => String(points).replace("-", "−");

function count(table, player, of, value, round) {
  table.drafts.set(nameOf(table, player, of, round), value);
  table.play({ do: "count", seat: player.seat, of, value, round });
}

function shown(table, player, of, round) {
  const stored = of === "blood-bags" ? player.bloodBags : Number(shiftOf(player, round)[of]);
  return table.drafts.get(nameOf(table, player, of, round)) ?? stored;
}

export function counter(table, player, of, round) {
  const { label, most } = table.fixed.counts[of];
  const change = (value) => count(table, player, of, value, round);
  return h(
    ".counter",
    h("small", label),
    stepper(table, {
      label: nameOf(table, player, of, round),
      value: shown(table, player, of, round),
      max: most,
      change,
    }),
  );
}

/** One tap for any number, each over the points that it scores. */
export function discharged(table, player, round) {
  const now = shown(table, player, "discharged", round);
  const name = nameOf(table, player, "discharged", round);
  const option = (points, n) =>
    button([h("b", n), h("small", `+${points}`)], () => n !== now && count(table, player, "discharged", n, round), {
      on: n === now,
      "aria-label": `${name}: ${n}`,
    });
  return h(".discharged", h("small", table.fixed.counts.discharged.label), table.fixed.dischargePoints.map(option));
}

export function emptyWards(table, player, round) {
  const on = shown(table, player, "empty", round) === 1;
  return button(
    [h("span.box", on && icon("check")), table.fixed.counts.empty.label],
    () => count(table, player, "empty", Number(!on), round),
    {
      class: "empty",
      on,
      "aria-label": nameOf(table, player, "empty", round),
    },
  );
}

export const entries = (table, player, round) => [
  discharged(table, player, round),
  h(
    ".counters",
    emptyWards(table, player, round),
    ["fatalities", !round && "blood-bags", "bonus"].filter(Boolean).map((of) => counter(table, player, of, round)),
  ),
];

export function giveBack(table, player) {
  return button(t("Give one back for a blood bag"), () => table.play({ do: "give-back", seat: player.seat }), {
    class: "give-back",
    off: !player.mayGiveBack,
  });
}
