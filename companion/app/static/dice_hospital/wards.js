// Ward tracking: the beds, and what tapping a patient does.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { correctBed } from "./correct.js";
import { bedName, dieButton, noDie, shownDie, sign } from "./dice.js";

const heal = (steps) => ({
  label: steps === 1 ? t("Heal +1") : `+${steps}`,
  name: t("Heal by {n}", { n: steps }),
  use: (table, at) => table.play({ do: "heal", ...at, steps }),
});

/** The first is the usual one. Any other lasts for one tap, so that nobody is caught out by it. */
function tools({ view }) {
  const spare = { label: [sign("spared"), t("Spare")], use: (table, at, die) => table.play({ do: "spare", ...at, spared: !die.spared }) };
  const correct = { label: [icon("correct"), t("Correct")], use: correctBed, anyBed: true };
  const blood = [
    { label: [sign("blood"), "+1"], name: t("Blood bag: heal"), use: (table, at) => table.play({ do: "blood-bag", ...at }) },
    { label: [sign("blood"), t("Colour")], name: t("Blood bag: change a colour"), use: recolour },
  ];
  return { activation: [heal(1), heal(2), heal(3), ...blood, spare, correct], neglect: [spare, correct], discharge: [correct] }[view.phase];
}

const toolIndex = ({ ui, view }) => (ui.tool?.phase === view.phase ? ui.tool.index : 0);

export function toolbar(table) {
  const all = tools(table) ?? [];
  const entry = ({ label, name }, index) =>
    button(label, () => (table.ui.tool = { phase: table.view.phase, index }), { on: index === toolIndex(table), "aria-label": name });
  return all.length > 1 && h(".row.tools", { role: "group", "aria-label": t("What tapping a die does") }, all.map(entry));
}

export function beds(table, player) {
  const tool = tools(table)?.[toolIndex(table)];
  if (!tool) return h(".dice.small", player.beds.map((die) => die && shownDie(table, die)));
  const bed = (die, index) => {
    const use = () => {
      table.ui.tool = null;
      tool.use(table, { seat: player.seat, bed: index }, die);
    };
    if (die) return dieButton(table, die, use, { place: bedName(player, index) });
    return tool.anyBed ? button("", use, { class: "die none", "aria-label": bedName(player, index) }) : noDie();
  };
  return h(".beds", player.beds.map(bed));
}

function recolour(table, at, die) {
  const become = (colour) =>
    dieButton(table, { colour, value: die.value, left: die.left }, () => {
      table.close();
      table.play({ do: "blood-bag", ...at, colour });
    });
  const others = Object.keys(table.fixed.colours).filter((colour) => colour !== (die.recoloured ?? die.colour));
  table.open(t("Blood bag: change a colour"), () => h(".dice-hospital.asking", h(".palette", h(".dice", others.map(become)))));
}
