// Taking grey cubes off tiles: Decontaminate and Pathology.

import { h } from "../../table/dom.js";
import { button, icon } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { roomIcon, tileName, tilePicture } from "../board/art.js";
import { same, turnedDoors, viewTurns } from "../board/compass.js";
import { begin, cancel, complete, end, focus, prompt } from "../board/focus.js";

/** @import { Area } from "#views/quarantine" */
/** @import { FullTable, Mode, Target, Tile } from "../types" */

const MOST_BUTTONS = 3;

/** @param {FullTable} table @param {number} seat */
const quarantined = (table, seat) => table.view.players[seat].rooms.filter((room) => room.quarantined);
/** @param {FullTable} table */
const hasQuarantine = (table) => table.players.some((_, seat) => quarantined(table, seat).length);

// With a Lab, the cube is kept unless the player says otherwise.
/** @param {FullTable} table */
const keeps = (table) => table.view.mayKeepGrey && !table.ui.discards;

/** @param {FullTable} table */
function keepButton(table) {
  const { mayKeepGrey, players, seat } = table.view;
  const toggle = () => {
    table.ui.discards = !table.ui.discards;
  };
  return (
    mayKeepGrey && button([roomIcon(players[seat].abilities.lab), t("Keep the cube")], toggle, { on: keeps(table) })
  );
}

/** @param {FullTable} table */
function nearest(table) {
  const seats = [focus(table), table.view.seat, ...table.players.keys()];
  return seats.find((seat) => quarantined(table, seat).length);
}

/** @param {FullTable} table @param {number} seat @param {Tile} room */
export const decontaminate = (table, seat, room) =>
  table.play({ do: "decontaminate", hospital: seat, at: room.at, keep: keeps(table) });

/** One tap cleans a tile that is shown on a button, the likeliest first. The last button picks any. @param {FullTable} table */
export function cleaningButtons(table) {
  const { seat, toClean, refusals } = table.view;
  const own = quarantined(table, seat).sort((a, b) => Number(same(toClean, b.at)) - Number(same(toClean, a.at)));
  const off = Boolean(refusals.action) || !hasQuarantine(table);
  const isCleaning = Boolean(table.ui.mode?.isCleaning);
  /** @param {Tile} room @param {number} index */
  const option = (room, index) => {
    const clean = () => {
      end(table);
      decontaminate(table, seat, room);
    };
    const doors = turnedDoors(room.doors, viewTurns(table, seat));
    return button([tilePicture(table, room.tile, doors), index === 0 && t("Decontaminate")], clean, {
      key: `${index} ${room.at}`,
      class: index ? "other-tile" : "plain",
      off,
      "aria-label": t("Decontaminate: {tile}", { tile: tileName(table, room.tile) }),
      "data-clean": room.at.join(),
    });
  };
  return h(
    ".split.cleaning",
    own.length
      ? own.slice(0, MOST_BUTTONS).map(option)
      : button([icon("spray"), t("Decontaminate")], () => toggleCleaning(table), { off }),
    button("…", () => toggleCleaning(table), {
      key: isCleaning ? "stop" : "start",
      off,
      on: isCleaning,
      "aria-label": t("Choose a tile to clean"),
    }),
  );
}

/** Stays on while there is more to clean, and leaves the other buttons in reach. @param {FullTable} table */
function toggleCleaning(table) {
  if (table.ui.mode?.isCleaning) return end(table);
  if (!hasQuarantine(table)) return table.say(t("No tile is quarantined."));
  /** @param {number} seat @returns {(room: Tile) => unknown} */
  const tapRoom = (seat) => async (room) => {
    const { ok } = await decontaminate(table, seat, room);
    if (ok && table.ui.mode === mode && (!quarantined(table, seat).length || table.view.refusals.action)) end(table);
  };
  /** @type {Mode} */
  const mode = {
    isCleaning: true,
    plan: (seat) => ({ lit: quarantined(table, seat).map((room) => room.at), tapRoom: tapRoom(seat) }),
    hint: () => [h("strong", t("Tap a lit tile to clean it.")), keepButton(table)],
  };
  begin(table, mode, nearest(table));
}

/** @param {FullTable} table @param {string} tile @param {boolean} anyway */
export function startPathology(table, tile, anyway) {
  if (!hasQuarantine(table)) return table.say(t("No tile is quarantined."));
  const advice = t("Tap the middle of a 2×2 area. Each number is the cubes it removes.");
  /** @param {number} seat @returns {(area: Area) => Target} */
  const area =
    (seat) =>
    ({ at: corner, cleans }) => ({
      at: corner,
      kind: "lit",
      text: cleans,
      label: tn("Clean {n} tile", "Clean {n} tiles", cleans),
      run: () => complete(table, { do: "pathology", hospital: seat, at: corner, keep: keeps(table) }, { anyway }),
    });
  /** @type {Mode} */
  const mode = {
    plan: (seat) => ({ corners: table.view.players[seat].areas.map(area(seat)), tapRoom: () => table.say(advice) }),
    dock: () => prompt(tileName(table, tile), advice, keepButton(table), cancel(table)),
  };
  begin(table, mode, nearest(table));
}
