// The buttons along the bottom.

import { h } from "../../table/dom.js";
import { button, confirm, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { bagRow } from "../bag/bag_turns.js";
import { bag, turnsEnded } from "../bag/drawing.js";
import { stepsButton } from "../computer/steps.js";
import { isOnlooker, waitingRow } from "../devices/own_seat.js";
import { cleaningButtons } from "../turn/cleaning.js";
import { isDragging } from "../turn/drag.js";
import { forecast } from "../turn/forecast.js";
import { lastDraw } from "../turn/hand.js";
import { chooseBeds, reorder } from "../turn/patients.js";
import { startRenovating } from "../turn/renovating.js";
import { cube, marker, PATIENTS } from "./art.js";
import { dueContracts } from "./callouts.js";
import { end, focus, isFull, play, showHospital, stepKey, unless } from "./focus.js";

/** @import { Child } from "../../table/types" */
/** @import { Answer } from "../../table/widgets.js" */
/** @import { Colour, FullTable, Table } from "../types" */

/** @param {Table} table */
export function dock(table) {
  const { mode } = table.ui;
  const hint = mode?.hint?.();
  const ownRows = () => (isFull(table) ? turnRows(table, hint) : lightRows(table, hint));
  const usual = () => (isOnlooker(table) ? waitingRow(table) : ownRows());
  return h(
    "section.dock.paper",
    { "aria-label": t("What to do") },
    (!mode?.dock || isDragging()) && h(".usual", { hidden: Boolean(mode?.dock) }, usual()),
    mode?.dock && h(".asking", { key: stepKey(table) }, mode.dock()),
  );
}

/** @param {Table} table @param {Child} hint */
function lightRows(table, hint) {
  return [
    table.view.bagTurn && bagRow(table, table.view.bagTurn, hint),
    h(
      ".actions",
      h("span.grow.faint", t("Tap a stack to price it or take from it. Tap a tile to mark it quarantined or clean.")),
      button([icon("hammer"), t("Renovate")], () => startRenovating(table, focus(table))),
      button(t("Finish and score"), () => play(table, { do: "finish" }), { primary: true }),
    ),
  ];
}

/** @param {FullTable} table @param {Child} hint */
function turnRows(table, hint) {
  const { view } = table;
  const { refusals } = view;
  const spent = Boolean(refusals.action);
  const admit = () => {
    end(table);
    table.wish({ do: "admit" });
  };
  /** @param {Colour} colour */
  const cure = (colour) =>
    button(
      [cube(colour), view.cures[colour] > 0 && h("b", view.cures[colour])],
      () => play(table, { do: "cure", colour }),
      {
        off: spent || !view.cures[colour],
        "aria-label": t("Cure: {colour}", { colour: table.fixed.colours[colour] }),
        "data-cure": colour,
      },
    );
  return [
    h(".draws", bag(table), h(".after", hint ?? stepsButton(table) ?? lastDraw(table))),
    h(
      ".actions.of-turn",
      h(
        ".split.admitting",
        button([icon("bed"), t("Admit"), view.admits > 0 && h("b", view.admits)], admit, {
          off: refusals.admit,
          "aria-label": t("Admit"),
          "data-admit": true,
        }),
        button("…", () => unless(table, refusals.admit, (anyway) => chooseBeds(table, anyway)), {
          off: refusals.admit,
          "aria-label": t("Choose the beds"),
        }),
      ),
      h(".cures", h("span", t("Cure")), PATIENTS.map(cure)),
      cleaningButtons(table),
      button([icon("swap"), t("Reorder")], () => unless(table, refusals.reorder, (anyway) => reorder(table, anyway)), {
        off: refusals.reorder,
      }),
      button([marker(), t("Marker")], () => play(table, { do: "take-marker" }), {
        off: refusals.marker,
        class: "take-marker",
      }),
      button(
        [icon("hammer"), t("Renovate")],
        () => unless(table, refusals.renovate, (anyway) => startRenovating(table, view.seat, anyway)),
        { off: refusals.renovate },
      ),
      endTurnButton(table),
    ),
  ];
}

/** @param {FullTable} table */
function endTurnButton(table) {
  const { drawsLeft } = table.view;
  const ended = turnsEnded(table);
  const due = ended ? [] : dueContracts(table);
  const owed = forecast(table)?.draws;
  const isUnseen = table.pending.at(-1)?.move?.do === "end-turn";
  const pass = async () => (await play(table, { do: "end-turn" })).ok && showHospital();
  const remind = () =>
    confirm(
      table,
      t("A contract is due"),
      t("Collecting costs no action. If you leave it, it stays yours, but others can buy from the stack."),
      ...due.map(({ label, run }) => /** @type {Answer} */ ([label, run])),
      [t("End turn"), pass],
    );
  return button(t("End turn"), due.length && !drawsLeft ? remind : pass, {
    // Each turn has a button of its own, even before the last one's tap is answered. It ends no turn unseen.
    key: `${table.state.turn + ended} ${isUnseen}`,
    class: "end-turn",
    primary: !drawsLeft && !ended,
    off: owed,
    ahead: !isUnseen && !due.length && !owed && !table.past,
  });
}
