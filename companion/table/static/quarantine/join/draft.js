// The form for joining a game, while it is being filled in. It stays on this device, through a reload.

import { recall, remember } from "../../table/memory.js";

/** @import { Join, Known, Totals } from "#views/quarantine" */
/** @import { Table } from "../types" */
/**
 * @typedef {object} Draft
 * @property {Join} join
 * @property {Join} base What the app knew at `head`, which is the latest move that the form takes account of.
 * @property {number} head
 * @property {boolean} isOpen
 * @property {boolean} isSent
 * @property {string} part On show: a seat's number, "market", "cubes" or "turn".
 * @property {string[]} checked The parts that are known, changed or confirmed. The rest aren't taken for empty.
 * @property {string[]} doubted The parts that another device has changed too, until they are confirmed again.
 * @property {Known["unknown"]} unknown The questions that have no answer yet.
 * @property {[number, number] | null} picked The tile that is being changed.
 */

const RETRY_MS = 3000;

/** @type {WeakMap<Table, { of: string, totals: Totals | null }>} */
const sums = new WeakMap();
/** @type {WeakSet<Table>} */
const merging = new WeakSet();

/** @param {Table} table @returns {Draft | null} */
const kept = (table) => recall(`joining.${table.id}`, null);

/** @param {Table} table @param {(draft: Draft) => unknown} change */
export function adjust(table, change) {
  const draft = kept(table);
  if (draft) change(draft);
  remember(`joining.${table.id}`, draft);
}

/** Change the form, which answers the part on show. @param {Table} table @param {(join: Join, draft: Draft) => unknown} change */
export const enter = (table, change) =>
  adjust(table, (draft) => {
    change(draft.join, draft);
    draft.checked = [...new Set([...draft.checked, draft.part])];
    draft.doubted = draft.doubted.filter((part) => part !== draft.part);
  });

/** @param {Table} table */
export const closeJoin = (table) => adjust(table, (draft) => Object.assign(draft, { isOpen: false }));

/** After Cancel or Undo, it opens as it was left. @param {Table} table @param {Join["tracking"]} tracking */
export async function openJoin(table, tracking) {
  const { head } = table.state;
  const earlier = kept(table);
  if (earlier?.head === head && earlier.join.tracking === tracking) {
    return adjust(table, (draft) => Object.assign(draft, { isOpen: true, isSent: false }));
  }
  const known = await table.ask({ type: "open-join", tracking });
  if (!known) return;
  const { join, parts: checked, unknown } = known;
  const start = { isOpen: true, isSent: false, part: "0", doubted: [], picked: null };
  /** @type {Draft} */
  const draft = { ...start, join, base: join, head, checked, unknown };
  remember(`joining.${table.id}`, draft);
}

/** @param {Table} table */
export function openDraft(table) {
  const draft = kept(table);
  if (!draft?.isOpen || table.past || table.score) return null;
  // Seen here, not when it is answered, since the page may have been reloaded in between.
  if (!draft.isSent || table.pending.length || table.state.head === draft.head) return draft;
  closeJoin(table);
  return null;
}

/** Take in what other devices have recorded meanwhile. No tap counts until that is done. @param {Table} table @param {Draft} draft */
export async function keepUp(table, { base, join, head: known, isSent }) {
  const { head } = table.state;
  if (head === known || isSent || merging.has(table)) return;
  merging.add(table);
  const merged = await table.ask({ type: "merge-join", base, join });
  // After a failure, it is tried again in a while.
  if (!merged) return setTimeout(() => merging.delete(table), RETRY_MS);
  merging.delete(table);
  adjust(table, (draft) => {
    const doubted = merged.doubted.filter((part) => draft.checked.includes(part) || draft.doubted.includes(part));
    Object.assign(draft, { head, base: merged.base, join: merged.join });
    draft.doubted = [...new Set([...draft.doubted, ...doubted])];
    draft.checked = draft.checked.filter((part) => !doubted.includes(part));
  });
}

/** Make the form a move. @param {Table} table @param {Draft} draft */
export async function handIn(table, { join, head }) {
  if (head !== table.state.head) return;
  adjust(table, (draft) => Object.assign(draft, { isSent: true }));
  if (!(await table.play(join)).ok) adjust(table, (draft) => Object.assign(draft, { isSent: false }));
}

/** The latest totals that the server has worked out. @param {Table} table @param {Join} join */
export function totalsOf(table, join) {
  const sum = sums.get(table) ?? { of: "", totals: null };
  const of = JSON.stringify(join);
  sums.set(table, sum);
  if (table.link.trouble) sum.of = "";
  else if (sum.of !== of) {
    sum.of = of;
    table.ask({ type: "add-up", join }, { isAside: true }).then((totals) => {
      if (totals && sum.of === of) sum.totals = totals;
    });
  }
  return sum.totals;
}
