// Quarantine's table.

import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { confirm } from "../table/widgets.js";
import { t } from "../table/words.js";
import { sprites } from "./art.js";
import { correctStack, startCorrecting } from "./correcting.js";
import { dock } from "./dock.js";
import { focus, play } from "./focus.js";
import { chooseTile, startSetup, trySomewhere } from "./laying.js";
import { market, tapStack } from "./market.js";
import { plan } from "./plan.js";
import { seats, stage } from "./seats.js";

export function render(table) {
  table.kept.hidesScores = recall("hide-scores", false);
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

/** Correcting and set-up go on from one move to the next. */
function resumeMode(table) {
  const { view } = table;
  const seat = view.light ? focus(table) : view.seat;
  if (table.kept.correcting) startCorrecting(table);
  else if ((view.light || view.phase === "setup") && view.players[seat].unlaid.length) {
    startSetup(table, seat, () => startCorrecting(table));
  }
}

export function menu(table) {
  const { light } = table.view;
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
      label: table.kept.hidesScores ? t("Show the scores") : t("Hide the scores"),
      run: () => remember("hide-scores", !table.kept.hidesScores),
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

export function keepsake(table) {
  const { view } = table;
  const hospital = (player, seat) =>
    h("figure", plan(table, seat, { rooms: player.rooms }), h("figcaption.clip", table.players[seat]));
  return h(".quarantine-keepsake", sprites(table), view.players.map(hospital));
}
