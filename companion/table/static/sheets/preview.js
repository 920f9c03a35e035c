// A sheet's plays as they were read, for the table to check before they are stored.

import { h } from "../table/dom.js";
import { t, tn } from "../table/words.js";

/** @import { SheetPlayView, SheetView } from "#views/table" */

/** @param {SheetView} sheet */
export function preview({ plays, notShown }) {
  return h(
    ".sheet-plays",
    plays.map(card),
    notShown > 0 && h("p.faint", tn("{n} more play isn't shown.", "{n} more plays aren't shown.", notShown)),
  );
}

/** Players go across, as on a score pad, so that four of them fit a phone. @param {SheetPlayView} play */
function card({ heading, result, labels, players, note }) {
  const marks = players.map(({ hasWon, isHidden }) => ({ won: hasWon, unseen: isHidden }));
  /** @param {string} label @param {string[]} cells */
  const row = (label, cells) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      cells.map((cell, seat) => h("td", { class: marks[seat] }, cell)),
    );
  const names = players.map(({ name, isHidden }, seat) =>
    h("th", { scope: "col", class: marks[seat] }, name, isHidden && h("span.tag", t("hidden"))),
  );
  const points = players.map((player) => player.points);
  const counts = labels.map((label, at) =>
    row(
      label,
      players.map(({ cells }) => cells[at]),
    ),
  );
  return h(
    "section.card",
    h("p.faint", heading),
    result.map((sentence, at) => h(at ? "p" : "p.verdict", sentence)),
    h(
      "table",
      h("thead", h("tr", h("td"), names)),
      h("tbody", counts),
      points.some(Boolean) && h("tfoot", row(t("Points"), points)),
    ),
    note && h("p.faint", note),
  );
}
