// Sequence cards: their faces, and entering one that the list lacks.

import { h } from "../table/dom.js";
import { button, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { sign } from "./signs.js";

/** @import { DiseaseView, LineView, SequenceCard } from "#views/pandemic" */
/** @import { PandemicTable } from "./types" */
/** @typedef {SequenceCard["spots"][number]} Spot */

/** @param {PandemicTable} table @param {SequenceCard} card @param {LineView["cubes"]} cubes */
export function cardFace(table, { cures, spots }, cubes = []) {
  const inPlay = table.view.diseases.map((disease) => disease.colour);
  return h(
    "span.face",
    h(
      "span.vials",
      h("small", t("Vials")),
      cures.filter((colour) => inPlay.includes(colour)).map((colour) => sign(colour)),
    ),
    h(
      "span.spots",
      spots.map((spot, index) => sign(cubes[index] ?? spot, { hollow: !cubes[index] })),
    ),
  );
}

/** @param {PandemicTable} table @param {(card: SequenceCard) => unknown} done */
export function enterByHand(table, done) {
  const { colours, spots: kinds, mostSpots } = table.fixed;
  /** @type {Set<DiseaseView["colour"]>} */
  const vials = new Set();
  const counts = Object.fromEntries(kinds.map((kind) => [kind, 0]));
  const spots = () => kinds.flatMap((kind) => Array.from({ length: counts[kind] }, () => kind));
  /** @param {DiseaseView} disease */
  const vial = ({ colour }) =>
    button([sign(colour), colours[colour]], () => vials.delete(colour) || vials.add(colour), { on: vials.has(colour) });
  /** @param {Spot} kind */
  const dial = (kind) =>
    h(
      ".dial",
      h("span.row", sign(kind, { hollow: true }), colours[kind]),
      stepper(table, {
        label: colours[kind],
        value: counts[kind],
        max: counts[kind] + mostSpots - spots().length,
        change: (count) => Object.assign(counts, { [kind]: count }),
      }),
    );
  const isWhole = () => vials.size > 0 && spots().length > 0;
  const submit = () =>
    isWhole()
      ? done({ cures: [...vials], spots: spots() })
      : table.say(t("A card has at least one vial and one spot."));
  table.open(t("Enter the sequence card"), () =>
    h(
      ".pandemic-dialog",
      h("section", h("h3", t("Vials")), h(".row", table.view.diseases.map(vial))),
      h("section", h("h3", t("Spots")), h(".dials", kinds.map(dial))),
      button(t("Use this card"), submit, { primary: isWhole(), off: !isWhole() }),
    ),
  );
}
