// Laying one tile: pick a cell, and turn the tile.

import { h } from "../../table/dom.js";
import { playerName } from "../../table/looks.js";
import { button, icon } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { tileName, tilePicture } from "../board/art.js";
import { at, same, turnedDoors, viewTurns } from "../board/compass.js";
import { begin, cancel, closing, complete, end, focus, look, prompt, unchanged } from "../board/focus.js";
import { showRoom } from "../board/room_info.js";
import { doorButtons } from "./doors.js";
import { fitting, isOpen, land, spotCells, turn } from "./ghost.js";

/** @import { Move, Spot } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { Cell, Ghost, Mode, Table } from "../types" */
/**
 * @typedef {{ at: Cell, doors: string }} Place
 * @typedef {object} Laying
 * @property {(seat: number, place: Place) => Move} [move] Without it, the tile is only tried.
 * @property {(seat: number) => Move} [aside] The move that sets it aside.
 * @property {boolean} [anySeat] Tapping a player takes the tile to their hospital.
 * @property {boolean} [isAnybodys] Every hospital offers its cells, and the one that is tapped says whose tile it is.
 * @property {() => unknown} [seatTapped]
 * @property {boolean} [free] Skip the placement rules.
 * @property {boolean} [anyway]
 * @property {boolean} [isSetup]
 * @property {(ghost: Ghost | null) => Child} [extras] More controls.
 * @property {(amend: () => unknown) => Child} [afterwards] Controls for a tile that was laid as it landed.
 * @property {Cell} [hides] Where the tile lies now.
 * @property {string} [title]
 */

/** @param {Table} table @param {string} tile @param {number} seat @param {Laying} laying */
export function startLaying(table, tile, seat, laying) {
  const { move, aside, anySeat, free, anyway, extras, hides, title, isSetup } = laying;
  const { anyDoors, rotations, tiles } = table.fixed;
  /** @type {Ghost | null} */
  let ghost = null;
  let insisted = false;
  const spots = (owner = seat) => {
    const all = table.view.players[owner].spots[tiles[tile].shape];
    return free ? all.map((spot) => ({ ...spot, pending: Object.keys(rotations) })) : all;
  };
  /** @param {Spot} spot @param {boolean} against */
  const choose = (spot, against) => {
    ghost = land(table, tile, spot);
    insisted = against;
    // Where the next thing would start at once, or the doors are yet to be tapped, the tile waits for "Lay it".
    if (move && !isSetup && !table.past && !anyDoors && !free) {
      layAtOnce(table, seat, ghost, (place) => move(seat, place), { ...laying, anyway: anyway || against });
    }
  };
  /** @param {number} owner */
  const claim = (owner) => {
    seat = owner;
    mode.showsAll = false;
    look(table, owner);
  };
  /** @param {number} owner */
  const cellsOf = (owner) =>
    spotCells(table, spots(owner), (spot, against) => {
      claim(owner);
      choose(spot, against);
    });
  /** @param {(seat: number) => Move} moveOf */
  const setAside = (moveOf) => {
    const by = (/** @type {number} */ owner) => complete(table, moveOf(owner), { anyway });
    if (!mode.showsAll) return by(seat);
    /** @param {number} owner */
    const name = (owner) =>
      button(
        playerName(table, owner),
        closing(table, () => {
          claim(owner);
          by(owner);
        }),
      );
    table.open(t("Who sets it aside?"), () => h(".row.holders", [...table.players.keys()].map(name)));
  };
  const advice = () => {
    if (mode.showsAll) return [t("Tap a lit cell in the hospital that gets it.")];
    if (!ghost) {
      const where = spots().some(isOpen) ? t("Tap a lit cell.") : t("It fits nowhere.");
      return [where, anySeat && t("Tap a player for another hospital.")];
    }
    const n = at(spots(), ghost.at)?.stations.length;
    const fits = ghost.fits.includes(ghost.doors);
    const misfit = at(spots(), ghost.at)?.refusal?.message ?? t("Not with these doors: none leads to the lobby.");
    return [
      !fits && h("b.misfit", misfit),
      t("Tap the tile to turn it."),
      anyDoors && t("Set the doors to match your tile."),
      fits && !!n && tn("It completes {n} station.", "It completes {n} stations.", n),
    ];
  };
  /** @param {Ghost} landed */
  const layButton = ({ at, doors }) =>
    move &&
    button(
      [icon("check"), t("Lay it")],
      () => complete(table, move(seat, { at, doors }), { anyway: anyway || insisted }),
      {
        primary: true,
      },
    );
  // If any of these changes, the tile has been dealt with in another way.
  const copies = () => {
    const { rooms, aside, unlaid } = table.view.players[seat];
    const laid = rooms.filter((room) => room.tile === tile).map((room) => room.at);
    return [laid, aside.filter((spare) => spare === tile), unlaid];
  };
  /** @type {Mode} */
  const mode = {
    tile,
    isSetup,
    showsAll: laying.isAnybodys,
    isBuilding: Boolean(move),
    holds: move && !anySeat ? unchanged(copies) : undefined,
    seatTapped(other) {
      if (anySeat) [seat, ghost] = [other, null];
      laying.seatTapped?.();
    },
    plan(shown) {
      if (mode.showsAll) return { cells: cellsOf(shown), tapRoom: (room) => showRoom(table, shown, room) };
      if (shown !== seat) return {};
      const rooms = table.view.players[seat].rooms.filter((room) => !same(hides, room.at));
      return {
        rooms: ghost ? [...rooms, { ...ghost, turnable: true }] : rooms,
        cells: spotCells(table, spots(), choose).filter((cell) => !same(ghost?.at, cell.at)),
        chosen: ghost ? [ghost.at] : [],
        stations: ghost?.fits.includes(ghost.doors) ? at(spots(), ghost.at)?.stations : [],
        tapRoom: (room) => (ghost && room.turnable ? turn(table, ghost) : showRoom(table, seat, room)),
      };
    },
    dock: () => [
      !isSetup && tilePicture(table, tile),
      prompt(
        title ?? tileName(table, tile),
        [tiles[tile].special && tiles[tile].text, ...advice()].map((sentence) => sentence && [sentence, " "]),
        extras?.(ghost),
        ghost && doorButtons(table, seat, ghost.doors, (doors) => ghost && Object.assign(ghost, { doors })),
        aside && button(t("Set aside"), () => setAside(aside)),
        move ? !isSetup && cancel(table) : button(t("Done"), () => end(table), { primary: true }),
        ghost && layButton(ghost),
      ),
    ],
  };
  begin(table, mode, seat);
}

