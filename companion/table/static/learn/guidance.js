// The lesson's words above the table, and the marks on what it wants tapped.

import { pause } from "../table/calls.js";
import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { AnyTable } from "../table/types" */

const PACE_MS = 900;
let isPlaying = false;

/** @param {AnyTable} table */
export function guidanceBanner(table) {
  const { guidance } = table.state;
  const read = `read.${table.id}`;
  if (!guidance || table.past || (!guidance.steps && recall(read, false))) return "";
  const { words, step, steps, moves, isWatched } = guidance;
  const marked = steps > 0 && !isWatched ? (table.screen?.controlsFor?.(table, moves[0]) ?? []) : [];
  return h(
    ".banner.guidance",
    { key: "guidance", class: { watched: isWatched }, "data-step": step },
    steps > 0 && h("small", `${step}/${steps}`),
    h("p.grow", { role: "status" }, words),
    isWatched && button(t("Next"), () => watch(table, moves), { primary: true, key: step, disabled: isPlaying }),
    !steps && button(t("Got it"), () => remember(read, true), { primary: true, ahead: true }),
    // As a style rule, so that no control has to know of the lesson.
    marked.length > 0 && h("style", `.bedside :is(${marked}) { ${MARK} }`),
  );
}

const MARK =
  "--lit: var(--mark); --warn-soft: var(--mark-soft); outline: 5px solid var(--mark); animation: beckon 0.7s infinite alternate;";

/** @param {AnyTable} table @param {unknown[]} moves */
async function watch(table, moves) {
  isPlaying = true;
  for (const [index, move] of moves.entries()) {
    if (index && !matchMedia("(prefers-reduced-motion)").matches) await pause(PACE_MS);
    if (!(await table.play(move)).ok) break;
    table.ui = {};
  }
  isPlaying = false;
}
