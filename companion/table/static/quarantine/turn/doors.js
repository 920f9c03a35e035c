// The doors of the published game's tiles, which its owners tap in.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { SIDES, turnedDoors, viewTurns } from "../board/compass.js";

/** @import { Table } from "../types" */

/** @param {Table} table @param {string} tile */
export function ownDoors({ fixed, notes }, tile) {
  return fixed.anyDoors && fixed.rotations[notes[tile]] ? notes[tile] : fixed.tiles[tile].doors;
}

/** Learn from each tile that is new to the position, whichever move or device put it there. @param {Table} table */
export function learnDoors(table) {
  const { fixed, kept, notes } = table;
  if (!fixed.anyDoors || table.past) return;
  const rooms = table.view.players.flatMap((player, seat) =>
    player.rooms.map((room) => ({ ...room, id: [seat, room.at, room.tile, room.doors].join() })),
  );
  for (const { id, tile, doors } of rooms) {
    // What lay there when the game was opened may be older than the notes.
    const isNews = kept.laid ? !kept.laid.has(id) : !notes[tile];
    if (isNews && tile !== "lobby" && !fixed.rotations[doors].includes(notes[tile])) table.note(tile, doors);
  }
  kept.laid = new Set(rooms.map(({ id }) => id));
}

/** @param {Table} table @param {number} seat @param {string} doors @param {(doors: string) => unknown} change */
export function doorButtons(table, seat, doors, change) {
  if (!table.fixed.anyDoors) return "";
  const labels = [t("Door at the top"), t("Door on the right"), t("Door at the bottom"), t("Door on the left")];
  const buttons = SIDES.map((shown, index) => {
    const side = turnedDoors(shown, (4 - viewTurns(table, seat)) % 4);
    const toggle = () => change(SIDES.filter((other) => doors.includes(other) !== (other === side)).join("") || side);
    const picture = h(
      "svg.icon",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      h("path", { d: "M7 4H3v17h18V4h-4M12 14V2m-3 3 3-3 3 3", transform: `rotate(${index * 90} 12 12)` }),
    );
    return button(picture, toggle, { on: doors.includes(side), "aria-label": labels[index] });
  });
  return h(".row", { role: "group", "aria-label": t("Doors") }, t("Doors"), buttons);
}
