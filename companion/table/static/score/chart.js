// Every player's points, turn by turn.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";

/** @import { TallyView } from "#views/score" */

const [LEFT, RIGHT, TOP] = [28, 412, 10];

/** @param {number[][]} series @param {TallyView[]} players @param {number} height */
export function chart(series, players, height) {
  const [least, most] = [Math.min(0, ...series.flat()), Math.max(1, ...series.flat())];
  const step = Math.ceil((most - least) / 5);
  const [low, high] = [Math.floor(least / step) * step, Math.ceil(most / step) * step];
  /** @param {number} points */
  const y = (points) => TOP + ((height - 2 * TOP) * (high - points)) / (high - low);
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
      `g.seat-${seat}`,
      h("polyline", { points: spots.join(" ") }),
      h("circle", { cx: RIGHT, cy: spots[spots.length - 1][1], r: 4 }),
    );
  };
  /** @param {TallyView} player @param {number} seat */
  const key = ({ name }, seat) =>
    h(
      "li",
      h(`svg.seat-${seat}`, { viewBox: "0 0 26 6", "aria-hidden": true }, h("polyline", { points: "0,3 26,3" })),
      h("span.clip", name),
    );
  return h(
    ".card.chart",
    h("h3", t("Points as the game went")),
    h(
      "svg.plot",
      { viewBox: `0 0 420 ${height}`, role: "img", "aria-label": t("Points as the game went") },
      Array.from({ length: (high - low) / step + 1 }, rule),
      series.map(line),
    ),
    h("ul", players.map(key)),
  );
}
