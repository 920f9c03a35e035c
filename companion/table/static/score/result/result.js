// The end screen of a game that was scored here.

import { picturedHospital } from "../../photo/entrances.js";
import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { settle, worded } from "../count/entry.js";
import { smallSketch } from "../count/sketch.js";
import { eveningCard } from "../evening/evening.js";
import { chart } from "./chart.js";
import { breakdown, partRows, verdict, waysOn } from "./ending.js";

/** @import { ScoreView, Standing } from "#views/score" */
/** @import { Row } from "./ending.js" */
/** @import { ScoreTable } from "../types" */

// With more, the type is made smaller.
const ROOMY_COUNTS = 6;

/** @param {ScoreTable} table */
export function result(table) {
  const { score } = table;
  const charted = score.chart.length > 0;
  const kept = table.screen?.keepsake?.(table);
  const hospitals = kept?.hospitals ?? sketches(table);
  const pictured = hospitals.some(Boolean);
  const hospital = pictured ? (/** @type {Standing} */ { seat }) => hospitals[seat] : undefined;
  /** @param {string} label @param {string} path */
  const download = (label, path) => {
    const href = table.link.fileAddress(path);
    return href && h("a.button", { href, download: "" }, label);
  };
  const downloads = score.final && [download("PDF", "result.pdf"), download(t("Picture"), "result.png")];
  return h(
    ".score-result",
    { key: "result", class: { charted, pictured, long: score.counted.length > ROOMY_COUNTS } },
    kept?.sprites,
    h(
      ".cloth",
      verdict(table, score.verdict, score.standings, tiebreakButton(table)),
      score.faults.map(({ message }) => h("p.warning", message)),
      h(
        ".findings",
        breakdown(table, score.standings, partRows(score.parts), countRows(score), hospital),
        h(".aside", eveningCard(table), kept?.review, charted && chart(table)),
      ),
    ),
    waysOn(table, () => table.play({ do: "finish" }), downloads),
  );
}

/** For the highest place that is level for want of a count. @param {ScoreTable} table */
function tiebreakButton(table) {
  const [tie] = table.score.final ? table.score.ties : [];
  return tie && button(t("Break the tie for place {rank}", { rank: tie.rank }), () => settle(table, tie.seats));
}

/** @param {ScoreView} score @returns {Row<Standing>[]} */
function countRows({ columns, counted, players }) {
  return columns
    .filter(({ key }) => counted.includes(key))
    .map((column) => [column.label, ({ seat }) => worded(column, players[seat].counts[column.key])]);
}

/** By seat. @param {ScoreTable} table */
function sketches(table) {
  const { sketching } = table.score;
  return (sketching?.plans ?? []).map(
    (plan, seat) =>
      sketching &&
      plan.cells.length > 0 &&
      !plan.draft &&
      (picturedHospital(table, seat) || smallSketch(plan, sketching.rooms)),
  );
}
