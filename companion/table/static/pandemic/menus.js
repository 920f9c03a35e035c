// Draws the menus that the server sends. `asking.js` says what a tap on one does.

import { h } from "../table/dom.js";
import { button, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { cardFace, enterByHand } from "./sequence.js";
import { heap, showsOdds, sign } from "./signs.js";
import { cityControl } from "./steps.js";

/** @import { Dial, Group, Option, SequenceCard } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */
/**
 * @typedef {object} Answers
 * @property {(option: Option) => unknown} choose
 * @property {(dial: Dial, to: number) => unknown} turn
 * @property {(card: SequenceCard, question: NonNullable<Asking["by_hand"]>) => unknown} place
 */

/** `secret` if being dimmed would tell what the deck holds. @param {PandemicTable} table @param {Option} option @param {() => unknown} tap @param {{ menu?: Asking, secret?: boolean }} [within] */
export function drawOption(table, option, tap, { menu, secret } = {}) {
  const { label, detail, city, colour, card, cubes, cubes_said: said, primary, on } = option;
  const off = option.off && !(secret && !showsOdds());
  const drawn = cubes.length > 0 && h("span.heap", { role: "img", "aria-label": said }, heap(cubes));
  const face = card
    ? cardFace(table, card)
    : [colour && sign(colour), h("span", h("span", label), detail && h("small", detail), drawn)];
  return button(face, tap, {
    key: `${label} ${detail} ${colour}`,
    // A switch that has been flipped would flip back.
    "data-control": `${label} ${on}`,
    ...(city && cityControl(table, city, menu)),
    class: card ? "option sequence" : "option",
    primary: primary && !off,
    off,
    on,
    "aria-label": card && label,
  });
}

/** @param {PandemicTable} table @param {Asking} menu @param {Answers} answers */
export function menuBody(table, menu, answers) {
  const { text, groups, by_hand: byHand } = menu;
  /** @param {Group} group */
  const section = ({ title, options, dials }) =>
    options.length + dials.length > 0 &&
    h(
      "section",
      { role: "group", "aria-label": title },
      title && h("h3", title),
      dials.length > 0 &&
        h(
          ".dials",
          dials.map((one) => dial(table, one, title, answers.turn)),
        ),
      options.length > 0 &&
        h(
          ".options",
          { class: { switches: options.some((one) => one.on !== null), faces: options.some((one) => one.card) } },
          options.map((one) => drawOption(table, one, () => answers.choose(one), { menu })),
        ),
    );
  return h(
    ".pandemic-dialog",
    text && h("p.faint", text),
    groups.map(section),
    byHand &&
      button(t("It isn't here: enter it by hand"), () => enterByHand(table, (card) => answers.place(card, byHand))),
  );
}

/** @param {PandemicTable} table @param {Dial} shown @param {string | null} title @param {Answers["turn"]} turn */
function dial(table, shown, title, turn) {
  const { label, value, least, moves, colour } = shown;
  return h(
    ".dial",
    h("span.row", colour && sign(colour), label),
    stepper(table, {
      label: title ? `${title}: ${label}` : label,
      value,
      min: least,
      max: least + moves.length - 1,
      change: (to) => turn(shown, to),
    }),
  );
}
