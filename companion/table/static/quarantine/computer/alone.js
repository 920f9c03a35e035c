// On the end screen of a game that was played alone: the expert's mark, and the way to one's record.

import { againstTheMark, followMark } from "../../solo/deal.js";
import { h } from "../../table/dom.js";
import { t } from "../../table/words.js";

/** @import { ScoreView } from "#views/score" */
/** @import { Mark } from "#views/solo" */
/** @import { Table } from "../types" */

/** @type {Map<string, Mark>} */
const marks = new Map();

/** @param {Table} table */
export function dealResult(table) {
  const day = table.fixed.deal;
  const score = /** @type {ScoreView | null} */ (table.score);
  const own = score?.standings.find(({ seat }) => !table.fixed.computers.includes(seat));
  if (!day || !own) return;
  if (!marks.has(day)) {
    marks.set(day, { progress: 0, points: null });
    followMark(table.host, day, (mark) => {
      marks.set(day, mark);
      table.redrawSoon();
      return true;
    });
  }
  const { progress, points } = /** @type {Mark} */ (marks.get(day));
  if (points === null) return h("label", t("The expert is playing it"), h("progress", { value: progress }));
  return h(
    ".stack",
    { role: "status" },
    h("p", `${t("The expert's score")}: ${points}`),
    h("b", againstTheMark(own.points, points)),
  );
}

/** @param {Table} table */
export function recordLink({ host, fixed, players }) {
  const href = host.pageAddress("solo");
  return fixed.computers.length === players.length - 1 && href && h("a.button", { href }, t("Your record"));
}
