// A tile that has landed but isn't laid yet: `{ tile, at, doors, fits }`, where `fits` are the legal doors.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { rotations, SIDES, turnedDoors, viewTurns } from "./compass.js";

const ownDoors = (table, tile) => (table.fixed.anyDoors && table.notes[tile]) || table.fixed.tiles[tile].doors;

export function land(table, tile, spot) {
  const turns = rotations(ownDoors(table, tile));
  const fits = [...spot.doors, ...spot.pending];
  return { tile, at: spot.at, doors: fits.find((doors) => turns.includes(doors)) ?? fits[0] ?? turns[0], fits };
}

/** Turn it clockwise to the next way that fits. Returns whether there was one. */
export function turn(table, ghost) {
  const next = rotations(ghost.doors)
    .slice(1)
    .find((doors) => !ghost.fits.length || ghost.fits.includes(doors));
  if (next) ghost.doors = next;
  else table.say(t("It fits here only this way round."));
  return Boolean(next);
}

/** Owners of the published game have told us this tile's doors. */
export function learnDoors(table, { tile, doors }) {
  if (table.fixed.anyDoors) table.note(tile, doors);
}

export function doorButtons(table, seat, ghost, changed = () => {}) {
  if (!table.fixed.anyDoors || !ghost) return "";
  const labels = [t("Door at the top"), t("Door on the right"), t("Door at the bottom"), t("Door on the left")];
  const door = (shown, index) => {
    const side = turnedDoors(shown, (4 - viewTurns(table, seat)) % 4);
    const toggle = () => {
      ghost.doors = SIDES.filter((other) => ghost.doors.includes(other) !== (other === side)).join("") || side;
      changed();
    };
    const picture = h(
      "svg.icon",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      h("path", { d: "M7 4H3v17h18V4h-4M12 14V2m-3 3 3-3 3 3", transform: `rotate(${index * 90} 12 12)` }),
    );
    return button(picture, toggle, { on: ghost.doors.includes(side), "aria-label": labels[index] });
  };
  return h(".row", { role: "group", "aria-label": t("Doors") }, t("Doors"), SIDES.map(door));
}

/** The empty cells round a hospital. `choose(spot, anyway)` is called for a legal one, or if the table insists. */
export function spotCells(table, spots, choose) {
  return spots.map((spot) => {
    const kind = spot.doors.length ? "lit" : spot.pending.length ? "maybe" : "closed";
    const n = spot.stations.length;
    const open = n ? tn("Lay it here, for {n} station", "Lay it here, for {n} stations", n) : t("Lay it here");
    return {
      at: spot.at,
      kind,
      label: kind === "closed" ? spot.refusal.message : open,
      text: kind !== "closed" && n > 0 && `+${n}`,
      run: () => (kind === "closed" ? table.refuse(spot.refusal, () => choose(spot, true)) : choose(spot, false)),
    };
  });
}
