// Setting up, step by step, with a box to tick for each.

import { h } from "../table/dom.js";
import { button, choice, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { picture } from "./passages.js";

/** @import { Book } from "#views/learn" */
/** @import { Reader } from "./reader.js" */

/** @param {Reader} reader @param {Book} book */
export function checklistPage(reader, { checklists, chapters }) {
  const { players, steps } = checklists.find((one) => one.players === reader.players) ?? checklists[0];
  const figure = chapters.find(({ id }) => id === "setup")?.passages.find(({ isFigure }) => isFigure);
  /** @param {string} words @param {number} index */
  const step = (words, index) => {
    const isDone = reader.ticked.has(index);
    return button(
      [h("span.tick", isDone ? icon("check") : index + 1), h("span", words)],
      () => reader.ticked[isDone ? "delete" : "add"](index),
      { role: "checkbox", "aria-checked": isDone, ahead: true },
    );
  };
  /** @param {number} n */
  const seat = (n) => {
    reader.players = n;
  };
  const counts = checklists.map((one) => /** @type {const} */ ([one.players, one.players]));
  return h(
    ".checklist",
    h(
      ".stack",
      counts.length > 1
        ? h(".row", h("strong", t("Players")), choice(t("Players"), counts, players, seat))
        : h("strong", t("Setting up for {n} players", { n: players })),
      steps.map(step),
      h(
        ".row",
        button(t("How to lay a tile"), () => reader.turnTo("laying")),
      ),
    ),
    figure && h("figure", picture(figure.picture), h("figcaption", figure.words)),
  );
}
