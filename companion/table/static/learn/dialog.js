// The rules at a table, in a dialog.

import { addStyle } from "../table/calls.js";
import { t } from "../table/words.js";

/** @import { AnyTable, Topic } from "../table/types" */
/** @import { Reader } from "./reader.js" */

/** @type {WeakMap<AnyTable, Reader>} */
const readers = new WeakMap();

/** Closing it brings back the dialog that it covered. @param {AnyTable} table @param {Topic} topic */
export async function showRules(table, { checklist, refusal, back }) {
  const [{ Reader }] = await Promise.all([import("./reader.js"), addStyle(table.host, "learn/rules.css")]);
  const reader = readers.get(table) ?? new Reader(table.host, table.lang, table.id, () => table.redraw());
  readers.set(table, reader);
  const [title, covered, { revision }] = [t("Rules"), table.dialog, table.state];
  if (covered?.title === title) return;
  const closed = () => {
    if (table.state.revision !== revision) return;
    table.dialog = covered;
    back?.();
  };
  reader.refusal = refusal ?? null;
  reader.open(checklist ? "checklist" : reader.tab === "checklist" ? "booklet" : reader.tab);
  table.open(title, () => reader.describe(), { lasting: true, whole: true, closed });
  reader.load();
  table.redraw();
}
