// Choosing how many cubes of each colour.

import { h } from "../../table/dom.js";
import { stepper } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { CUBES, cube } from "../board/art.js";

/** @import { Cube, Table } from "../types" */

/** @param {Cube[]} cubes */
export const tally = (cubes) =>
  Object.fromEntries(CUBES.map((colour) => [colour, cubes.filter((one) => one === colour).length]));

/**
 * A stepper for each colour. `change` gets the new list of cubes.
 * @template {Cube} C @param {Table} table @param {string} what @param {C[]} colours @param {Cube[]} cubes
 * @param {(cubes: C[]) => unknown} change @param {Record<string, number>} [own]
 */
export function cubeSteppers(table, what, colours, cubes, change, own) {
  const counts = tally(cubes);
  const label = (/** @type {C} */ colour) => `${what}, ${table.fixed.colours[colour]}`;
  const latest = (/** @type {C} */ colour) => table.drafts.get(label(colour)) ?? counts[colour];
  const changed = () => change(colours.flatMap((colour) => Array(latest(colour)).fill(colour)));
  return h(
    ".cube-steppers",
    colours.map((colour) =>
      h(
        ".row",
        cube(colour),
        stepper(table, { label: label(colour), value: counts[colour], change: changed }),
        own && h("small.faint", t("of {n}", { n: own[colour] })),
      ),
    ),
  );
}
