// Where Dice Hospital's dice lie and what befalls them, for motion and sound.

import { h } from "../table/dom.js";
import { shownDie } from "./dice.js";

/** @import { Face, Hospitals, Player } from "#views/dice_hospital" */
/** @import { Happening, Place, Scene } from "../motion/types" */
/** @import { Table } from "./types" */

/** @param {number} seat */
const hospitalOf = (seat) => `.hospitals > :nth-child(${seat + 1})`;

/** A die that is healed stays the same piece, so its kind is its colour alone. @param {Table} table @param {string} name @param {Face[]} dice @param {string[]} each @returns {Place} */
const place = (table, name, dice, each) => ({
  name,
  pieces: dice.map(({ colour }) => colour),
  picture: (_, index) =>
    h(".dice-hospital.loose", shownDie(table, { colour: dice[index].colour, value: dice[index].value })),
  each,
  sound: "die",
});

/** @param {Table} table @param {Player} player @returns {Place[]} */
function wards(table, { seat, beds, arrived }) {
  const own = hospitalOf(seat);
  if (!table.view.wards) return [place(table, `arrivals ${seat}`, arrived, [`${own} .dice.small .die`])];
  return beds.map((die, bed) => {
    const nth = beds.slice(0, bed + 1).filter(Boolean).length;
    const each = [`${own} .beds > :nth-child(${bed + 1})`, `${own} .dice.small > :nth-child(${nth})`];
    const isDischarged = die?.left === "discharged";
    return {
      ...place(table, `bed ${seat} ${bed}`, die && !die.left ? [die] : [], each),
      beyond: { near: () => (isDischarged ? [`${own} .points`] : []) },
    };
  });
}

/** @param {Table} table */
function places(table) {
  const ambulances = table.view.ambulances.map(({ number, dice, taker }, index) =>
    place(table, `ambulance ${number}`, taker === null ? dice : [], [`.ambulances > :nth-child(${index + 1}) .die`]),
  );
  return [...ambulances, ...table.view.players.flatMap((player) => wards(table, player))];
}

/** @param {Table} table @param {Hospitals} before @returns {Happening[]} */
function happenings({ view }, before) {
  /** @param {(player: Player) => number} count */
  const hasRisen = (count) => view.players.some((player, seat) => count(player) > count(before.players[seat]));
  /** @param {"discharged" | "fatalities"} what @returns {(player: Player) => number} */
  const total = (what) => (player) => player.rounds.reduce((sum, round) => sum + round[what], 0);
  if (hasRisen(total("fatalities"))) return [{ sound: "harm" }];
  if (hasRisen(total("discharged"))) return [{ sound: "gain" }];
  if (view.round !== before.round || view.phase !== before.phase) return [{ sound: "turn" }];
  const health = (/** @type {Player} */ { beds }) => beds.reduce((sum, die) => sum + (die?.value ?? 0), 0);
  return view.phase === "activation" && hasRisen(health) ? [{ sound: "heal" }] : [];
}

/** @type {Scene} */
export const scene = { places, happenings };
