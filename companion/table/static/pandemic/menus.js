// Draws the menus that the server sends: as a dialog, or as a list of cities.

import { h } from "../table/dom.js";
import { button, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { choose, cityControl, stepAsked, turnDial } from "./asking.js";
import { cardFace, enterByHand } from "./sequence.js";
import { byName, heap, showsOdds, sign } from "./signs.js";

/** @import { Dial, Group, Option, SequenceCard } from "#views/pandemic" */
/** @import { Topic } from "./asking.js" */
/** @import { Asking, PandemicTable } from "./types" */

/** `secret` if being dimmed would tell what the deck holds. @param {PandemicTable} table @param {Option} option @param {{ menu?: Asking, secret?: boolean }} [within] */
export function optionButton(table, option, { menu, secret } = {}) {
  const { label, detail, city, colour, card, cubes, cubes_said: said, primary, on } = option;
  const off = option.off && !(secret && !showsOdds());
  const drawn = cubes.length > 0 && h("span.heap", { role: "img", "aria-label": said }, heap(cubes));
  const face = card
    ? cardFace(table, card)
    : [colour && sign(colour), h("span", h("span", label), detail && h("small", detail), drawn)];
  return button(face, () => choose(table, option, menu), {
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

/** The cards that can come up or, for a table that doesn't count them, all of them. @param {PandemicTable} table @param {Asking} menu */
export function offeredCities(table, menu) {
  const offered = menu.cities.filter((option) => !option.off || (menu.is_secret && !showsOdds()));
  const compare = byName(table);
  return offered.sort((one, other) => compare(one.label, other.label));
}

/** @param {PandemicTable} table @param {Asking} menu @param {Option[]} options */
export function cityButtons(table, menu, options) {
  return h(
    ".cities",
    options.map((option) => optionButton(table, option, { menu, secret: menu.is_secret })),
  );
}

/** What a tap on the map answers, if anything. @param {PandemicTable} table */
export function cityQuestion(table) {
  const step = stepAsked(table);
  return table.ui.picking ?? (step?.cities.length ? step : null);
}

/** @param {PandemicTable} table @param {string} title */
export function listCities(table, title) {
  const body = () => {
    const menu = cityQuestion(table);
    return h(".pandemic-dialog", menu && cityButtons(table, menu, offeredCities(table, menu)));
  };
  table.open(title, body, { wide: true });
}

/** @param {PandemicTable} table @param {Asking} menu @param {Topic} question */
export function menuBody(table, menu, question) {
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
          dials.map((one) => dial(table, one, title, question)),
        ),
      options.length > 0 &&
        h(
          ".options",
          { class: { switches: options.some((one) => one.on !== null), faces: options.some((one) => one.card) } },
          options.map((one) => optionButton(table, one, { menu })),
        ),
    );
  return h(
    ".pandemic-dialog",
    text && h("p.faint", text),
    groups.map(section),
    byHand &&
      button(t("It isn't here: enter it by hand"), () => enterByHand(table, (card) => place(table, card, byHand))),
  );
}

/** A card that is entered for one line goes straight there. @param {PandemicTable} table @param {SequenceCard} card @param {NonNullable<Asking["by_hand"]>} question */
function place(table, card, question) {
  const move = { do: "sequence", card, line: question.line };
  return choose(table, question.line === undefined ? { ask: { ...question, sequence: card } } : { move });
}

/** @param {PandemicTable} table @param {Dial} shown @param {string | null} title @param {Topic} question */
function dial(table, shown, title, question) {
  const { label, value, least, moves, colour } = shown;
  return h(
    ".dial",
    h("span.row", colour && sign(colour), label),
    stepper(table, {
      label: title ? `${title}: ${label}` : label,
      value,
      min: least,
      max: least + moves.length - 1,
      change: (to) => turnDial(table, shown, to, question),
    }),
  );
}
