// The team game's awards, and the figures that goal cards pay for.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { stationSign } from "./signs.js";

/** @import { TeamsView, TeamView } from "#views/pandemic" */
/** @import { PandemicTable } from "./types" */

/** @param {TeamView} team @param {number} index */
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

/** @param {TeamsView | null} teams */
export function teamAwards(teams) {
  if (!teams) return null;
  const figures = teams.goals.map(([label, count]) => h("p.figure", h("span", label), h("b", count)));
  return [teams.awards.map(team), h("section", h("h3", t("What a goal card may pay for")), figures)];
}

/** @param {PandemicTable} table */
export function showTeams(table) {
  table.open(t("Awards"), () => h(".pandemic-dialog", teamAwards(table.view.teams)), { lasting: true });
}
