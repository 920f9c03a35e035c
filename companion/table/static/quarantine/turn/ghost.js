// A tile that has landed but isn't laid yet.

import { t, tn } from "../../table/words.js";
import { ownDoors } from "./doors.js";

/** @import { Spot } from "#views/quarantine" */
/** @import { Ghost, Table, Target } from "../types" */

/** @param {Table} table @param {string} tile @param {Spot} spot @returns {Ghost} */
export function land(table, tile, spot) {
  const turns = table.fixed.rotations[ownDoors(table, tile)];
  const fits = [...spot.doors, ...spot.pending];
  return { tile, at: spot.at, doors: fits.find((doors) => turns.includes(doors)) ?? turns[0], fits };
}

/** The ways round that fit, clockwise from the present one. @param {Table} table @param {Ghost} ghost */
export const fitting = (table, ghost) =>
  table.fixed.rotations[ghost.doors].filter((doors) => ghost.fits.includes(doors));

/** Turn it clockwise to the next way that fits. Returns whether there was one. @param {Table} table @param {Ghost} ghost */
export function turn(table, ghost) {
  const ways = fitting(table, ghost);
  const next = (ways.length ? ways : table.fixed.rotations[ghost.doors]).find((doors) => doors !== ghost.doors);
  if (next) ghost.doors = next;
  else table.say(t("It fits here only this way round."));
  return Boolean(next);
}

/** @param {Spot} spot */
export const isOpen = (spot) => spot.doors.length + spot.pending.length > 0;

/**
 * The empty cells round a hospital. `choose` is called for a legal one, or if the table insists.
 * @param {Table} table @param {Spot[]} spots @param {(spot: Spot, anyway: boolean) => unknown} choose @returns {Target[]}
 */
export function spotCells(table, spots, choose) {
  return spots.map((spot) => {
    const refusal = isOpen(spot) ? null : spot.refusal;
    const n = spot.stations.length;
    const open = n ? tn("Lay it here, for {n} station", "Lay it here, for {n} stations", n) : t("Lay it here");
    return {
      at: spot.at,
      kind: refusal ? "closed" : spot.doors.length ? "lit" : "maybe",
      label: refusal?.message ?? open,
      text: !refusal && n > 0 && `+${n}`,
      run: () => (refusal ? table.refuse(refusal, () => choose(spot, true)) : choose(spot, false)),
    };
  });
}
