// Dice, to look at and to tap. Each says its colour in words.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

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

export const sign = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));

const markOf = (die) => !die.left && ["neglected", "treated", "spared"].find((mark) => die[mark]);

export function dieName(table, die) {
  const { colours } = table.fixed;
  const words = {
    discharged: t("discharged"),
    dead: t("dead"),
    neglected: t("neglected"),
    treated: t("treated"),
    spared: t("spared"),
  };
  return [
    t("{colour} {value}", { colour: colours[die.colour], value: words[die.left] ?? die.value }),
    die.recoloured && t("{colour} for now", { colour: colours[die.recoloured] }),
    words[markOf(die)],
    die.falls && (die.falls.left ? t("will die") : t("will drop to {n}", { n: die.falls.value })),
  ]
    .filter(Boolean)
    .join(", ");
}

function face(table, die) {
  const mark = markOf(die);
  return [
    h("b", die.left ? sign(die.left) : die.value),
    h("small", table.fixed.colours[die.recoloured ?? die.colour]),
    mark && h("span.mark", sign(mark)),
    die.falls && h("span.mark.falls", "→", die.falls.left ? sign(die.falls.left) : die.falls.value),
  ];
}

const classOf = (die) =>
  `die ${die.recoloured ?? die.colour}${die.left ? " left" : ""}${die.recoloured ? ` was-${die.colour}` : ""}`;

export const shownDie = (table, die) =>
  h("span", { class: classOf(die), role: "img", "aria-label": dieName(table, die) }, face(table, die));

/** `place` tells a screen reader which of the like dice this is. */
export function dieButton(table, die, run, { place, ...options } = {}) {
  const label = place ? `${place}: ${dieName(table, die)}` : dieName(table, die);
  return button(face(table, die), run, { ...options, class: classOf(die), "aria-label": label });
}

export const noDie = (text = "") => h("span.die.none", { "aria-hidden": !text }, text && h("b", text));

/** Every colour with each of these values. */
export function palette(table, values, pick) {
  const row = (colour) =>
    h(
      ".dice",
      values.map((value) => dieButton(table, { colour, value }, () => pick({ colour, value }))),
    );
  return h(".palette", Object.keys(table.fixed.colours).map(row));
}

/** A die as a record writes it. */
export const written = (die) => [die.colour, die.value];

export const bedName = (player, bed) => `${player.name}, ${t("Bed {n}", { n: bed + 1 })}`;
