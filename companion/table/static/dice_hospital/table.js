// Dice Hospital's table: the round's phases, the hospitals, and the way on.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { showEditor, showScores, switchTracking, trackingLabel } from "./correct.js";
import { giveBack } from "./entries.js";
import { hospitals } from "./hospitals.js";
import * as intake from "./intake.js";
import { drawForAll, isDealt, setup } from "./setup.js";
import { toolbar } from "./wards.js";

export function render(table) {
  const { phase } = table.view;
  return h(
    ".dice-hospital.play",
    phase === "setup"
      ? setup(table)
      : [phases(table), advice(table), phase === "intake" && intake.ambulances(table), hospitals(table)],
    foot(table),
  );
}

export const menu = (table) => [
  { label: t("Correct the table"), run: () => showEditor(table) },
  table.view.phase === "activation" && { label: t("Give an improvement back"), run: () => showGiveBack(table) },
  { label: trackingLabel(table), run: () => switchTracking(table) },
  { label: t("Round summary"), run: () => showRules(table) },
];

function phases(table) {
  const { view, fixed } = table;
  const step = ([phase, name]) =>
    button(name, () => table.play({ do: "begin", phase }), {
      class: "phase",
      disabled: !view.open.includes(phase),
      "aria-current": phase === view.phase ? "step" : null,
    });
  return h(
    "nav",
    { "aria-label": t("Phase") },
    h("h2", t("Round {n} of {last}", { n: view.round, last: fixed.rounds })),
    h(".phases", Object.entries(fixed.phases).map(step)),
    button(t("Scores"), () => showScores(table)),
  );
}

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

function foot(table) {
  const { phase, wards, next, players } = table.view;
  const mustDraw = phase === "setup" && wards && table.fixed.virtual && !players.every(isDealt);
  return h(
    ".foot",
    wards && toolbar(table),
    phase === "setup" && button(t("Join a game under way"), () => showEditor(table), { class: "aside" }),
    phase === "intake" && intake.actions(table),
    mustDraw
      ? button(t("Draw the starting patients"), () => drawForAll(table), { primary: true })
      : next && button(next.label, () => table.play(next.move), { primary: true, off: !next.legal }),
  );
}

function showGiveBack(table) {
  const line = (player) =>
    h(".line", { role: "group", "aria-label": player.name }, h("b.clip", player.name), giveBack(table, player));
  table.open(t("Give an improvement back"), () => h(".dice-hospital.asking", table.view.players.map(line)));
}

function showRules(table) {
  const section = ({ title, lines }) => h("section", h("h3", title), h("p", lines.join(" ")));
  table.open(t("Round summary"), () => table.fixed.rules.map(section), { wide: true, lasting: true });
}