/**
 * The tile is laid as it lands, and each turn of it amends that move.
 * @param {Table} table @param {number} seat @param {Ghost} ghost @param {(place: Place) => Move} move @param {Laying} laying
 */
function layAtOnce(table, seat, ghost, move, { anyway, afterwards }) {
  /** @type {string | number | undefined} */
  let amend;
  const send = async () => {
    const answer = table.play(move({ at: ghost.at, doors: ghost.doors }), { anyway, amend });
    amend = table.latest.id;
    const { step } = table.ui;
    if (!(await answer).ok) return table.ui.mode === mode && end(table);
    // A move that is allowed anyway clears what was half chosen.
    if (table.ui.mode === undefined) Object.assign(table.ui, { mode, step });
  };
  const ways = [...new Set(fitting(table, ghost))];
  /** @param {string} doors @param {number} index */
  const way = (doors, index) =>
    button(
      tilePicture(table, ghost.tile, turnedDoors(doors, viewTurns(table, seat))),
      () => doors !== ghost.doors && Object.assign(ghost, { doors }) && send(),
      {
        on: doors === ghost.doors,
        class: "tile-button",
        "aria-label": t("Way round: {n}", { n: index + 1 }),
        "data-way": doors,
      },
    );
  /** @type {Mode} */
  const mode = {
    holds: () => table.pending.length > 0 || at(table.view.players[seat].rooms, ghost.at)?.tile === ghost.tile,
    // In light tracking the next tap on this tile may be meant to quarantine it.
    hint: () => [
      h("strong", t("Tap the tile to turn it.")),
      afterwards?.(send),
      table.view.light && [ways.length > 2 && ways.map(way), button(t("Done"), () => end(table))],
    ],
    seatTapped() {
      table.ui.mode = null;
    },
    plan(shown) {
      if (shown !== seat) return {};
      const others = table.view.players[seat].rooms.filter((room) => !same(room.at, ghost.at));
      const turnRoom = () => turn(table, ghost) && send();
      return { rooms: [...others, { ...ghost, turnable: true }], chosen: [ghost.at], turnRoom };
    },
  };
  begin(table, mode);
  send();
}

/** @param {Table} table @param {string} tile @param {number} seat */
export function trySomewhere(table, tile, seat) {
  table.close();
  startLaying(table, tile, seat, {
    anySeat: true,
    title: t("Trying {tile}. No move is made.", { tile: tileName(table, tile) }),
  });
}

/** @param {Table} table */
export const tryAnyTile = (table) =>
  chooseTile(
    table,
    t("Can this go here?"),
    Object.keys(table.fixed.tiles),
    (tile) => trySomewhere(table, tile, focus(table)),
    true,
  );

/** @param {Table} table @param {{ tile: string }} stack */
export const tryStack = (table, { tile }) => trySomewhere(table, tile, focus(table));

/** @param {Table} table @param {string} tile */
export const tryButton = (table, tile) => button(t("Can this go here?"), () => trySomewhere(table, tile, focus(table)));

/** @param {Table} table @param {string} title @param {string[]} tiles @param {(tile: string) => unknown} choose */
export function chooseTile(table, title, tiles, choose, isTrial = false) {
  // A starting room has the same name as the market's room of its colour.
  /** @param {string} tile */
  const name = (tile) =>
    h("span", tileName(table, tile), table.fixed.tiles[tile].starting && h("small.faint", t("Starting room")));
  /** @param {string} tile */
  const option = (tile) =>
    button([tilePicture(table, tile), name(tile)], () => {
      table.close();
      choose(tile);
    });
  table.open(title, () => h(".tile-choice", tiles.map(option)), { wide: true, lasting: isTrial });
}

/** A starting room or a set-aside tile. @param {Table} table @param {string} tile @param {number} seat @param {Laying} [options] */
export function layOwn(table, tile, seat, options) {
  /** @type {Laying["move"]} */
  const move = (_, place) =>
    table.view.light ? { do: "build", seat, tile, ...place } : { do: "place", tile, ...place };
  startLaying(table, tile, seat, { move, ...options });
}
