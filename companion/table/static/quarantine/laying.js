// Laying one tile: pick a cell, and turn the tile.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { tileName, tilePicture } from "./art.js";
import { ANY_DOORS, at, same } from "./compass.js";
import { begin, cancel, complete, end, look, play, prompt } from "./focus.js";
import { doorButtons, land, learnDoors, spotCells, turn } from "./ghost.js";
import { plan } from "./plan.js";
import { showRoom } from "./reading.js";

/**
 * `move(seat, place)` makes the move, and without it the tile is only tried. With `anySeat`, tapping a player
 * takes the tile to their hospital. `free` skips the placement rules. `extras()` adds controls.
 */
export function startLaying(table, tile, seat, { move, anySeat, aside, free, anyway, extras, hides, title, isSetup }) {
  let ghost = null;
  let insisted = false;
  const spots = () => {
    const all = table.view.players[seat].spots[table.fixed.tiles[tile].shape];
    return free ? all.map((spot) => ({ ...spot, pending: ANY_DOORS })) : all;
  };
  const send = async (place) => {
    const laid = ghost;
    if (await complete(table, move(seat, place), { anyway: anyway || insisted })) laid && learnDoors(table, laid);
  };
  const choose = (spot, against) => {
    ghost = land(table, tile, spot);
    insisted = against;
    // Where the next thing would start at once, or the doors are yet to be tapped, the tile waits for "Lay it".
    if (move && !isSetup && !table.past && !table.fixed.anyDoors && !free) {
      layAtOnce(table, seat, ghost, (place) => move(seat, place), insisted);
    }
  };
  const mode = {
    tile,
    seatTapped(other) {
      if (anySeat) [seat, ghost] = [other, null];
    },
    plan(shown) {
      if (shown !== seat) return {};
      const rooms = table.view.players[seat].rooms.filter((room) => !same(hides, room.at));
      return {
        rooms: ghost ? [...rooms, { ...ghost, turnable: true }] : rooms,
        cells: spotCells(table, spots(), choose).filter((cell) => !same(ghost?.at, cell.at)),
        chosen: ghost ? [ghost.at] : [],
        stations: ghost ? at(spots(), ghost.at)?.stations : [],
        tapRoom: (room) => (room.turnable ? turn(table, ghost) : showRoom(table, seat, room)),
      };
    },
    dock() {
      const n = ghost && at(spots(), ghost.at)?.stations.length;
      const landed = [
        t("Tap the tile to turn it."),
        table.fixed.anyDoors && t("Set the doors to match your tile."),
        n > 0 && tn("It completes {n} station.", "It completes {n} stations.", n),
      ];
      const waiting = [
        spots().some((spot) => spot.doors.length || spot.pending.length) ? t("Tap a lit cell.") : t("It fits nowhere."),
        anySeat && t("Tap a player for another hospital."),
      ];
      return prompt(
        title ?? `${tileName(table, tile)}: ${table.fixed.tiles[tile].text}`,
        (ghost ? landed : waiting).filter(Boolean).join(" "),
        extras?.(ghost),
        doorButtons(table, seat, ghost),
        aside && button(t("Set aside"), () => send({})),
        move ? !isSetup && cancel(table) : button(t("Done"), () => end(table), { primary: true }),
        move &&
          ghost &&
          button([icon("check"), t("Lay it")], () => send({ at: ghost.at, doors: ghost.doors }), { primary: true }),
      );
    },
  };
  begin(table, mode, seat);
}

/** The tile is laid as it lands. Turning it shows at once, and amends the move as soon as that is stored. */
function layAtOnce(table, seat, ghost, move, anyway) {
  const send = async (amend) => {
    const { ok } = await table.play(move({ at: ghost.at, doors: ghost.doors }), { anyway, amend });
    if (!ok && table.ui.mode === mode) end(table);
    return ok && table.state.head;
  };
  let isAmendWaiting = false;
  const turnRoom = () => {
    if (!turn(table, ghost) || isAmendWaiting) return;
    isAmendWaiting = true;
    stored = stored.then((node) => {
      isAmendWaiting = false;
      return node && send(node);
    });
  };
  const mode = {
    // In light tracking the next tap on this tile may be meant to quarantine it.
    hint: () => [h("strong", t("Tap the tile to turn it.")), table.view.light && button(t("Done"), () => end(table))],
    seatTapped: () => (table.ui.mode = null),
    plan(shown) {
      if (shown !== seat) return {};
      const others = table.view.players[seat].rooms.filter((room) => !same(room.at, ghost.at));
      return { rooms: [...others, { ...ghost, turnable: true }], chosen: [ghost.at], turnRoom };
    },
  };
  begin(table, mode);
  let stored = send();
}

export function trySomewhere(table, tile, seat) {
  table.close();
  startLaying(table, tile, seat, {
    anySeat: true,
    title: t("Trying {tile}. No move is made.", { tile: tileName(table, tile) }),
  });
}

export function chooseTile(table, title, tiles, choose) {
  // A starting room has the same name as the market's room of its colour.
  const name = (tile) =>
    h("span", tileName(table, tile), table.fixed.tiles[tile].starting && h("small.faint", t("Starting room")));
  const option = (tile) =>
    button([tilePicture(table, tile), name(tile)], () => {
      table.close();
      choose(tile);
    });
  table.open(title, () => h(".tile-choice", tiles.map(option)), { wide: true });
}

/** A starting room or a set-aside tile. */
export function layOwn(table, tile, seat, options) {
  const move = (_, place) =>
    table.view.light ? { do: "build", seat, tile, ...place } : { do: "place", tile, ...place };
  startLaying(table, tile, seat, { move, ...options });
}

export function startSetup(table, seat, underWay, tile = table.view.players[seat].unlaid[0]) {
  const { unlaid, deadEnd } = table.view.players[seat];
  const isBare = unlaid.length === 4;
  const takeLayout = async ({ lay }) => {
    if (!table.view.light) return complete(table, { do: "layout", lay });
    const { ok } = await play(table, { do: "layout", lay, seat });
    if (ok)
      look(
        table,
        Math.max(
          0,
          table.view.players.findIndex((player) => player.unlaid.length),
        ),
      );
    end(table);
  };
  const ready = (layout) => {
    const rooms = [{ tile: "lobby", at: [0, 0], doors: "NESW" }, ...layout.lay];
    return button([plan(table, seat, { rooms }), h("small", layout.name)], () => takeLayout(layout), {
      class: "layout",
    });
  };
  const room = (other) =>
    button(tilePicture(table, other), () => startSetup(table, seat, underWay, other), {
      on: other === tile,
      class: "tile-button",
      "aria-label": tileName(table, other),
    });
  const name = table.players[seat];
  layOwn(table, tile, seat, {
    isSetup: true,
    title: deadEnd
      ? t("No place is left for a starting room. Undo, and lay the last one another way.")
      : isBare && table.fixed.layouts.length
        ? t("{name}: take a ready layout, or lay your own", { name })
        : t("{name}: lay the starting rooms", { name }),
    extras: (ghost) => [
      unlaid.map(room),
      isBare && !ghost && table.fixed.layouts.length > 0 && h(".layouts", table.fixed.layouts.map(ready)),
      isBare && !ghost && seat === 0 && button(t("Already under way?"), underWay, { class: "aside-note" }),
    ],
  });
  table.ui.mode.seatTapped = () => table.view.light && end(table);
}
