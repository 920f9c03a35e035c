// Pandemic's table: the counters, the map or the lab, the turn, and the tools.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { lab } from "./lab.js";
import { map } from "./map.js";
import { ask } from "./menus.js";
import { showOdds } from "./odds.js";
import { panel } from "./panel.js";
import { showReference, showTeams } from "./sheets.js";
import { sign } from "./signs.js";

const FEW_CUBES = 4;

export function render(table) {
  const { view, ui } = table;
  // While a city is being asked for, a tap on the map is the answer.
  const menu = ui.picking ?? (view.step?.cities.length ? view.step : null);
  const inLab = ui.inLab && !ui.picking && ui.labStep === view.step?.title;
  return h(
    ".pandemic",
    counters(table),
    inLab ? lab(table) : map(table, menu),
    panel(table, menu, inLab),
    tools(table, inLab),
  );
}

export const menu = (table) => [{ label: t("Correct the table"), run: () => ask(table, { topic: "correct" }) }];

function counters(table) {
  const { diseases, outbreaks, lastOutbreak, rate, playerCards, turnsLeft } = table.view;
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
        class: cured ? "disease cured" : "disease",
        "aria-label": t("{colour}: {state}. Cubes in the supply: {n}", {
          colour: table.fixed.colours[colour],
          state,
          n: supply,
        }),
      },
    );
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

function tools(table, inLab) {
  const { view, ui } = table;
  const toggleLab = () => Object.assign(ui, { inLab: !inLab, labStep: view.step?.title, picking: null });
  return h(
    ".tools",
    view.lab && button(inLab ? t("Map") : t("Lab"), toggleLab, { primary: true }),
    button(t("Play an event"), () => ask(table, { topic: "events" })),
    button(t("Odds"), () => showOdds(table)),
    view.teams && button(t("Awards"), () => showTeams(table)),
    button(t("Reference"), () => showReference(table)),
    button(t("Correct the table"), () => ask(table, { topic: "correct" })),
  );
}
