// The lesson's words above the table, and its own buttons.

import { call, newId, pause } from "../table/calls.js";
import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { keepPlace } from "./place.js";

/** @import { AnyTable } from "../table/types" */

const PACE_MS = 900;
const ARROW = "M12 22 3 11h5V2h8v9h5z";
// The node before the first move.
const START = 0;
/** The step that the app is playing out. A second tap on Next takes away its pauses. @type {{ isHurried: boolean } | null} */
let playing = null;

/** @param {AnyTable} table */
export const isLesson = ({ state: { guidance } }) => Boolean(guidance?.steps || guidance?.isOver);

/** For the menu. @param {AnyTable} table */
export const restartEntry = (table) => ({ label: t("Start the lesson again"), run: () => goBack(table, START) });

/** @param {AnyTable} table */
export function guidanceBanner(table) {
  const { guidance } = table.state;
  const read = `read.${table.id}`;
  if (!guidance || table.past || (!isLesson(table) && recall(read, false))) return "";
  const { words, step, steps, moves, isWatched, isOver, about, backTo } = guidance;
  if (isLesson(table)) keepPlace(isOver ? null : { id: table.id, step });
  const own = () => {
    if (isOver) return button(t("Play against Easy"), () => playEasy(table), { primary: true, class: "onward" });
    if (!steps) return button(t("Got it"), () => remember(read, true), { primary: true, ahead: true });
    if (isWatched && backTo === null)
      return button(t("Next"), () => watch(table, moves), {
        primary: true,
        key: step,
        class: "onward",
        ahead: !!playing,
      });
    // It is shown only while nothing else can be marked.
    return button(t("Back to the lesson"), () => goBack(table, backTo), { primary: true, class: "onward way-back" });
  };
  return h(
    ".banner.guidance",
    {
      key: "guidance",
      class: { watched: isWatched, over: isOver, playing },
      "data-step": step,
      "data-about": about,
      style: `--done: ${steps ? step / steps : Number(isOver)}`,
    },
    h(
      ".teacher",
      h("img", { src: `${table.host.base}home/germ.svg`, alt: "" }),
      steps > 0 && h("small", `${step}/${steps}`),
    ),
    h("p.grow", { role: "status" }, words),
    own(),
    isLesson(table) && h("svg.pointer", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ARROW })),
  );
}

/** Drops whatever is half chosen. @param {AnyTable} table @param {number | null} node */
function goBack(table, node) {
  Object.assign(table, { ui: {}, kept: {}, notice: null });
  if (node !== null) table.send({ type: "go", node });
}

/** @param {AnyTable} table @param {unknown[]} moves */
async function watch(table, moves) {
  if (playing) return Object.assign(playing, { isHurried: true });
  playing = { isHurried: matchMedia("(prefers-reduced-motion)").matches };
  for (const [index, move] of moves.entries()) {
    if (index && !playing.isHurried) await pause(PACE_MS);
    // The learner may have tapped Undo meanwhile, or looked at an earlier position.
    if (table.past || JSON.stringify(table.state.guidance?.moves[0]) !== JSON.stringify(move)) break;
    goBack(table, null);
    if (!(await table.play(move)).ok) break;
    table.ui = {};
  }
  playing = null;
  table.redrawSoon();
}

/** @param {AnyTable} table */
async function playEasy(table) {
  const body = { opening: "alone-easy", id: newId() };
  const made = await table.during(call(table.host, { name: "begin", query: { lang: table.lang }, body }));
  if (made) table.leave("table", { game: made.id });
}
