// Ward tracking: the beds, and what tapping a patient does.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { correctBed } from "./correct.js";
import { ask } from "./dialogs.js";
import { bedName, coloursOf, dieButton, noDie, shownDie, sign } from "./dice.js";
import { isSamePhase } from "./entries.js";

/** @import { InBed, Player } from "#views/dice_hospital" */
/** @import { Child } from "../table/types" */
/** @import { Bed, Table } from "./types" */
/**
 * @typedef {object} Tool
 * @property {Child} label
 * @property {string} [name]
 * @property {(table: Table, at: Bed, die: InBed) => unknown} use
 * @property {(table: Table, at: Bed) => unknown} [useOnFreeBed]
 * @property {boolean} [isBlind] It does the same, whatever the die shows by then.
 */

/** @param {number} steps @returns {Tool} */
const heal = (steps) => ({
  label: steps === 1 ? t("Heal +{n}", { n: steps }) : `+${steps}`,
  name: t("Heal +{n}", { n: steps }),
  use: (table, at) => table.play({ do: "heal", ...at, steps }),
  isBlind: true,
});

/** @param {string} use */
const bloodLabel = (use) => [sign("blood"), h("span.two-lines", h("small", t("Blood bag")), use)];

/** The first is the usual one. Any other lasts for one tap, so that nobody is caught out by it. @param {Table} table */
function tools({ view }) {
  /** @type {Tool} */
  const spare = {
    label: [sign("spared"), t("Spare")],
    use: (table, at, die) => table.play({ do: "spare", ...at, spared: !die.spared }),
  };
  /** @type {Tool} */
  const correct = { label: [icon("correct"), t("Correct")], use: correctBed, useOnFreeBed: correctBed };
  /** @type {Tool[]} */
  const blood = [
    {
      label: bloodLabel("+1"),
      name: `${t("Blood bag")} +1`,
      use: (table, at) => table.play({ do: "blood-bag", ...at }),
      isBlind: true,
    },
    { label: bloodLabel(t("Colour")), name: `${t("Blood bag")} ${t("Colour")}`, use: recolour },
  ];
  /** @type {Record<string, Tool[] | undefined>} */
  const byPhase = {
    activation: [heal(1), heal(2), heal(3), ...blood, spare, correct],
    neglect: [spare, correct],
    discharge: [correct],
  };
  return byPhase[view.phase] ?? [];
}

/** @param {Table} table */
const moment = ({ view }) => `${view.round} ${view.phase}`;
/** @param {Table} table */
const toolIndex = (table) => (table.kept.tool?.moment === moment(table) ? table.kept.tool.index : 0);

/** @param {Table} table */
export function toolbar(table) {
  const all = tools(table).map(({ label, name }, index) => {
    const take = () => {
      table.kept.tool = { moment: moment(table), index };
    };
    return button(label, take, { on: index === toolIndex(table), ahead: isSamePhase(table), "aria-label": name });
  });
  return all.length > 1 && h(".row.tools", { role: "group", "aria-label": t("What tapping a die does") }, all);
}

/** @param {Table} table @param {Player} player */
export function beds(table, player) {
  const tool = tools(table).at(toolIndex(table));
  if (!tool)
    return h(
      ".dice.small",
      player.beds.map((die) => die && shownDie(table, die)),
    );
  const all = player.beds.map((die, bed) => {
    const [at, place] = [{ seat: player.seat, bed }, bedName(player, bed)];
    const use = () => {
      table.kept.tool = undefined;
      die ? tool.use(table, at, die) : tool.useOnFreeBed?.(table, at);
    };
    if (!die) return tool.useOnFreeBed ? button("", use, { class: "die none", "aria-label": place }) : noDie();
    // A die that is healed twice is one control, although its name changes. With another tool it is another.
    const control = tool.isBlind ? `${tool.name} ${die.left}` : null;
    return dieButton(table, die, use, { place, ahead: tool.isBlind && isSamePhase(table), "data-control": control });
  });
  return h(".beds", all);
}

/** @param {Table} table @param {Bed} at @param {InBed} die */
function recolour(table, at, die) {
  const others = coloursOf(table).filter((colour) => colour !== (die.recoloured ?? die.colour));
  const dice = others.map((colour) =>
    dieButton(table, { colour, value: die.value, left: die.left }, () => {
      table.close();
      table.play({ do: "blood-bag", ...at, colour });
    }),
  );
  ask(table, t("Blood bag: change a colour"), () => h(".palette", h(".dice", dice)), { lasting: true });
}
