// A hospital's floor plan. Icons and names stay upright however the view is turned.

import { h, unchanging } from "../../table/dom.js";
import { tappable } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cubeNames, tileName, use } from "./art.js";
import { same, turnedCell, turnedDoors, viewTurns } from "./compass.js";

/** @import { Child } from "../../table/types" */
/** @import { Cell, Cube, Plan, Table, Target, Tile } from "../types" */

const SMALLEST_TILE_PX = 46;
const LARGEST_TILE_PX = 124;
const LARGEST_THUMBNAIL_TILE_PX = 64;

/** @param {Table} table @param {number | null} seat @param {Plan} shown */
export function plan(table, seat, shown) {
  const { rooms, key, tapRoom, lit, ringed, chosen = [], cells = [], corners = [], stations = [] } = shown;
  const turns = seat === null ? 0 : viewTurns(table, seat);
  const place = (/** @type {Cell} */ cell) => turnedCell(cell, turns).map((n) => n * 100);
  const middle = (/** @type {Cell} */ [x, y]) => place([x + 0.5, y + 0.5]);
  /** @param {number[]} point @param {Cell} cell */
  const moved = (point, cell) => ({ key: cell.join(), transform: `translate(${point})`, "data-at": cell.join() });
  /** @param {Cell[] | null | undefined} list @param {Cell} cell */
  const has = (list, cell) => list?.some((other) => same(other, cell));
  const isLit = (/** @type {Cell} */ cell) => has(lit, cell) || has(ringed, cell);

  /** @param {Tile} room */
  const tile = (room) =>
    h(
      "g.room",
      {
        ...moved(place(room.at), room.at),
        ...(tapRoom && tappable(describe(table, room), () => tapRoom(room))),
        class: { lit: isLit(room.at), dim: lit && !has(lit, room.at) && !has(chosen, room.at) },
        "data-doors": room.doors,
      },
      use(`face-${room.tile}`),
      room.quarantined && h("rect.sick", { width: 100, height: 100 }),
      // Under the walls, so that the doors stay in sight.
      (isLit(room.at) || has(chosen, room.at)) &&
        h("rect.ring", { x: 11, y: 11, width: 78, height: 78, rx: 8, class: { chosen: has(chosen, room.at) } }),
      use(`walls-${turnedDoors(room.doors, turns)}`),
      room.tile === "lobby" && use("lobby-mark", { transform: `rotate(${turns * 90} 50 50)` }),
      cubesOn(room),
      room.turnable &&
        h("g.turn-hint", h("circle", { cx: 76, cy: 24, r: 14 }), h("path", { d: "M83 17v5h-5m5 0a7.5 7.5 0 1 0 0 5" })),
    );
  /** @param {(cell: Cell) => number[]} point @param {Child} shape @returns {(offer: Target) => Child} */
  const target = (point, shape) => (offer) =>
    h(
      "g.target",
      { ...moved(point(offer.at), offer.at), ...tappable(offer.label, offer.run), class: offer.kind },
      shape,
      h("text", { x: 50, y: 60 }, offer.text),
    );

  const points = [...[...rooms, ...cells].map((item) => place(item.at)), ...corners.map((item) => middle(item.at))];
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values) - 3, Math.max(...values) - Math.min(...values) + 106];
  });
  /** @param {string} limit @param {number} tilePx */
  const pixels = (limit, tilePx) =>
    `${limit}-width:${(width * tilePx) / 100}px;${limit}-height:${(height * tilePx) / 100}px;`;
  return h(
    "svg.floor-plan",
    {
      key,
      viewBox: `${left} ${top} ${width} ${height}`,
      ...(tapRoom
        ? {
            role: "group",
            "aria-label": t("Hospital"),
            style: pixels("min", SMALLEST_TILE_PX) + pixels("max", LARGEST_TILE_PX),
          }
        : { "aria-hidden": true, style: pixels("max", LARGEST_THUMBNAIL_TILE_PX) }),
    },
    h(
      "g",
      cells.map(
        target(place, [
          h("rect.reach", { width: 100, height: 100 }),
          h("rect", { x: 7, y: 7, width: 86, height: 86, rx: 10 }),
        ]),
      ),
    ),
    h("path.ground", { d: rooms.map((room) => `M${place(room.at)}h100v100h-100z`).join("") }),
    h("g", rooms.map(tile)),
    h(
      "g",
      stations.map((corner) =>
        h("circle.station", { transform: `translate(${middle(corner)})`, cx: 50, cy: 50, r: 21 }),
      ),
    ),
    h(
      "g",
      corners.map(
        target(middle, [h("rect.reach", { width: 100, height: 100 }), h("circle", { cx: 50, cy: 50, r: 28 })]),
      ),
    ),
  );
}

/** @param {Table} table @param {number} seat @param {Pick<Plan, "rooms" | "lit">} shown */
export const thumbnail = (table, seat, shown) =>
  unchanging(`thumbnail ${seat}`, [shown, viewTurns(table, seat)], () => plan(table, seat, shown));

/** @param {Tile} room */
function cubesOn({ patients = [], quarantined }) {
  /** @type {Cube[]} */
  const cubes = quarantined ? [...patients, "grey"] : patients;
  const size = Math.min(30, 78 / cubes.length);
  // Between the name and the south door.
  return cubes.map((colour, index) => {
    const box = { x: 50 + (index - cubes.length / 2) * size, y: 59 - size / 2, width: size, height: size };
    return [h("rect.cube-edge", { ...box, rx: 5 }), use(`cube-${colour}`, box)];
  });
}

/** @param {Table} table @param {Tile} room */
function describe(table, room) {
  const patients = room.patients?.length && t("patients: {cubes}", { cubes: cubeNames(table, room.patients) });
  return [tileName(table, room.tile), patients, room.quarantined && t("quarantined")].filter(Boolean).join(", ");
}
