// Cubes, markers and tiles, from the sprites that the server draws with the kit's own artwork.

import { h, unchanging } from "../../table/dom.js";
import { t } from "../../table/words.js";
import { ownDoors } from "../turn/doors.js";

/** @import { Child, Props } from "../../table/types" */
/** @import { Colour, Cube, Table } from "../types" */

/** @type {Colour[]} */
export const PATIENTS = ["red", "yellow", "green", "blue"];
/** @type {Cube[]} */
export const CUBES = [...PATIENTS, "grey"];

/** @param {Table} table */
export const sprites = (table) => h("svg.sprites", { "aria-hidden": true, artwork: table.fixed.sprites });
/** @param {string} id @param {Props} [props] */
export const use = (id, props) => h("use", { href: `#${id}`, width: 100, height: 100, ...props });

/** @param {string} kind @param {Child[]} parts */
const picture = (kind, ...parts) => h(`svg.${kind}`, { viewBox: "0 0 100 100", "aria-hidden": true }, parts);

/** @param {string} sprite */
const piece = (sprite) => unchanging(sprite, null, () => picture("cube", use(sprite)));
/** @param {Cube} colour */
export const cube = (colour) => piece(`cube-${colour}`);
export const marker = () => piece("marker");
/** @param {string} tile */
export const roomIcon = (tile) => picture("room-icon", use(`icon-${tile}`));

/** A treatment room has a sign in place of a name. @param {Table} table @param {string} tile */
export const hasName = (table, tile) => tile === "lobby" || table.fixed.tiles[tile].special;

/**
 * By how many quarters a tile with these doors is turned from how it is printed. Only our own tiles' doors tell that.
 * @param {Table} table @param {string} tile @param {string} doors
 */
export const quarters = ({ fixed }, tile, doors) =>
  fixed.anyDoors ? 0 : Math.max(0, fixed.rotations[fixed.tiles[tile].doors].indexOf(doors));

/** A tile's floor, turned, and its name, upright. @param {Table} table @param {string} tile @param {number} turns */
export const face = (table, tile, turns) => [
  use(`face-${tile}`, turns ? { transform: `rotate(${turns * 90} 50 50)` } : {}),
  // Upside down, the name stays over the place that the artwork leaves for it.
  hasName(table, tile) && use(`name-${tile}`, turns === 2 ? { y: 51 } : {}),
];

/** @param {Table} table @param {string} tile @param {string} [doors] */
export function tilePicture(table, tile, doors = ownDoors(table, tile)) {
  const turns = quarters(table, tile, doors);
  return unchanging(`tile ${tile} ${doors}`, [turns, hasName(table, tile)], () =>
    picture("tile-picture", face(table, tile, turns), use(`walls-${doors}`)),
  );
}

/** @param {Table} table @param {string} tile */
export const tileName = (table, tile) => table.fixed.tiles[tile].name;
/** @param {Table} table @param {Cube[]} cubes */
export const cubeNames = (table, cubes) => cubes.map((colour) => table.fixed.colours[colour]).join(", ");

/** @param {Table} table @param {Cube[]} cubes */
export const cubeRow = (table, cubes, label = cubeNames(table, cubes)) =>
  cubes.length > 0 && h("span.cubes", { role: "img", "aria-label": label }, cubes.map(cube));

/** @param {Child} symbol @param {string} label @param {number} n */
const counted = (symbol, label, n) => h("span.counted", { role: "img", "aria-label": `${label}: ${n}` }, symbol, n);

/** A count for each colour that there is any of. @param {Table} table @param {Record<string, number>} counts */
export const heap = (table, counts) =>
  CUBES.filter((colour) => counts[colour]).map((colour) =>
    counted(cube(colour), table.fixed.colours[colour], counts[colour]),
  );

/** @param {number} n */
export const markerCount = (n) => counted(marker(), t("Markers"), n);
