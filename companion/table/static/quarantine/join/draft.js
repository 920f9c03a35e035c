// The sheet for a game under way, while it is being filled in. It stays on this device, through a reload.

import { recall, remember } from "../../table/memory.js";

/** @import { Join, Totals } from "#views/quarantine" */
/** @import { Table } from "../types" */
/**
 * @typedef {object} Draft
 * @property {Join} sheet
 * @property {number} head The move that it was begun after.
 * @property {boolean} isOpen
 * @property {string} part On show: a seat's number, "market", "cubes" or "turn".
 * @property {string[]} checked The parts that are known, changed or confirmed. The rest aren't taken for empty.
 * @property {boolean} hasSeat Whose turn it is has been said.
 * @property {[number, number] | null} picked The tile that is being changed.
 */

/** @type {WeakMap<Table, { of: string, totals: Totals | null }>} */
const sums = new WeakMap();

/** @param {Table} table @returns {Draft | null} */
const kept = (table) => recall(`sheet.${table.id}`, null);

/** @param {Table} table @param {(draft: Draft) => unknown} change */
export function adjust(table, change) {
  const draft = kept(table);
  if (draft) change(draft);
  remember(`sheet.${table.id}`, draft);
}

/** Change the sheet, which answers the part on show. @param {Table} table @param {(sheet: Join, draft: Draft) => unknown} change */
export const enter = (table, change) =>
  adjust(table, (draft) => {
    change(draft.sheet, draft);
    draft.checked = [...new Set([...draft.checked, draft.part])];
  });

/** @param {Table} table */
export const closeSheet = (table) => adjust(table, (draft) => Object.assign(draft, { isOpen: false }));

/** After Cancel or Undo, it opens as it was left. @param {Table} table @param {Join["tracking"]} tracking */
export async function openSheet(table, tracking) {
  const { head } = table.state;
  const earlier = kept(table);
  if (earlier?.head === head && earlier.sheet.tracking === tracking) {
    return adjust(table, (draft) => Object.assign(draft, { isOpen: true }));
  }
  const known = await table.ask({ type: "begin-sheet", tracking });
  if (!known) return;
  const hasSeat = known.parts.includes("turn") || Boolean(table.view.bagTurn?.isBagOnly);
  /** @type {Draft} */
  const draft = { sheet: known.sheet, head, isOpen: true, part: "0", checked: known.parts, hasSeat, picked: null };
  remember(`sheet.${table.id}`, draft);
}

/** @param {Table} table */
export function openDraft(table) {
  const draft = kept(table);
  if (!draft?.isOpen || table.past || table.score) return null;
  // Seen here, not when it is answered, since the page may have been reloaded in between.
  if (table.state.head === draft.head || table.state.last?.do !== "join") return draft;
  closeSheet(table);
  return null;
}

/** The latest totals that the server has worked out. @param {Table} table @param {Join} sheet */
export function totalsOf(table, sheet) {
  const sum = sums.get(table) ?? { of: "", totals: null };
  const of = JSON.stringify(sheet);
  sums.set(table, sum);
  if (table.link.trouble) sum.of = "";
  else if (sum.of !== of) {
    sum.of = of;
    table.ask({ type: "add-up", sheet }).then((totals) => {
      if (totals && sum.of === of) sum.totals = totals;
    });
  }
  return sum.totals;
}
