// Pandemic's table: the counters, the map or the lab, the turn, and the tools.

import { h } from "../table/dom.js";
import { turnBanner } from "../table/looks.js";
import { grouped } from "../table/menu.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { ask } from "./asking.js";
import { lab } from "./lab.js";
import { map } from "./map.js";
import { showOdds } from "./odds.js";
import { panel } from "./panel.js";
import { showReference } from "./reference.js";
import { sign } from "./signs.js";
import { cityQuestion } from "./steps.js";
import { showTeams } from "./teams.js";

export { scene } from "./scene.js";

/** @import { DiseaseView } from "#views/pandemic" */
/** @import { PandemicTable } from "./types" */

const FEW_CUBES = 4;

/** @param {PandemicTable} table */
export function render(table) {
  const { view, ui } = table;
  const menu = cityQuestion(table);
  const inLab = !ui.picking && !menu?.isAhead && Boolean(ui.lab) && ui.lab?.step === view.step?.title;
  return h(
    ".pandemic",
    counters(table),
    inLab && view.lab ? lab(table, view.lab) : map(table, menu),
    panel(table, menu, inLab),
    tools(table, inLab),
  );
}

/** A menu belongs to one step of one turn. Within that, it is fetched again when another device moves. @param {PandemicTable} table */
export const basis = ({ state, view }) => [state.turn, view.step?.title, view.drawsLeft];

/** @param {PandemicTable} table */
export const isChoosing = ({ ui }) => ui.picking;

/** @param {PandemicTable} table */
export function headline(table) {
  const { side, roles, ending } = table.view;
  return !ending && turnBanner(table, side, roles.length > 0 && h("span.clip", roles.join(", ")));
}

/** @param {PandemicTable} table */
export const menu = (table) =>
  grouped("mend", { label: t("Correct the table"), run: () => ask(table, { topic: "correct" }) });

/** @param {PandemicTable} table */
function counters(table) {
  const { diseases, outbreaks, lastOutbreak, rate, playerCards, turnsLeft } = table.view;
  /** @param {DiseaseView} disease */
  const disease = ({ colour, supply, cured, state, ask: question }) =>
    button(
      [
        sign(colour),
        h(
          "span",
          h("span", h("b", { class: { danger: supply <= FEW_CUBES } }, supply), h("small.roomy", " ", t("in supply"))),
          h("small.state", state),
        ),
      ],
      () => ask(table, question),
      {
        "data-control": colour,
        class: cured ? "disease cured" : "disease",
        "aria-label": t("{colour}: {state}. Cubes in the supply: {n}", {
          colour: table.fixed.colours[colour],
          state,
          n: supply,
        }),
      },
    );
  /** @param {string} label @param {string | number} value @param {boolean} [danger] */
  const counter = (label, value, danger) => h("p.counter", h("b", { class: { danger } }, value), h("small", label));
  return h(
    ".counters",
    h(".diseases", diseases.map(disease)),
    h(
      ".tracks",
      counter(t("Outbreaks"), `${outbreaks}/${lastOutbreak}`, outbreaks >= lastOutbreak - 2),
      counter(t("Rate"), rate),
      counter(t("Player cards"), playerCards),
      counter(t("Turns left"), turnsLeft, turnsLeft < 2),
    ),
  );
}

/** @param {PandemicTable} table @param {boolean} inLab */
function tools(table, inLab) {
  const { view, ui } = table;
  const toggleLab = () => Object.assign(ui, { lab: inLab ? null : { step: view.step?.title }, picking: null });
  return h(
    ".tools",
    view.lab && button(inLab ? t("Map") : t("Lab"), toggleLab, { primary: true }),
    button(t("Play an event"), () => ask(table, { topic: "events" })),
    button(t("Odds"), () => showOdds(table), { ahead: true }),
    view.teams && button(t("Awards"), () => showTeams(table), { ahead: true }),
    button(t("Reference"), () => showReference(table), { ahead: true }),
    button(t("Correct the table"), () => ask(table, { topic: "correct" }), { class: "roomy" }),
  );
}
