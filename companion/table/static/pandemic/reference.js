// The reference: roles, signs and the rules in brief.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { sign, stationSign } from "./signs.js";

/** @import { Child } from "../table/types" */
/** @import { PandemicTable } from "./types" */
/** @typedef {[name: Child, text: string]} Entry */

/** @param {Entry[]} all */
const entries = (all) =>
  h(
    "dl",
    all.map(([name, text]) => [h("dt", name), h("dd", text)]),
  );

/** @param {PandemicTable} table */
export function showReference(table) {
  /** @param {[string, Entry[]]} topic @param {boolean} [open] */
  const topic = ([title, all], open) => h("details", { open }, h("summary", title), entries(all));
  table.open(
    t("Reference"),
    () =>
      h(
        ".pandemic-dialog.reference",
        topic([t("At this table"), table.view.inPlay], true),
        topic([t("Signs on the map"), legend(table)]),
        table.fixed.reference.map((one) => topic(one)),
        h(
          "p.faint",
          t(
            "Pandemic is by Matt Leacock, and In the Lab by Matt Leacock and Tom Lehmann. Bedside is an unofficial aid. Map data: GeoNames, CC BY 4.0.",
          ),
        ),
      ),
    { wide: true, lasting: true },
  );
}

/** @param {PandemicTable} table @returns {Entry[]} */
const legend = (table) => [
  ...table.view.diseases.map(
    /** @returns {Entry} */ ({ colour }) => [
      sign(colour, { count: 2 }),
      t("Cubes of this colour: {colour}", { colour: table.fixed.colours[colour] }),
    ],
  ),
  [stationSign(), t("A station. A team's own has the team's number.")],
  [h("b.pawn", "+"), t("Medic")],
  [h("b.pawn", "Q"), t("The Quarantine Specialist. A dashed ring marks the cities that are protected.")],
  [h("b.added", "+1"), t("Cubes that have just been added")],
  [h("span.chance.threat", "! 20%"), t("The chance that the city's card comes up. With “!”, it would break out.")],
  ["- - -", t("Across the Pacific: San Francisco to Tokyo and Manila, Los Angeles to Sydney")],
];
