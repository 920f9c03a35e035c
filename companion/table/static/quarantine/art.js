// Cubes, markers and tiles, from the sprites that the server draws with the kit's own artwork.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";

export const PATIENTS = ["red", "yellow", "green", "blue"];
export const CUBES = [...PATIENTS, "grey"];

export const sprites = (table) => h("svg.sprites", { "aria-hidden": true, artwork: table.fixed.sprites });
export const use = (id, props) => h("use", { href: `#${id}`, width: 100, height: 100, ...props });

const picture = (kind, ...parts) => h(`svg.${kind}`, { viewBox: "0 0 100 100", "aria-hidden": true }, parts);

export const cube = (colour) => picture("cube", use(`cube-${colour}`));
export const marker = () => picture("cube", use("marker"));
export const roomIcon = (tile) => picture("room-icon", use(`icon-${tile}`));
export const tilePicture = (table, tile, doors = table.fixed.tiles[tile].doors) =>
  picture("tile-picture", use(`face-${tile}`), use(`walls-${doors}`));

export const tileName = (table, tile) => table.fixed.tiles[tile].name;
export const cubeNames = (table, cubes) => cubes.map((colour) => table.fixed.colours[colour]).join(", ");

export const cubeRow = (table, cubes, label = cubeNames(table, cubes)) =>
  cubes.length > 0 && h("span.cubes", { role: "img", "aria-label": label }, cubes.map(cube));

const counted = (symbol, label, n) => h("span.counted", { role: "img", "aria-label": `${label}: ${n}` }, symbol, n);

/** A count for each colour that there is any of. */
export const heap = (table, counts) =>
  CUBES.filter((colour) => counts[colour]).map((colour) =>
    counted(cube(colour), table.fixed.colours[colour], counts[colour]),
  );

export const markerCount = (n) => counted(marker(), t("Markers"), n);
