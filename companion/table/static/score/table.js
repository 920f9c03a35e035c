// The screen of a play that was logged elsewhere: its result, as far as that is known.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { showForm } from "./editing.js";
import { eveningCard } from "./evening/evening.js";
import { breakdown, partRows, verdict, waysOn } from "./result/ending.js";

/** @import { Total } from "#views/score" */
/** @import { Row } from "./result/ending.js" */

/** @param {import("./types").TotalsTable} table */
export function render(table) {
  const { players, parts } = table.view;
  /** @type {Row<Total>[]} */
  const roles = players.some(({ role }) => role) ? [[t("Role"), ({ role }) => role || null]] : [];
  return h(
    ".score-result.imported",
    h(
      ".cloth",
      verdict(table, table.view.verdict, players),
      h(
        ".findings",
        players.length > 0 && breakdown(table, players, [...partRows(parts), ...roles]),
        h(".aside", eveningCard(table)),
      ),
      h("p.note", t("This play was imported, so it has no moves or counts.")),
    ),
    waysOn(table, () => showForm(table, "totals", t("Correct the scores"))),
  );
}
