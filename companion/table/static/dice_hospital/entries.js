// What players tap in for a round. With `round`, it corrects that round.

import { h } from "../table/dom.js";
import { button, confirm, icon, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { ask } from "./dialogs.js";

/** @import { Move, Player, WayOn } from "#views/dice_hospital" */
/** @import { Counted, Table } from "./types" */

/** Whether all the unanswered taps are moves of these kinds. @param {Table} table @param {Move["do"][]} kinds */
export const awaitsOnly = (table, ...kinds) =>
  table.pending.every(({ move, wish }) => kinds.some((kind) => kind === (move ?? wish)?.do));

/** Whether the screen is still of this phase, whatever the server says to the taps on their way. @param {Table} table */
export const isSamePhase = (table) => awaitsOnly(table, "count", "heal", "spare", "blood-bag", "give-back");

/** @param {Table} table @param {Player} player @param {Counted} of @param {number} [round] */
const nameOf = (table, player, of, round) =>
  [player.name, round && t("Round {n}", { n: round }), table.fixed.counts[of].label].filter(Boolean).join(": ");

/** @param {number} points */
export const signed = (points) => String(points).replace("-", "−");

/** @param {Table} table @param {Player} player @param {Counted} of @param {number} value @param {number} [round] */
function count(table, player, of, value, round) {
  const { seat } = player;
  table.drafts.set(nameOf(table, player, of, round), value);
  table.play(
    round && of !== "blood-bags" ? { do: "recount", seat, of, value, round } : { do: "count", seat, of, value, round },
  );
}

/** @param {Table} table @param {Player} player @param {Counted} of @param {number} [round] @returns {number | null} */
function shown(table, player, of, round) {
  const name = nameOf(table, player, of, round);
  const shift = player.rounds[(round ?? player.rounds.length) - 1];
  if (table.drafts.has(name)) return table.drafts.get(name);
  if (of === "discharged" && !shift.isTold) return null;
  return of === "blood-bags" ? player.bloodBags : Number(shift[of]);
}

/** @param {Table} table @param {Player} player @param {Counted} of @param {number} [round] */
export function counter(table, player, of, round) {
  const { label, most } = table.fixed.counts[of];
  return h(
    ".counter",
    h("small", label),
    stepper(table, {
      label: nameOf(table, player, of, round),
      value: shown(table, player, of, round) ?? 0,
      max: most,
      change: (value) => count(table, player, of, value, round),
      // It steps from the figure on the screen, which any other move may have changed.
      ahead: of === "blood-bags" ? awaitsOnly(table, "count", "heal", "spare") : isAhead(table, round),
    }),
  );
}

/** @param {Table} table @param {number} [round] */
const isAhead = (table, round) => (round ? awaitsOnly(table, "recount") : isSamePhase(table));

/** One tap for any number, each over the points that it scores. @param {Table} table @param {Player} player @param {number} [round] */
function discharged(table, player, round) {
  const now = shown(table, player, "discharged", round);
  const name = nameOf(table, player, "discharged", round);
  const options = table.fixed.dischargePoints.map((points, n) =>
    button([h("b", n), h("small", `+${points}`)], () => n !== now && count(table, player, "discharged", n, round), {
      on: n === now,
      ahead: isAhead(table, round),
      "aria-label": `${name}: ${n}`,
    }),
  );
  return h(".discharged", h("small", table.fixed.counts.discharged.label), options);
}

/** A second quick tap doesn't take it back. @param {string} label @param {boolean} on @param {() => unknown} flip @param {object} [props] */
export const tickBox = (label, on, flip, props) =>
  button([h("span.box", on && icon("check")), label], flip, { on, "data-control": `ticked ${on}`, ...props });

/** @param {Table} table @param {Player} player @param {number} [round] */
function emptyWards(table, player, round) {
  const on = shown(table, player, "empty", round) === 1;
  return tickBox(table.fixed.counts.empty.label, on, () => count(table, player, "empty", Number(!on), round), {
    class: "empty",
    ahead: isAhead(table, round),
    "aria-label": nameOf(table, player, "empty", round),
  });
}

/** @param {Table} table @param {Player} player @param {number} [round] */
export const entries = (table, player, round) => [
  discharged(table, player, round),
  h(
    ".counters",
    emptyWards(table, player, round),
    counter(table, player, "fatalities", round),
    !round && counter(table, player, "blood-bags"),
    counter(table, player, "bonus", round),
  ),
];

/** @param {Table} table @param {Player} player */
export function giveBack(table, player) {
  return button(t("Give one back for a blood bag"), () => table.play({ do: "give-back", seat: player.seat }), {
    class: "give-back",
    off: !player.mayGiveBack,
  });
}

/** The usual way on. Before a round ends, it asks for any discharges that nobody has tapped in. @param {Table} table @param {WayOn} next */
export function wayOn(table, { move, label, legal }) {
  const untold = () => table.view.players.filter((player) => shown(table, player, "discharged") === null);
  const go = () => {
    table.close();
    table.play(move);
  };
  const begin = () => {
    const seats = move.do === "end-round" ? untold().map(({ seat }) => seat) : [];
    // A legal end with a doubt: patients still lack beds, so the wards may only look empty.
    const doubt = move.do === "end-round" && legal && table.view.players.find(({ mismatch }) => mismatch)?.mismatch;
    if (!seats.length) return doubt ? confirm(table, label, doubt, [label, go]) : go();
    const body = () => [
      seats.map((seat) => [h("b.name", table.players[seat]), discharged(table, table.view.players[seat])]),
      button(label, go, { primary: true, disabled: untold().length > 0, ahead: isSamePhase(table) }),
    ];
    ask(table, t("How many were discharged?"), body, { wide: true });
  };
  return button(label, begin, { primary: true, off: !legal, ahead: isSamePhase(table) });
}
