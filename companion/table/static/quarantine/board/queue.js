// The waiting line on a floor plan: it begins at the lobby's entrance, and follows the hospital's outer wall.

import { h } from "../../table/dom.js";
import { t } from "../../table/words.js";
import { cubeNames, use } from "./art.js";

/** @import { Cell, Cube, Table } from "../types" */

// Places for patients along one side of a tile, and the width of each in a plan whose tiles are 100 wide.
const PLACES = 3;
export const PAVEMENT = 100 / PLACES;
const CUBE = 26;
const USUAL_LINE = 9;
// Clockwise, from the bottom of the screen, where a line looks best.
const STEPS = [
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 0],
];

/**
 * The places once round the wall, from the middle of one side of a tile. Empty if that side is in a courtyard.
 * @param {(place: Cell) => boolean} isBuilt @param {Cell} tile @param {number} side @param {1 | 3} hand The turn towards the wall.
 */
function roundTheWall(isBuilt, [x, y], side, hand) {
  /** @type {Cell} */
  const first = [x * PLACES + 1 + 2 * STEPS[side][0], y * PLACES + 1 + 2 * STEPS[side][1]];
  if (isBuilt(first)) return [];
  const places = [first];
  let [heading, turned] = [(side + hand) % 4, 0];
  for (let here = first; ; places.push(here)) {
    const ahead = (/** @type {number} */ turn) =>
      /** @type {Cell} */ (here.map((n, axis) => n + STEPS[(heading + 4 + turn * hand) % 4][axis]));
    const turn = [1, 0, -1].find((turn) => !isBuilt(ahead(turn))) ?? 0;
    [here, heading, turned] = [ahead(turn), (heading + 4 + turn * hand) % 4, turned + turn];
    // Round the outside, one turns towards the wall more often than away from it.
    if (here[0] === first[0] && here[1] === first[1]) return turned > 0 ? places : [];
  }
}

/** Of the ways from the lobby, the one with the fewest bends. @param {Cell[]} cells @param {Cell} lobby @returns {{ side: number, places: Cell[] }} */
export function route(cells, lobby) {
  const built = new Set(cells.map(String));
  const isBuilt = (/** @type {Cell} */ place) => built.has(String(place.map((n) => Math.floor(n / PLACES))));
  const ways = STEPS.flatMap((_, side) =>
    /** @type {const} */ ([3, 1]).map((hand) => ({ side, places: roundTheWall(isBuilt, lobby, side, hand) })),
  ).filter(({ places }) => places.length);
  /** @param {{ places: Cell[] }} way */
  const bends = ({ places }) =>
    places.slice(2, USUAL_LINE).filter(([x, y], index) => x !== places[index][0] && y !== places[index][1]).length;
  // A table may allow a lobby to be walled in.
  return (
    ways.sort((a, b) => bends(a) - bends(b))[0] ??
    route(
      cells,
      cells.reduce((a, b) => (b[1] > a[1] ? b : a)),
    )
  );
}

/** @param {Table} table @param {Cube[]} line @param {Cell[]} cells @param {Cell} lobby */
export function queue(table, line, cells, lobby) {
  const { side, places } = route(cells, lobby);
  const points = places.map((place) => place.map((n) => Math.round((n + 0.5) * PAVEMENT)));
  const standing = line.length < points.length ? line.length : points.length - 2;
  const [x, y] = points[0];
  /** @param {Cube} colour @param {number} index */
  const patient = (colour, index) => {
    const [x, y] = points[index].map((n) => n - CUBE / 2);
    return use(`cube-${colour}`, { class: "patient", x, y, width: CUBE, height: CUBE, "data-colour": colour });
  };
  const label = line.length
    ? t("Waiting, from the front: {cubes}", { cubes: cubeNames(table, line) })
    : t("Nobody waiting");
  return h(
    "g.queue",
    { role: "img", "aria-label": label },
    h("path.pavement", { d: `M${points.slice(0, Math.max(2, standing + 1)).join("L")}` }),
    h("path.front", { d: "M-18-18h7l11-14 11 14h7v36h-36z", transform: `translate(${x} ${y}) rotate(${side * 90})` }),
    line.slice(0, standing).map(patient),
    standing < line.length &&
      h("text", { x: points[standing][0], y: points[standing][1] + 7 }, `+${line.length - standing}`),
  );
}
