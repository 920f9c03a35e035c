// What was read, drawn over the photo: each tile's doors and cubes, and a small picture of its room.

import { cubeNames, hasName, tileName, use } from "../quarantine/board/art.js";
import { at, same } from "../quarantine/board/compass.js";
import { h } from "../table/dom.js";
import { tappable } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { ReadTile } from "#views/photo" */
/** @import { Cube, Table } from "../quarantine/types" */
/** @import { Child } from "../table/types" */
/** @import { Review } from "./review.js" */
/** @import { Cell, Shot, Use } from "./types" */

/** @param {Cell} cell @returns {Cell[]} */
const beside = ([x, y]) => [
  [x, y - 1],
  [x + 1, y],
  [x, y + 1],
  [x - 1, y],
];

/** @param {ReadTile[]} tiles */
function emptyCells(tiles) {
  const around = new Map(tiles.flatMap((tile) => beside(tile.at)).map((cell) => [cell.join(), cell]));
  return [...around.values()].filter((cell) => !at(tiles, cell));
}

/** From cells to the photo's pixels. @param {Shot} shot */
function perspective({ grid: [a, b, c, d, e, f, g, k, i] }) {
  /** @param {number} x @param {number} y */
  const pixel = (x, y) => [a * x + b * y + c, d * x + e * y + f].map((n) => n / (g * x + k * y + i));
  /** @param {Cell} cell @param {number} inset */
  const corners = ([x, y], inset = 0) => {
    const [near, far] = [inset, 1 - inset];
    return [pixel(x + near, y + near), pixel(x + far, y + near), pixel(x + far, y + far), pixel(x + near, y + far)];
  };
  return { pixel, corners };
}

/** A `viewBox` that holds the points, as far as they are on the photo or close to it. @param {Shot} shot @param {number[][]} points */
function boxAround({ size }, points) {
  const [[left, width], [top, height]] = size.map((side, axis) => {
    const values = points.map((point) => Math.max(-0.1 * side, Math.min(1.1 * side, point[axis])));
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });
  return `${left} ${top} ${width} ${height}`;
}

/** @param {Shot} shot */
const image = ({ url, size }) => h("image", { href: url, width: size[0], height: size[1] });

/** One cell of the photo, with nothing drawn over it. @param {Shot} shot @param {Cell} cell */
export const closeUp = (shot, cell) =>
  h("svg.close-up", { viewBox: boxAround(shot, perspective(shot).corners(cell)), "aria-hidden": true }, image(shot));

/** @param {Review} review @param {Shot} shot @param {Table} table @param {Use} extra */
export function overlay(review, shot, table, { marks = [], stations = [], hidesPatients }) {
  const { pixel, corners } = perspective(shot);
  /** A box of 100 on the cell, lying as the cell does, and another that stays upright. @param {Cell} cell */
  const frames = ([x, y]) => {
    const middle = pixel(x + 0.5, y + 0.5);
    const [east, south] = [
      [pixel(x + 1, y + 0.5), pixel(x, y + 0.5)],
      [pixel(x + 0.5, y + 1), pixel(x + 0.5, y)],
    ].map(([to, from]) => to.map((n, axis) => (n - from[axis]) / 100));
    const scale = Math.sqrt(Math.abs(east[0] * south[1] - east[1] * south[0]));
    return {
      lying: { transform: `matrix(${east},${south},${middle}) translate(-50,-50)` },
      upright: { transform: `translate(${middle}) scale(${scale})` },
    };
  };
  /** @param {Cell} cell @param {string} label @param {() => unknown} run @param {object} classes @param {Child} parts */
  const target = (cell, label, run, classes, parts) => {
    const doubtful = at(review.doubts, cell);
    return h(
      "g.spot",
      {
        key: cell.join(),
        "data-at": cell.join(),
        ...tappable(doubtful ? `${label}, ${t("needs a look")}` : label, run),
        class: { ...classes, doubtful, picked: same(review.picked, cell), [at(marks, cell)?.kind ?? "plain"]: true },
      },
      h("polygon.reach", { points: corners(cell).join(" ") }),
      parts,
      h("polygon.edge", { points: corners(cell, 0.04).join(" ") }),
      doubtful &&
        h("g.query", frames(cell).upright, h("circle", { cx: 27, cy: -27, r: 15 }), h("text", { x: 27, y: -18 }, "?")),
    );
  };
  /** @param {ReadTile} tile */
  const laid = (tile) => {
    const { lying, upright } = frames(tile.at);
    const patients = hidesPatients ? [] : tile.patients;
    /** @type {Cube[]} */
    const cubes = tile.quarantined ? [...patients, "grey"] : patients;
    const label = [
      tileName(table, tile.tile),
      patients.length && t("patients: {cubes}", { cubes: cubeNames(table, patients) }),
      tile.quarantined && t("quarantined"),
    ];
    const box = { x: -21, y: -27, width: 42, height: 42 };
    return target(tile.at, label.filter(Boolean).join(", "), () => review.pick(tile.at), {}, [
      h("g.walls", lying, use(`walls-${tile.doors}`)),
      h(
        "g",
        upright,
        h("rect.backing", { ...box, rx: 3 }),
        use(`face-${tile.tile}`, box),
        hasName(table, tile.tile) && use(`name-${tile.tile}`, box),
        cubes.map((colour, index) => {
          const place = { x: (index - cubes.length / 2) * 20, y: 16, width: 19, height: 19 };
          return [h("rect.backing", { ...place, rx: 3 }), use(`cube-${colour}`, place)];
        }),
      ),
    ]);
  };
  /** @param {Cell} cell */
  const empty = (cell) => {
    const { label = t("Add a tile"), run = () => review.pick(cell), kind } = at(marks, cell) ?? {};
    const sign = kind === "fits" ? "✓" : kind === "closed" ? "×" : "+";
    return target(cell, label, run, { empty: true }, h("text.sign", { ...frames(cell).upright, y: 12 }, sign));
  };

  const cells = emptyCells(shot.tiles);
  const points = [...cells.flatMap((cell) => corners(cell, 0.3)), ...shot.tiles.flatMap((tile) => corners(tile.at))];
  return h(
    "svg.over-photo",
    { viewBox: boxAround(shot, points), role: "group", "aria-label": t("Hospital") },
    image(shot),
    h("g", cells.map(empty), shot.tiles.map(laid)),
    h(
      "g",
      stations.map(([x, y]) => h("circle.counted", { ...frames([x + 0.5, y + 0.5]).upright, r: 13 })),
    ),
  );
}
