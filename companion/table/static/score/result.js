// The end screen of a game that was scored here.

import { picturedHospital } from "../photo/entrances.js";
import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { chart } from "./chart.js";
import { breakdown, partRows, verdict, waysOn } from "./ending.js";
import { worded } from "./entry.js";
import { smallSketch } from "./sketch.js";

/** @import { ScoreView, Standing } from "#views/score" */
/** @import { Row } from "./ending.js" */
/** @import { ScoreTable } from "./types" */

// With more, the type is made smaller.
const ROOMY_COUNTS = 6;

/** @param {ScoreTable} table */
export function result(table) {
  const { score } = table;
  const charted = score.chart.length > 0;
  const kept = table.screen?.keepsake?.(table) || sketches(table);
  /** @param {string} label @param {string} path */
  const download = (label, path) => {
    const href = table.link.fileAddress(path);
    return href && h("a.button", { href, download: "" }, label);
  };
  const downloads = score.final && [download("PDF", "result.pdf"), download(t("Picture"), "result.png")];
  return h(
    ".score-result",
    { key: "result", class: { charted, pictured: kept, long: score.counted.length > ROOMY_COUNTS } },
    verdict(table, score.verdict),
    h(
      ".findings",
      breakdown(table, score.standings, partRows(score.parts), countRows(score)),
      charted && chart(score.chart, score.players, kept ? 190 : 340),
    ),
    score.faults.map(({ message }) => h("p.warning", message)),
    kept && h(".kept", kept),
    waysOn(table, () => table.play({ do: "finish" }), downloads),
  );
}

/** @param {ScoreView} score @returns {Row<Standing>[]} */
function countRows({ columns, counted, players }) {
  return columns
    .filter(({ key }) => counted.includes(key))
    .map((column) => [column.label, ({ seat }) => worded(column, players[seat].counts[column.key])]);
}

/** @param {ScoreTable} table */
function sketches(table) {
  const { sketching, players } = table.score;
  const figures = sketching?.plans.map(
    (plan, seat) =>
      plan.cells.length > 0 &&
      !plan.draft &&
      h(
        "figure",
        picturedHospital(table, seat) || smallSketch(plan, sketching.rooms),
        h("figcaption.clip", players[seat].name),
      ),
  );
  return figures?.some(Boolean) && h(".sketches", figures);
}
