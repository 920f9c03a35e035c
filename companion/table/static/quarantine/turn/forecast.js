// Where a fully tracked turn will stand once this device's taps are answered, so that none is kept only to be refused.

/** @import { FullTable } from "../types" */

const DRAWS = 4;
const ACTIONS = 4;

/** Null if that can't be told, as after Undo. Any other move counts as an action. @param {FullTable} table */
export function forecast({ view, pending }) {
  let { drawsLeft: draws, actionsLeft: actions } = view;
  let cubes = Object.values(view.bag).reduce((sum, n) => sum + n);
  let isDue = view.due.length > 0;
  for (const { move, wish } of pending.filter(({ amends }) => !amends)) {
    const kind = (wish ?? move)?.do;
    if (!kind) return null;
    if (kind === "end-turn" || (kind === "patient" && !draws))
      [draws, actions, isDue] = [view.endedBy === null ? Math.min(DRAWS, cubes) : 0, ACTIONS, false];
    if (kind === "patient" || kind === "draw") {
      const isFree = move?.do === "draw" && move.to == null && view.firstRound;
      [draws, cubes] = [Math.max(0, draws - Number(!isFree)), cubes - 1];
    } else if (kind !== "end-turn") actions = Math.max(0, actions - 1);
  }
  // A draw starts the next turn once this one is used up.
  const passesOn = pending.length ? !actions && !isDue && view.endedBy === null && cubes > 0 : Boolean(view.next);
  return { draws, mayDraw: draws > 0 || passesOn };
}
