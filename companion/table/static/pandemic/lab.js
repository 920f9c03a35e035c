// The lab: cubes go from the sample dishes on the left to the research lines below.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { optionButton } from "./asking.js";
import { cardFace } from "./sequence.js";
import { heap, sign } from "./signs.js";

/** @import { DishView, LabView, LineView, Option } from "#views/pandemic" */
/** @import { PandemicTable } from "./types" */

/** @param {PandemicTable} table @param {LabView} shown */
export function lab(table, { dishes, lines, sequence }) {
  /** @param {Option[]} options */
  const actions = (options) =>
    h(
      ".options",
      options.map((option) => optionButton(table, option)),
    );
  /** @param {DishView} dish */
  const dish = ({ id, name, cubes, holds, job, options }) =>
    h(
      `section.card.dish.${id}`,
      { role: "group", "aria-label": name },
      h(
        ".glass",
        h("span.cubes", { role: "img", "aria-label": holds }, cubes.length ? heap(cubes) : h("small.faint", holds)),
        h("div", h("h3", name), h("small.faint", job)),
      ),
      actions(options),
    );
  /** @param {LineView} line */
  const line = ({ name, card, colour, cubes, state, options }) =>
    h(
      "section.card.line",
      { role: "group", "aria-label": name },
      h(".row", colour && sign(colour), h("h3", name), h("span.faint", state)),
      card && cardFace(table, card, cubes),
      actions(options),
    );
  return h(
    ".lab",
    { tabindex: 0, role: "group", "aria-label": t("Lab") },
    h(".dishes", dishes.map(dish), h(".draw", optionButton(table, sequence))),
    h(".lines", lines.map(line)),
  );
}
