// The scores, revealed source by source on every device that sees the winner named.

import { isStill } from "../../motion/motion.js";
import { play } from "../../sound/speaker.js";
import { h } from "../../table/dom.js";
import { badge, wearing } from "../../table/looks.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { symbol } from "../symbols.js";
import { cup, signed } from "./ending.js";

/** @import { ScoreView, Standing } from "#views/score" */
/** @import { ScoreTable } from "../types" */

const OPENING_MS = 500;
const STEP_MS = 1600;

/** Those that gave anybody anything. @param {ScoreView} score */
const sources = ({ parts, standings }) => parts.filter(({ key }) => standings.some((one) => one.parts[key]));

/**
 * How many sources have been shown, or null if no reveal is under way. One step past the last shows the winner.
 * A result that is opened later, or corrected, is shown at once.
 * @param {ScoreTable} table
 */
export function followReveal(table) {
  if (table.past) return null;
  table.kept.reveal ??= { isDue: false, step: null };
  const { reveal } = table.kept;
  const { settled, correctedFrom } = table.score;
  if (!settled) turnTo(table, null);
  else if (reveal.isDue && isStill()) play("fanfare");
  else if (reveal.isDue) turnTo(table, 0);
  reveal.isDue = !settled && correctedFrom === null;
  return reveal.step;
}

/** @param {ScoreTable} table @param {number | null} step */
function turnTo(table, step) {
  const { reveal } = table.kept;
  if (!reveal) return;
  clearTimeout(reveal.timer);
  reveal.step = step;
  if (step === null) return;
  const next = step > sources(table.score).length ? null : step + 1;
  if (step) play(next === null ? "fanfare" : "gain");
  const goOn = () => {
    turnTo(table, table.score ? next : null);
    table.redraw();
  };
  reveal.timer = setTimeout(goOn, step ? STEP_MS : OPENING_MS);
}

/** @param {ScoreTable} table @param {number} step */
export function reveal(table, step) {
  const { standings, verdict } = table.score;
  const all = sources(table.score);
  const [now, isOver] = [all[step - 1], step > all.length];
  /** @param {Standing} player @param {number} upTo */
  const sum = (player, upTo) => all.slice(0, upTo).reduce((points, { key }) => points + player.parts[key], 0);
  const highest = Math.max(1, ...standings.flatMap((player) => all.map((_, index) => sum(player, index + 1))));

  /** @param {Standing} player */
  const tower = (player) => {
    const look = table.state.looks[player.seat];
    const [points, gain] = [sum(player, step), now ? player.parts[now.key] : 0];
    const floors = all.slice(0, step).map(({ key }, index) => {
      const style = `--from: ${sum(player, index)}; --points: ${player.parts[key]}`;
      return player.parts[key] > 0 && h(".storey", { style }, symbol(key));
    });
    return h(
      ".tower",
      { style: `${wearing(look)}; --sum: ${Math.max(0, points)}`, class: { won: isOver && player.rank === 1 } },
      h(
        ".shaft",
        h(
          ".roof",
          isOver && player.rank === 1 && cup(),
          now && h("span.gain", { key: step, class: { none: !gain } }, gain < 0 ? signed(gain) : `+${gain}`),
          h("b", signed(points)),
        ),
        h(".storeys", floors),
      ),
      h(".builder", badge(look), h("span.clip", player.name)),
    );
  };
  const title = isOver ? verdict[0] : (now?.label ?? "");
  return h(
    ".score-reveal",
    { key: "reveal", class: { over: isOver }, style: `--highest: ${highest}`, "data-step": step },
    h(
      ".cloth",
      h(".source", { role: "status" }, h("h2", { key: step }, now && symbol(now.key), title)),
      h(".towers", [...standings].sort((one, other) => one.seat - other.seat).map(tower)),
    ),
    h(
      ".foot",
      h("span.grow"),
      button(t("Skip"), () => turnTo(table, null), { "data-free": true }),
    ),
  );
}
