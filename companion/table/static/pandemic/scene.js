// Where Pandemic's cubes lie and what befalls them, for motion and sound.

import { t } from "../table/words.js";
import { sign } from "./signs.js";

/** @import { PandemicView } from "#views/pandemic" */
/** @import { Happening, Place, Scene } from "../motion/types" */
/** @import { Kind } from "./signs.js" */
/** @import { PandemicTable } from "./types" */

/** @param {string} kind */
const picture = (kind) => sign(/** @type {Kind} */ (kind));
/** @param {string} city */
const onMap = (city) => `.map [data-city="${city}"] .counts`;
/** @param {string} colour */
const supplyOf = (colour) => `.diseases [data-control="${colour}"] .sign`;

/** @param {string} name @param {string[]} pieces @param {(kind: string) => string[]} near @returns {Place} */
const place = (name, pieces, near) => ({ name, pieces, picture, near, sound: "cube" });

/** @param {PandemicTable} table */
function places({ view }) {
  /** While the map is shown, the lab is behind its button. @param {string} name @param {string[]} cubes @param {string} part */
  const inLab = (name, cubes, part) => place(name, cubes, () => [`.lab ${part}`, ".tools .primary"]);
  const cities = Object.entries(view.cities).map(([city, { cubes }]) =>
    place(
      city,
      Object.entries(cubes).flatMap(([colour, n]) => Array(n).fill(colour)),
      () => [onMap(city)],
    ),
  );
  return [
    ...cities,
    ...view.diseases.map(({ colour, supply }) => place(colour, Array(supply).fill(colour), () => [supplyOf(colour)])),
    ...(view.lab?.dishes ?? []).map(({ id, cubes }) => inLab(`dish ${id}`, cubes, `.dish.${id} .cubes`)),
    ...(view.lab?.lines ?? []).map(({ cubes }, index) =>
      inLab(
        `line ${index}`,
        cubes.filter((cube) => cube !== null),
        `.line:nth-child(${index + 1})`,
      ),
    ),
  ];
}

/** Each outbreak of a chain in its turn, with the cities that it infects. @param {PandemicTable} table @param {PandemicView} before */
function outbreaks({ view, fixed }, before) {
  /** @type {Happening[]} */
  const chain = [];
  for (const { kind, text, city, cubes } of view.notes) {
    if (!city) continue;
    if (kind === "place") chain.at(-1)?.sendsTo?.push(...Array(cubes).fill(city));
    // Its text counts the outbreaks, so no two are alike.
    if (kind !== "outbreak" || before.notes.some((note) => note.text === text)) continue;
    const caption = t("Outbreak: {city}!", { city: fixed.names[city] });
    chain.push({ caption, isBad: true, sound: "outbreak", at: [onMap(city), ".tracks > :first-child"], sendsTo: [] });
  }
  return chain;
}

/** @param {PandemicTable} table @param {PandemicView} before @returns {Happening[]} */
function happenings(table, before) {
  const { diseases, ending, rate } = table.view;
  /** @type {Happening[]} */
  const all = diseases
    .filter(({ cured, state }, index) => cured && state !== before.diseases[index].state)
    .map(({ colour, state }) => ({ caption: state, sound: "triumph", at: [supplyOf(colour)] }));
  if (ending && !before.ending) all.push({ sound: ending.result === "won" ? "fanfare" : "warning" });
  else if (rate > before.rate) all.push({ sound: "harm" });
  return [...outbreaks(table, before), ...all];
}

/** @type {Scene} */
export const scene = { places, happenings };
