// A hospital's floor plan. Each tile is turned as it lies on the table, and its name stays upright.

import { h, unchanging } from "../../table/dom.js";
import { tappable } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cubeNames, face, quarters, tileName, use } from "./art.js";
import { same, turnedCell, turnedDoors, viewTurns } from "./compass.js";
import { PAVEMENT, queue } from "./queue.js";

/** @import { Child } from "../../table/types" */
/** @import { Cell, Cube, Plan, Table, Target, Tile } from "../types" */

// The least and the most that a tile measures, in rem.
const SMALLEST_TILE = 2.76;
const LARGEST_TILE = 8.5;
const LARGEST_THUMBNAIL_TILE = 4;

/** @param {Table} table @param {number | null} seat @param {Plan} shown */
export function plan(table, seat, shown) {
  const { rooms, key, line, tapRoom, lit, ringed, chosen = [], cells = [], corners = [], stations = [] } = shown;
  const turns = seat === null ? 0 : viewTurns(table, seat);
  const place = (/** @type {Cell} */ cell) => turnedCell(cell, turns).map((n) => n * 100);
  const middle = (/** @type {Cell} */ [x, y]) => place([x + 0.5, y + 0.5]);
  /** @param {number[]} point @param {Cell} cell */
  const moved = (point, cell) => ({ key: cell.join(), transform: `translate(${point})`, "data-at": cell.join() });
  /** @param {Cell[] | null | undefined} list @param {Cell} cell */
  const has = (list, cell) => list?.some((other) => same(other, cell));
  const isLit = (/** @type {Cell} */ cell) => has(lit, cell) || has(ringed, cell);

  const turnsOf = (/** @type {Tile} */ room) => (quarters(table, room.tile, room.doors) + turns) % 4;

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
      face(table, room.tile, turnsOf(room)),
      room.quarantined && h("rect.sick", { width: 100, height: 100 }),
      // Under the walls, so that the doors stay in sight.
      (isLit(room.at) || has(chosen, room.at)) &&
        h("rect.ring", { x: 9, y: 9, width: 82, height: 82, rx: 8, class: { chosen: has(chosen, room.at) } }),
      use(`walls-${turnedDoors(room.doors, turns)}`),
      room.tile === "lobby" && use("lobby-mark", { transform: `rotate(${turns * 90} 50 50)` }),
      cubesOn(room, turnsOf(room)),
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
  // The line gives way to the cells for a new tile. Its room is always kept, so that no draw moves the hospital.
  const lobby = line && !cells.length && rooms.find((room) => room.tile === "lobby");
  const margin = lobby ? Math.ceil(PAVEMENT) + 2 : 3;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values) - margin, Math.max(...values) - Math.min(...values) + 100 + 2 * margin];
  });
  /** @param {string} limit @param {number} tile */
  const size = (limit, tile) =>
    `${limit}-width:${(width * tile) / 100}rem;${limit}-height:${(height * tile) / 100}rem;`;
  const most = size("max", tapRoom || line ? LARGEST_TILE : LARGEST_THUMBNAIL_TILE);
  return h(
    "svg.floor-plan",
    {
      key,
      viewBox: `${left} ${top} ${width} ${height}`,
      ...(tapRoom
        ? {
            role: "group",
            "aria-label": t("Hospital"),
            style: size("min", SMALLEST_TILE) + most,
          }
        : { "aria-hidden": !line, style: most }),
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
    lobby &&
      queue(
        table,
        line,
        rooms.map((room) => turnedCell(room.at, turns)),
        turnedCell(lobby.at, turns),
      ),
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

/** A hospital's width and height as it is shown, in tiles, with its pavement. @param {Table} table @param {number} seat @param {Tile[]} rooms */
export function extent(table, seat, rooms) {
  const turns = viewTurns(table, seat);
  const cells = rooms.map((room) => turnedCell(room.at, turns));
  return [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size + (2 * PAVEMENT) / 100);
}

/** @param {Table} table @param {number} seat @param {Pick<Plan, "rooms" | "lit">} shown */
export const thumbnail = (table, seat, shown) =>
  unchanging(`thumbnail ${seat}`, [shown, viewTurns(table, seat)], () => plan(table, seat, shown));

/** @param {Tile} room @param {number} turns */
function cubesOn({ patients = [], quarantined }, turns) {
  /** @type {Cube[]} */
  const cubes = quarantined ? [...patients, "grey"] : patients;
  const size = Math.min(30, 78 / cubes.length);
  // Between the name and the door across from it.
  const middle = turns === 2 ? 41 : 59;
  return cubes.map((colour, index) => {
    const box = { x: 50 + (index - cubes.length / 2) * size, y: middle - size / 2, width: size, height: size };
    return [h("rect.cube-edge", { ...box, rx: 5 }), use(`cube-${colour}`, { ...box, "data-colour": colour })];
  });
}

/** @param {Table} table @param {Tile} room */
function describe(table, room) {
  const patients = room.patients?.length && t("patients: {cubes}", { cubes: cubeNames(table, room.patients) });
  return [tileName(table, room.tile), patients, room.quarantined && t("quarantined")].filter(Boolean).join(", ");
}
