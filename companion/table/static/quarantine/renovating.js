// Renovate, step by step. After each step the server says what may come next.

import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { tileName, tilePicture } from "./art.js";
import { at } from "./compass.js";
import { begin, cancel, complete, prompt } from "./focus.js";
import { doorButtons, land, learnDoors, spotCells, turn } from "./ghost.js";

export async function startRenovating(table, seat, anyway = false) {
  const lift = [];
  const ghosts = [];
  let steps, inHand;
  const lay = () => ghosts.map(({ tile, at, doors }) => ({ tile, at, doors }));
  const refresh = async (pick) => {
    steps = (await table.ask({ type: "renovation", seat, lift, lay: lay() })) ?? steps;
    const lifted = lift.map((cell) => at(table.view.players[seat].rooms, cell).tile);
    inHand = [pick, ...lifted].find((tile) => steps?.aside.includes(tile));
  };
  const take = (room) => {
    if (lift.some((cell) => at([room], cell))) return;
    lift.push(room.at);
    refresh(room.tile);
  };
  const tapRoom = (room) => {
    const ghost = at(ghosts, room.at);
    if (ghost) return turn(table, ghost) && refresh(inHand);
    const refusal = at(steps.lifts, room.at)?.refusal;
    refusal ? table.refuse(refusal, () => take(room)) : take(room);
  };
  const choose = (spot) => {
    if (!inHand) return;
    ghosts.push(land(table, inHand, spot));
    inHand = null;
    refresh();
  };
  const back = () => refresh(ghosts.length ? ghosts.pop().tile : void lift.pop());
  const finish = async () => {
    const move = table.view.light ? { do: "rebuild", seat } : { do: "renovate" };
    if (await complete(table, { ...move, lift, lay: lay() }, { anyway }))
      ghosts.forEach((ghost) => learnDoors(table, ghost));
  };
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

  await refresh();
  if (!steps) return;
  const plan = (shown) =>
    shown !== seat
      ? {}
      : {
          rooms: steps.rooms.map((room) => (at(ghosts, room.at) ? { ...at(ghosts, room.at), turnable: true } : room)),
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
      doorButtons(table, seat, ghosts.at(-1), () => refresh(inHand)),
      lift.length > 0 && button(t("Step back"), back),
      cancel(table),
      button([icon("check"), t("Done")], finish, { primary: !steps.refusal, off: Boolean(steps.refusal) }),
    );
  begin(table, { plan, dock }, seat);
}
