// Dice, to look at and to tap. Each says its colour in words.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { Face } from "#views/dice_hospital" */
/** @import { Props } from "../table/types" */
/** @import { Colour, Die, Shown, Table } from "./types" */

const MARKS = /** @type {const} */ (["neglected", "treated", "spared"]);
const PATHS = {
  discharged: "m4 13 5 5L20 7",
  dead: "M12 3v18M6 9h12",
  treated: "M12 5v14M5 12h14",
  spared: "M12 3 5 6v6c0 4 3 7 7 9 4-2 7-5 7-9V6z",
  neglected: "M12 4v15m-6-6 6 6 6-6",
  blood: "M12 3c4 5 6 8 6 11.5a6 6 0 0 1-12 0C6 11 8 8 12 3z",
  first: "M6 21V4h12l-3 4.5 3 4.5H6",
  ambulance: "M2 17V6h12v11m0-8h4.5l3.5 4v4H2m3 0a2 2 0 0 0 4 0m6 0a2 2 0 0 0 4 0M8 9v5m-2.5-2.5h5",
};

/** @param {keyof typeof PATHS} name */
export const sign = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

/** @param {Shown} die */
const markOf = (die) => (die.left ? undefined : MARKS.find((mark) => die[mark]));

/** @param {Table} table @param {Shown} die */
export function dieName(table, die) {
  const { colours } = table.fixed;
  const mark = markOf(die);
  const words = {
    discharged: t("discharged"),
    dead: t("dead"),
    neglected: t("neglected"),
    treated: t("treated"),
    spared: t("spared"),
  };
  return [
    t("{colour} {value}", { colour: colours[die.colour], value: die.left ? words[die.left] : die.value }),
    die.recoloured && t("{colour} for now", { colour: colours[die.recoloured] }),
    mark && words[mark],
    die.falls && (die.falls.left ? t("will die") : t("will drop to {n}", { n: die.falls.value })),
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Table} table @param {Shown} die */
function face(table, die) {
  const mark = markOf(die);
  return [
    h("b", die.left ? sign(die.left) : die.value),
    h("small", table.fixed.colours[die.recoloured ?? die.colour]),
    mark && h("span.mark", sign(mark)),
    die.falls && h("span.mark.falls", "→", die.falls.left ? sign(die.falls.left) : die.falls.value),
  ];
}

/** @param {Shown} die */
const classOf = (die) =>
  `die ${die.recoloured ?? die.colour}${die.left ? " left" : ""}${die.recoloured ? ` was-${die.colour}` : ""}`;

/** @param {Table} table @param {Shown} die */
export const shownDie = (table, die) =>
  h("span", { class: classOf(die), role: "img", "aria-label": dieName(table, die) }, face(table, die));

/**
 * `place` tells a screen reader which of the like dice this is.
 * @param {Table} table @param {Shown} die @param {() => unknown} run
 * @param {Props & { place?: string, on?: boolean, ahead?: boolean }} [options]
 */
export function dieButton(table, die, run, { place, ...options } = {}) {
  const label = place ? `${place}: ${dieName(table, die)}` : dieName(table, die);
  return button(face(table, die), run, { ...options, class: classOf(die), "aria-label": label });
}

/** @param {string | number} text */
export const noDie = (text = "") => h("span.die.none", { "aria-hidden": !text }, text && h("b", text));

/** @param {Table} table */
export const coloursOf = (table) => /** @type {Colour[]} */ (Object.keys(table.fixed.colours));

/** Every colour with each of these values. @param {Table} table @param {number[]} values @param {(die: Face) => unknown} pick */
export function palette(table, values, pick) {
  const rows = coloursOf(table).map((colour) =>
    h(
      ".dice",
      values.map((value) => dieButton(table, { colour, value }, () => pick({ colour, value }))),
    ),
  );
  return h(".palette", rows);
}

/**
 * A palette that adds to `dice`, over a tray that takes them out again.
 * @param {Table} table @param {number[]} values @param {Face[]} dice @param {number} most @param {() => unknown} changed
 */
export function tray(table, values, dice, most, changed) {
  const slots = Array.from({ length: most }, (_, index) => {
    const takeOut = () => dice.splice(index, 1) && changed();
    // The next die slides under the finger, and may look just the same.
    const options = { place: t("Take out"), key: `${index} of ${dice.length}` };
    return dice[index] ? dieButton(table, dice[index], takeOut, options) : noDie();
  });
  return [palette(table, values, (die) => dice.length < most && dice.push(die) && changed()), h(".dice.tray", slots)];
}

/** A die as a record writes it. @param {Face} die @returns {Die} */
export const written = (die) => [die.colour, die.value];

/** @param {Die} die @returns {Face} */
export const unwritten = ([colour, value]) => ({ colour, value });

/** @param {{ name: string }} player @param {number} bed */
export const bedName = (player, bed) => `${player.name}, ${t("Bed {n}", { n: bed + 1 })}`;
