// Every player's points, turn by turn.

import { h } from "../../table/dom.js";
import { playerName, wearing } from "../../table/looks.js";
import { t } from "../../table/words.js";

/** @import { ScoreTable } from "../types" */

const [LEFT, RIGHT, TOP, HEIGHT, EMBLEM] = [28, 404, 14, 200, 22];

/** @param {ScoreTable} table */
export function chart(table) {
  const series = table.score.chart;
  const [least, most] = [Math.min(0, ...series.flat()), Math.max(1, ...series.flat())];
  const step = Math.ceil((most - least) / 5);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  /** @param {number} points */
  const y = (points) => TOP + ((HEIGHT - 2 * TOP) * (high - points)) / (high - low);
  /** @param {unknown} _ @param {number} index */
  const rule = (_, index) => {
    const points = low + index * step;
    return [
      h("path.rule", { d: `M${LEFT} ${y(points)}H${RIGHT}` }),
      h("text", { x: LEFT - 6, y: y(points) + 4 }, points),
    ];
  };
  /** @param {number[]} own @param {number} seat */
  const line = (own, seat) => {
    // Level players would hide each other, so each line runs a hair apart.
    const spots = own.map((points, turn) => [
      LEFT + ((RIGHT - LEFT) * turn) / (own.length - 1),
      y(points) + 1.5 * seat - 2,
    ]);
    return h(
      "g",
      { style: wearing(table.state.looks[seat]) },
      // The rim keeps a pale or a dark colour in sight on either page.
      h("path.rim", { d: `M${spots.join("L")}` }),
      h("polyline", { points: spots.join(" ") }),
    );
  };
  /** @type {{ left: number, top: number }[]} */
  const taken = [];
  /** Emblems that would hide each other stand side by side. @param {number[]} own @param {number} seat */
  const end = (own, seat) => {
    const [look, top] = [table.state.looks[seat], y(own[own.length - 1]) - EMBLEM / 2];
    let left = RIGHT - EMBLEM / 2;
    while (taken.some((other) => other.left === left && Math.abs(other.top - top) < EMBLEM)) left -= EMBLEM + 1;
    taken.push({ left, top });
    return h(
      "g.end",
      { style: wearing(look), transform: `translate(${left} ${top}) scale(${EMBLEM / 100})` },
      h("circle", { cx: 50, cy: 50, r: 50 }),
      h("path", { d: look.emblem }),
    );
  };
  return h(
    ".card.chart",
    h("h3", t("Points as the game went")),
    h(
      "svg.plot",
      { viewBox: `0 0 420 ${HEIGHT}`, role: "img", "aria-label": t("Points as the game went") },
      Array.from({ length: (high - low) / step + 1 }, rule),
      series.map(line),
      series.map(end),
    ),
    h(
      "ul",
      series.map((_, seat) => h("li", playerName(table, seat))),
    ),
  );
}
