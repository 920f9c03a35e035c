// Quarantine's table.

import { h } from "../table/dom.js";
import { remember } from "../table/memory.js";
import { confirm } from "../table/widgets.js";
import { t } from "../table/words.js";
import { sprites } from "./art.js";
import { correctStack, startCorrecting } from "./correcting.js";
import { dock } from "./dock.js";
import { learnDoors } from "./doors.js";
import { focus, isFull, play } from "./focus.js";
import { chooseTile, trySomewhere } from "./laying.js";
import { market } from "./market.js";
import { plan } from "./plan.js";
import { hidesScores, seats, stage } from "./seats.js";
import { startSetup } from "./starting.js";
import { tapStack } from "./trading.js";

/** @import { Hospital, Move } from "#views/quarantine" */
/** @import { Table } from "./types" */

/** @param {Table} table */
export function render(table) {
  learnDoors(table);
  if (!table.ui.mode) resumeMode(table);
  return h(
    ".quarantine",
    sprites(table),
    seats(table),
    stage(table),
    market(table, table.kept.correcting ? correctStack : tapStack),
    dock(table),
  );
}

/** Correcting and set-up go on from one move to the next. @param {Table} table */
function resumeMode(table) {
  const { view, kept } = table;
  if (kept.correcting) return startCorrecting(table);
  if (isFull(table) && table.view.phase !== "setup") return;
  // With no turns to pass on, the next player who has rooms to lay is asked.
  if (kept.settingUp === focus(table) && !view.players[kept.settingUp].unlaid.length) kept.focus = null;
  const seat = isFull(table) ? table.view.seat : focus(table);
  kept.settingUp = view.players[seat].unlaid.length ? seat : null;
  if (kept.settingUp !== null) startSetup(table, seat, () => startCorrecting(table));
}

/** @param {Table} table */
export function menu(table) {
  const { light } = table.view;
  /** @param {string} question @param {string} detail @param {string} answer @param {Move} move */
  const ask = (question, detail, answer, move) => () =>
    confirm(table, question, detail, [answer, () => play(table, move)]);
  const tryTile = () =>
    chooseTile(table, t("Can this go here?"), Object.keys(table.fixed.tiles), (tile) =>
      trySomewhere(table, tile, focus(table)),
    );
  return [
    { label: t("Correct the table"), run: () => startCorrecting(table) },
    { label: t("Can this go here?"), run: tryTile },
    !light && {
      label: hidesScores() ? t("Show the scores") : t("Hide the scores"),
      run: () => remember("hide-scores", !hidesScores()),
    },
    !light && {
      label: t("Switch to light tracking"),
      run: ask(
        t("Switch to light tracking?"),
        t("The market and the hospitals stay. Turns, lines, patients and own cubes are no longer tracked."),
        t("Switch"),
        { do: "go-light" },
      ),
    },
    { label: t("The bag is empty"), run: () => play(table, { do: "empty-bag" }) },
  ];
}

/** @param {Table} table */
export function keepsake(table) {
  const { view } = table;
  /** @param {Hospital} player @param {number} seat */
  const hospital = (player, seat) =>
    h("figure", plan(table, seat, { rooms: player.rooms }), h("figcaption.clip", table.players[seat]));
  return h(".quarantine-keepsake", sprites(table), view.players.map(hospital));
}
