// Dice Hospital's table: the round's phases, the hospitals, and the way on.

import { h } from "../table/dom.js";
import { turnBanner } from "../table/looks.js";
import { grouped } from "../table/menu.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { phasesOf, showEditor, showScores, switchTracking, trackingLabel } from "./correct.js";
import { ask, line } from "./dialogs.js";
import { giveBack, isSamePhase, wayOn } from "./entries.js";
import { hospitals } from "./hospitals.js";
import * as intake from "./intake.js";
import { startJoining } from "./join/draft.js";
import { joinForm, openDraft } from "./join/join.js";
import { drawForAll, isDealt, setup } from "./setup.js";
import { toolbar } from "./wards.js";

export { scene } from "./scene.js";

/** @import { Table } from "./types" */

/** @param {Table} table */
export function render(table) {
  const draft = openDraft(table);
  if (draft) return joinForm(table, draft);
  const { phase } = table.view;
  return h(
    ".dice-hospital.play",
    phase === "setup"
      ? setup(table)
      : [phases(table), advice(table), phase === "intake" && intake.ambulances(table), hospitals(table)],
    foot(table),
  );
}

/** Players work side by side within a phase. At intake, a choice is one player's, among the dice as they lie. @param {Table} table */
export function basis(table) {
  const { round, phase, wards, chooser, ambulances } = table.view;
  return openDraft(table) ? "form" : [round, phase, wards, phase === "intake" && [chooser, ambulances]];
}

/** Only the ambulances are taken in turn. @param {Table} table */
export const headline = (table) =>
  table.view.phase === "intake" && table.view.chooser !== null && turnBanner(table, table.view.chooser, null);

/** @param {Table} table */
export const menu = (table) => [
  ...grouped(
    "mend",
    { label: t("Correct the table"), run: () => showEditor(table) },
    table.view.phase === "activation" && { label: t("Give an improvement back"), run: () => showGiveBack(table) },
    { label: t("Join a game under way"), run: () => startJoining(table) },
  ),
  ...grouped("device", { label: trackingLabel(table), run: () => switchTracking(table) }),
  ...grouped("play", { label: t("Round summary"), run: () => showRules(table) }),
];

/** @param {Table} table */
function phases(table) {
  const { view, fixed } = table;
  const steps = phasesOf(table).map(([phase, name]) =>
    button(name, () => table.play({ do: "begin", phase }), {
      class: "phase",
      disabled: !view.open.includes(phase),
      ahead: isSamePhase(table),
      "aria-current": phase === view.phase ? "step" : null,
    }),
  );
  return h(
    "nav",
    { "aria-label": t("Phase") },
    h("h2", t("Round {n} of {last}", { n: view.round, last: fixed.rounds })),
    h(".phases", steps),
    button(t("Scores"), () => showScores(table)),
  );
}

/** @param {Table} table */
function advice(table) {
  const { phase, players, pickOrder } = table.view;
  const doubts = players.map((player) => player.mismatch).filter(Boolean);
  const pickers = phase === "improvement" && pickOrder.map((seat) => players[seat].name).join(" → ");
  const prompt = phase === "intake" ? intake.prompt(table) : pickers;
  return h(
    "p.advice",
    { role: "status", class: { doubtful: doubts.length } },
    prompt && h("b", prompt, " "),
    doubts[0] ?? table.view.advice.join(" "),
  );
}

/** @param {Table} table */
function foot(table) {
  const { phase, wards, next, players } = table.view;
  const mustDraw = phase === "setup" && wards && table.fixed.virtual && !players.every(isDealt);
  return h(
    ".foot",
    wards && toolbar(table),
    phase === "setup" && button(t("Join a game under way"), () => startJoining(table), { class: "aside" }),
    phase === "intake" && intake.actions(table),
    mustDraw
      ? button(t("Draw the starting patients"), () => drawForAll(table), { primary: true })
      : next && wayOn(table, next),
  );
}

/** @param {Table} table */
function showGiveBack(table) {
  ask(table, t("Give an improvement back"), () =>
    table.view.players.map((player) =>
      h("", { role: "group", "aria-label": player.name }, line(player.name, giveBack(table, player))),
    ),
  );
}

/** @param {Table} table */
function showRules(table) {
  const sections = table.fixed.rules.map(({ title, lines }) => h("section", h("h3", title), h("p", lines.join(" "))));
  table.open(t("Round summary"), () => sections, { wide: true, lasting: true });
}
