// The taps that this device has made and the table hasn't answered. They outlast a reload, and an upgrade.

import { recall, remember } from "./memory.js";

/** @import { Waiting } from "./types" */

/** @param {string} game @returns {Waiting[]} */
export const unsentTaps = (game) => recall(`outbox.${game}`, []).map(upgraded);

/** @param {string} game @param {Waiting[]} taps */
export const keepUnsent = (game, taps) => remember(`outbox.${game}`, taps);

/** Release 1.0 named a wish in `type`, and 2.0 called Dice Hospital's form `sheet`. @param {Waiting} tap */
function upgraded(tap) {
  if (tap.action.type !== "play" || !tap.action.wish) return tap;
  const { type, sheet, ...wish } = /** @type {Record<string, unknown>} */ (tap.action.wish);
  return { ...tap, action: { ...tap.action, wish: { do: type, form: sheet, ...wish } } };
}
