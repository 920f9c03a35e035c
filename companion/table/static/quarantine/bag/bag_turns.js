// The bag and its turns, where moves aren't tracked.

import { h } from "../../table/dom.js";
import { playerName } from "../../table/looks.js";
import { button, choice, stepper } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { CUBES, cube } from "../board/art.js";
import { bag } from "./drawing.js";
import { endingChoice } from "./ending.js";

/** @import { BagTurnView, DrawnCube } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { Cube, Table } from "../types" */

/** A player's latest cubes, and a gap for each that they still owe. @param {Table} table @param {DrawnCube[]} cubes */
export const handful = (table, cubes, owed = 0) =>
  h(
    "span.handful",
    cubes.map((drawn) =>
      h(
        "span",
        {
          class: { free: drawn.isFree },
          role: "img",
          "aria-label": table.fixed.colours[drawn.colour],
          "data-latest": drawn === table.view.bagTurn?.recent.at(-1),
        },
        cube(drawn.colour),
      ),
    ),
    Array.from({ length: owed }, () => h("span.owed")),
  );

/** Who has drawn their four cubes and may still have all their actions, until the next player draws. @param {Table} table @param {BagTurnView} turn */
export function finisher({ players }, { recent, seat, drawn, drawsLeft }) {
  const before = (seat + players.length - 1) % players.length;
  return !drawn && drawsLeft > 0 && recent.at(-1)?.seat === before ? before : null;
}

/** @param {Table} table @param {BagTurnView} turn @param {number} seat */
export const handOver = ({ players }, turn, seat) =>
  t("{name} finishes, {next} is next", { name: players[seat], next: players[turn.seat] });

/** @param {BagTurnView} turn */
export const roundsLeft = (turn) =>
  turn.roundsLeft > 1
    ? tn("About {n} round left", "About {n} rounds left", turn.roundsLeft)
    : t("The bag runs out this round");

/** @param {Table} table @param {{ endedBy: number | null }} turn */
export function lastRound({ players }, { endedBy }) {
  if (endedBy === null) return "";
  const others = [...players.slice(endedBy + 1), ...players.slice(0, endedBy)].join(", ");
  return t("{name} finishes this turn. Then one more turn, with no draws, for: {others}.", {
    name: players[endedBy],
    others,
  });
}

/** Light tracking's row. @param {Table} table @param {BagTurnView} turn @param {Child} hint */
export function bagRow(table, turn, hint) {
  const last = turn.recent.at(-1);
  const drawn = last && [
    h("strong", playerName(table, last.seat)),
    handful(
      table,
      turn.recent.filter(({ seat }) => seat === last.seat),
    ),
    last.isFree && h("small", t("To the grey supply. Draw again.")),
  ];
  const hasJustDrawn = table.state.last?.do === "count";
  const advice = !table.fixed.virtualBag && h("span.advice", t("Tap each colour drawn, if you like"));
  const ending = turn.endedBy !== null;
  return [
    ending && h("p.last-round", { role: "status" }, t("Last round!"), " ", lastRound(table, turn)),
    h(".draws", bag(table), h(".after", hint || (!hasJustDrawn && table.ui.reading) || drawn || advice)),
  ];
}

/** @param {Table} table */
export function correctBag(table) {
  const body = () => {
    const turn = table.view.bagTurn;
    if (!turn) return "";
    const { seat, drawn, firstRound, endedBy } = turn;
    const label = t("Cubes drawn this turn");
    /** @param {Cube} colour */
    const count = (colour) =>
      h(
        ".row",
        cube(colour),
        stepper(table, {
          label: `${t("Bag")}, ${table.fixed.colours[colour]}`,
          value: table.view.bag[colour],
          change: (n) => table.play({ do: "set-pool", pool: "bag", colour, count: n }),
        }),
      );
    return [
      h("h3", t("Whose turn")),
      choice(t("Whose turn"), [...table.players.entries()], seat, (other) =>
        table.play({ do: "set-bag-turn", seat: other }),
      ),
      h(
        ".row",
        h("span", label),
        stepper(table, {
          label,
          value: drawn,
          max: drawn + turn.drawsLeft - 1,
          change: (draws) => table.play({ do: "set-bag-turn", seat, draws }),
        }),
        button(t("It is their first turn"), () => table.play({ do: "set-bag-turn", seat, first_round: !firstRound }), {
          on: firstRound,
        }),
      ),
      endedBy !== null &&
        endingChoice(table, endedBy, (ended_by) => table.play({ do: "set-bag-turn", seat, ended_by })),
      h("h3", t("Bag")),
      h(".cube-steppers", CUBES.map(count)),
    ];
  };
  table.open(t("Correct the bag"), body);
}
