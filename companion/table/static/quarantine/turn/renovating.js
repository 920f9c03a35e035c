// Renovate, step by step. After each step the server says what may come next.

import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { tileName, tilePicture } from "../board/art.js";
import { at, same } from "../board/compass.js";
import { begin, cancel, complete, prompt, unchanged, unless } from "../board/focus.js";
import { doorButtons } from "./doors.js";
import { land, spotCells, turn } from "./ghost.js";

/** @import { Spot } from "#views/quarantine" */
/** @import { Cell, Ghost, Table, Tile } from "../types" */

/** @param {Table} table @param {number} seat */
export async function startRenovating(table, seat, anyway = false) {
  /** @type {Cell[]} */
  const lift = [];
  /** @type {Ghost[]} */
  const ghosts = [];
  /** @type {string | undefined} */
  let inHand;
  const lay = () => ghosts.map(({ tile, at, doors }) => ({ tile, at, doors }));
  const ask = () => table.ask({ type: "renovation", seat, lift, lay: lay() });
  const first = await ask();
  if (!first) return;
  let steps = first;

  /** @param {string} [pick] */
  const refresh = async (pick) => {
    steps = (await ask()) ?? steps;
    const lifted = lift.map((cell) => at(table.view.players[seat].rooms, cell)?.tile);
    inHand = [pick, ...lifted].find((tile) => tile && steps.aside.includes(tile));
  };
  /** @param {Tile} room */
  const tapRoom = (room) => {
    const ghost = at(ghosts, room.at);
    if (ghost) return turn(table, ghost) && refresh(inHand);
    unless(table, at(steps.lifts, room.at)?.refusal, () => {
      if (!lift.some((cell) => same(cell, room.at))) lift.push(room.at);
      refresh(room.tile);
    });
  };
  /** @param {Spot} spot */
  const choose = (spot) => {
    if (inHand) ghosts.push(land(table, inHand, spot));
    inHand = undefined;
    refresh();
  };
  const back = () => {
    if (!ghosts.length) lift.pop();
    refresh(ghosts.pop()?.tile);
  };
  const finish = () => {
    const moved = { lift, lay: lay() };
    complete(table, table.view.light ? { do: "rebuild", seat, ...moved } : { do: "renovate", ...moved }, { anyway });
  };
  /** @param {Ghost} ghost */
  const doors = (ghost) =>
    doorButtons(table, seat, ghost.doors, (chosen) => {
      ghost.doors = chosen;
      refresh(inHand);
    });
  /** @param {string} tile */
  const hand = (tile) =>
    button(tilePicture(table, tile), () => (inHand = tile), {
      on: tile === inHand,
      class: "tile-button",
      "aria-label": tileName(table, tile),
      "data-tile": tile,
    });
  const advice = () => {
    if (inHand) {
      const isAnyDashed = steps.spots[inHand].some((spot) => !spot.doors.length && spot.pending.length);
      return [
        t("Tap a cell for {tile}, or lift another tile. What isn't laid is set aside.", {
          tile: tileName(table, inHand),
        }),
        isAnyDashed && ` ${t("A dashed cell needs another tile laid too.")}`,
      ];
    }
    if (!lift.length) return t("Tap a tile to lift it.");
    return steps.refusal?.message ?? t("Tap a laid tile to turn it, or lift another.");
  };

  /** @param {number} shown */
  const plan = (shown) =>
    shown !== seat
      ? {}
      : {
          rooms: steps.rooms.map((room) =>
            at(ghosts, room.at) ? { ...room, ...at(ghosts, room.at), turnable: true } : room,
          ),
          cells: inHand ? spotCells(table, steps.spots[inHand], choose) : [],
          lit: lift.length ? null : steps.lifts.filter((offer) => !offer.refusal).map((offer) => offer.at),
          chosen: ghosts.map((ghost) => ghost.at),
          tapRoom,
        };
  const dock = () =>
    prompt(
      t("Renovate"),
      advice(),
      lift.length > 0 && steps.aside.map(hand),
      ghosts.slice(-1).map(doors),
      lift.length > 0 && button(t("Step back"), back),
      cancel(table),
      button([icon("check"), t("Done")], finish, { primary: !steps.refusal, off: Boolean(steps.refusal) }),
    );
  const tiles = () => {
    const { rooms, aside } = table.view.players[seat];
    return [rooms.map((room) => [room.tile, room.at, room.doors]), aside];
  };
  begin(table, { plan, dock, isBuilding: true, holds: unchanged(tiles) }, seat);
}
