// Ward tracking: the beds, and what tapping a patient does.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { correctBed } from "./correct.js";
import { bedName, dieButton, noDie, shownDie, sign } from "./dice.js";

// Not in `table.ui`, which a move on another player's device would empty between the two taps.
let held = null;

const heal = (steps) => ({
  label: steps === 1 ? t("Heal +{n}", { n: steps }) : `+${steps}`,
  name: t("Heal +{n}", { n: steps }),
  use: (table, at) => table.play({ do: "heal", ...at, steps }),
});

const bloodLabel = (use) => [sign("blood"), h("span.two-lines", h("small", t("Blood bag")), use)];

/** The first is the usual one. Any other lasts for one tap, so that nobody is caught out by it. */
function tools({ view }) {
  const spare = {
    label: [sign("spared"), t("Spare")],
    use: (table, at, die) => table.play({ do: "spare", ...at, spared: !die.spared }),
  };
  const correct = { label: [icon("correct"), t("Correct")], use: correctBed, anyBed: true };
  const blood = [
    {
      label: bloodLabel("+1"),
      name: `${t("Blood bag")} +1`,
      use: (table, at) => table.play({ do: "blood-bag", ...at }),
    },
    { label: bloodLabel(t("Colour")), name: `${t("Blood bag")} ${t("Colour")}`, use: recolour },
  ];
  return {
    activation: [heal(1), heal(2), heal(3), ...blood, spare, correct],
    neglect: [spare, correct],
    discharge: [correct],
  }[view.phase];
}

const moment = ({ id, view }) => `${id} ${view.round} ${view.phase}`;
const toolIndex = (table) => (held?.moment === moment(table) ? held.index : 0);

export function toolbar(table) {
  const all = tools(table) ?? [];
  const entry = ({ label, name }, index) =>
    button(label, () => (held = { moment: moment(table), index }), {
      on: index === toolIndex(table),
      "aria-label": name,
    });
  return (
    all.length > 1 && h(".row.tools", { role: "group", "aria-label": t("What tapping a die does") }, all.map(entry))
  );
}

export function beds(table, player) {
  const tool = tools(table)?.[toolIndex(table)];
  if (!tool)
    return h(
      ".dice.small",
      player.beds.map((die) => die && shownDie(table, die)),
    );
  const bed = (die, index) => {
    const use = () => {
      held = null;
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
  table.open(
    t("Blood bag: change a colour"),
    () => h(".dice-hospital.asking", h(".palette", h(".dice", others.map(become)))),
    { lasting: true },
  );
}
