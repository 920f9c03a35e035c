// Things to read: the reference, and the team game's awards.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { sign, stationSign } from "./signs.js";

const entries = (all) =>
  h(
    "dl",
    all.map(([name, text]) => [h("dt", name), h("dd", text)]),
  );

export function showReference(table) {
  const topic = ([title, all], open) => h("details", { open }, h("summary", title), entries(all));
  table.open(
    t("Reference"),
    () =>
      h(
        ".pandemic-dialog.reference",
        topic([t("At this table"), table.view.inPlay], true),
        topic([t("Signs on the map"), legend(table)]),
        table.fixed.reference.map((one) => topic(one)),
        h(
          "p.faint",
          t(
            "Pandemic is by Matt Leacock, and In the Lab by Matt Leacock and Tom Lehmann. Bedside is an unofficial aid. Map data: GeoNames, CC BY 4.0.",
          ),
        ),
      ),
    { wide: true, lasting: true },
  );
}

const legend = (table) => [
  ...table.view.diseases.map(({ colour }) => [
    sign(colour, { count: 2 }),
    t("Cubes of this colour: {colour}", { colour: table.fixed.colours[colour] }),
  ]),
  [stationSign(), t("A station. A team's own has the team's number.")],
  [h("b.pawn", "+"), t("Medic")],
  [h("b.pawn", "Q"), t("The Quarantine Specialist. A dashed ring marks the cities that are protected.")],
  [h("b.added", "+1"), t("Cubes that have just been added")],
  [h("span.chance.threat", "! 20%"), t("The chance that the city's card comes up. With “!”, it would break out.")],
  ["- - -", t("Across the Pacific: San Francisco to Tokyo and Manila, Los Angeles to Sydney")],
];

export function teamAwards(table) {
  const team = ({ names, station, awards }, index) =>
    h(
      "section.team",
      h("h3.row", stationSign(index + 1), names.join(" & "), h("small.faint", station)),
      awards.length
        ? h(
            "ul",
            awards.map((award) => h("li", award)),
          )
        : h("p.faint", t("No awards")),
    );
  const figure = ([label, count]) => h("p.figure", h("span", label), h("b", count));
  const { awards, goals } = table.view.teams;
  return [awards.map(team), h("section", h("h3", t("What a goal card may pay for")), goals.map(figure))];
}

export function showTeams(table) {
  table.open(t("Awards"), () => h(".pandemic-dialog", teamAwards(table)), { lasting: true });
}
