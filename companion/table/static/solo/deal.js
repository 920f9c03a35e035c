// A day's deal, and the expert's result on it.

import { call, pause, troubleOf } from "../table/calls.js";
import { t, tn } from "../table/words.js";

/** @import { Mark } from "#views/solo" */
/** @import { Host } from "../table/types" */

const RETRY_MS = 2000;

/** By this device's calendar, as the service reads a date. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/**
 * Has the expert play the deal, a turn at each call, for as long as `report` returns true.
 * @param {Host} host @param {string} day @param {(mark: Mark) => boolean} report
 */
export async function followMark(host, day, report) {
  /** @type {Mark} */
  let mark = { progress: 0, points: null };
  do {
    try {
      mark = await call(host, { name: "deal-mark", query: {}, body: { day } });
    } catch (error) {
      if (troubleOf(error).kind === "refused") return;
      await pause(RETRY_MS);
    }
  } while (report(mark) && mark.points === null);
}

/** @param {number} own @param {number} expert */
export function againstTheMark(own, expert) {
  const by = Math.abs(own - expert);
  if (own > expert) return tn("You beat the expert by {n} point.", "You beat the expert by {n} points.", by);
  if (own === expert) return t("You drew level with the expert.");
  return tn("You were {n} point short of the expert.", "You were {n} points short of the expert.", by);
}
