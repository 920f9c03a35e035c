// Quarantine's table.

import { catchUpEntry, resumePhoto } from "../photo/entrances.js";
import { h } from "../table/dom.js";
import { remember } from "../table/memory.js";
import { grouped } from "../table/menu.js";
import { t } from "../table/words.js";
import { bagMenu, bagOnly } from "./bag/bag_only.js";
import { oddsEntry } from "./bag/drawing.js";
import { emptyBagEntry } from "./bag/ending.js";
import { sprites } from "./board/art.js";
import { dock } from "./board/dock.js";
import { focus, isFull } from "./board/focus.js";
import { hidesScores } from "./board/holdings.js";
import { market } from "./board/market.js";
import { plan } from "./board/plan.js";
import { hospitals, seats, stage } from "./board/seats.js";
import { followComputer } from "./computer/computer.js";
import { hintsEntry } from "./computer/hints.js";
import { reviewButton } from "./computer/review.js";
import { paceEntry } from "./computer/steps.js";

import { roleChoice, roleOf } from "./devices/devices.js";
import { isOnlooker } from "./devices/own_seat.js";
import { board, boardBar } from "./devices/shared_board.js";
import { openDraft, openJoin } from "./join/draft.js";
import { joinBar, joinForm } from "./join/join.js";
import { waysEntry } from "./join/ways.js";
import { correctStack, startCorrecting } from "./turn/correcting.js";
import { learnDoors } from "./turn/doors.js";
import { dragLayer } from "./turn/drag.js";
import { tryAnyTile, tryStack } from "./turn/laying.js";
import { startSetup } from "./turn/starting.js";
import { tapStack } from "./turn/trading.js";

export { showRules } from "../learn/dialog.js";
export { headline } from "./board/headline.js";
export { scene } from "./board/scene.js";
export { controlsFor } from "./pointing.js";

/** @import { Table } from "./types" */

/** @param {Table} table */
export function render(table) {
  learnDoors(table);
  resumePhoto(table);
  const role = roleOf(table);
  if (role === null) return roleChoice(table);
  const draft = openDraft(table);
  if (draft) return joinForm(table, draft);
  if (table.view.bagTurn?.isBagOnly) return bagOnly(table, table.view.bagTurn);
  if (table.ui.mode?.holds?.() === false) table.ui.mode = null;
  followComputer(table);
  if (role === "board") return board(table);
  if (!table.ui.mode && !isOnlooker(table)) resumeMode(table);
  const showsAll = table.ui.mode?.showsAll;
  return h(
    ".quarantine.felt",
    { class: { "shows-all": showsAll, building: table.ui.mode?.isBuilding && table.ui.mode.dock } },
    sprites(table),
    seats(table),
    !showsAll && stage(table),
    market(table, table.kept.correcting ? correctStack : isOnlooker(table) ? tryStack : tapStack),
    showsAll && hospitals(table),
    dock(table),
    dragLayer(),
  );
}

/** @param {Table} table */
export const bar = (table) => (roleOf(table) === "board" ? boardBar(table) : openDraft(table) && joinBar(table));

/** Only a move in full tracking belongs to the turn. A trial, a correction and joining outlast it. @param {Table} table */
export function basis(table) {
  if (openDraft(table) || roleOf(table) === null) return "form";
  const { view, state, ui, kept } = table;
  const isInTurn = isFull(table) && !kept.correcting && !isOnlooker(table);
  return [view.bagTurn?.isBagOnly, isInTurn && state.turn, ui.mode?.holds?.(), ui.mode?.isHint && state.head];
}

/** @param {Table} table */
export function isChoosing(table) {
  const { dock, isSetup, isComputers } = table.ui.mode ?? {};
  return dock && !isSetup && !isComputers && !isOnlooker(table);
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
  if (kept.settingUp !== null) startSetup(table, seat, () => openJoin(table, view.light ? "light" : "full"));
}

export { roleChoice };

/** @param {Table} table */
export function menu(table) {
  const { light, bagTurn } = table.view;
  if (bagTurn?.isBagOnly) return bagMenu(table, bagTurn);
  return [
    ...grouped("play", { label: t("Can this go here?"), run: () => tryAnyTile(table) }),
    ...grouped(
      "mend",
      { label: t("Correct the table"), run: () => startCorrecting(table) },
      catchUpEntry(table, focus(table)),
    ),
    ...grouped(
      "device",
      !light && {
        label: hidesScores() ? t("Show the scores") : t("Hide the scores"),
        run: () => remember("hide-scores", !hidesScores()),
      },
      oddsEntry(),
      hintsEntry(table),
      paceEntry(table),
      (light || !table.state.computer) && waysEntry(table),
    ),
    emptyBagEntry(table),
  ];
}

/** @param {Table} table */
export function keepsake(table) {
  const { view } = table;
  if (view.bagTurn?.isBagOnly) return null;
  const hospitals = view.players.map(({ rooms }, seat) => plan(table, seat, { rooms }));
  return { sprites: sprites(table), hospitals, review: reviewButton(table) };
}
