// The end screen: the winner, the points by source, and what to do next.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { chart } from "./chart.js";
import { smallSketch } from "./sketch.js";

/** @import { BgStats, Standing } from "#views/score" */
/** @import { Child, Props } from "../table/types" */
/** @import { Score, ScoreTable } from "./types" */

const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 3.8 5.3M17 6h3.5c0 3.5-1.5 5-3.8 5.3M12 15v5m-4 0h8";

/** @param {ScoreTable} table */
export function result(table) {
  const { verdict, players, faults } = table.score;
  const [first, ...more] = verdict;
  const charted = table.score.chart.length > 0;
  const kept = table.screen?.keepsake?.(table) ?? sketches(table.score);
  return h(
    ".score-result",
    { key: "result", class: { charted, pictured: kept } },
    h(
      ".verdict",
      h("svg.icon.cup", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: CUP })),
      h(".grow", { role: "status" }, h("h2", first), h("p", more.join(" "))),
    ),
    h(".findings", breakdown(table.score), charted && chart(table.score.chart, players, kept ? 190 : 340)),
    faults.map(({ message }) => h("p.warning", message)),
    kept && h(".kept", kept),
    actions(table),
  );
}

/** @param {Score} score */
function breakdown({ standings, parts, columns }) {
  // One player's count compares with nothing.
  const tiebreaks = columns.filter(
    ({ key, ties_only }) => ties_only && standings.filter((player) => key in player.tiebreaks).length > 1,
  );
  /** @param {Child} label @param {(player: Standing) => number | undefined} value @param {Props} props */
  const row = (label, value, props = {}) =>
    h(
      "tr",
      props,
      h("th", { scope: "row" }, label),
      standings.map((player) =>
        h("td", { class: { won: player.rank === 1 } }, String(value(player) ?? "–").replace("-", "−")),
      ),
    );
  /** @param {Standing} player */
  const head = ({ rank, name }) =>
    h("th", { scope: "col", class: { won: rank === 1 } }, h("small", t("Place {rank}", { rank })), h("span", name));
  return h(
    ".card.breakdown",
    h(
      "table",
      { "aria-label": t("Standings") },
      h("thead", h("tr", h("td"), standings.map(head))),
      h(
        "tbody",
        row(t("Points"), ({ points }) => points, { class: "total" }),
        parts.map(({ key, label }) => row(label, (player) => player.parts[key])),
        tiebreaks.map(({ key, label }) =>
          row([label, " ", h("small", t("tiebreak"))], (player) => player.tiebreaks[key], { class: "tiebreak" }),
        ),
      ),
    ),
  );
}

/** @param {Score} score */
function sketches({ sketching, players }) {
  const figures = sketching?.plans.map(
    (plan, seat) =>
      plan.cells.length > 0 &&
      h("figure", smallSketch(plan, sketching.rooms), h("figcaption.clip", players[seat].name)),
  );
  return figures?.some(Boolean) && h(".sketches", figures);
}

/** @param {ScoreTable} table */
function actions(table) {
  /** @param {string} label @param {string} path */
  const download = (label, path) => h("a.button", { href: table.link.fileAddress(path), download: "" }, label);
  return h(
    ".foot",
    button([icon("correct"), t("Correct the scores")], () => table.play({ do: "finish" })),
    table.score.final && [
      download("PDF", "result.pdf"),
      download(t("Picture"), "result.png"),
      button("BG Stats", () => showBgStats(table)),
    ],
    h("a.button.onward", { href: table.host.pageAddress("history") }, t("Past games")),
    button(t("Rematch"), () => table.rematch(), { primary: true }),
  );
}

/** @param {ScoreTable} table */
async function showBgStats(table) {
  /** @type {BgStats | null} */
  const play = await table.fetch("bgstats");
  if (!play) return;
  table.open("BG Stats", () => [
    h("p", t("Scan this with a phone that has the BG Stats app, or open the link if it is on this device.")),
    play.code
      ? h("img.bgstats-code", { src: play.code, alt: t("QR code") })
      : h("p", t("The names are too long for a QR code.")),
    h("a.button", { href: play.link, target: "_blank", rel: "noreferrer" }, t("Open in BG Stats")),
  ]);
}
