// Keeping the screen on at a table. Safari grants that only just after a tap, and any browser may take it back.

/** @type {WakeLockSentinel | null} */
let lock = null;
let isAsking = false;

const isWanted = () => document.body.classList.contains("at-table");

export const isAwake = () => lock !== null && !lock.released;

export async function stayAwake() {
  if (isAsking || isAwake() || document.hidden || !isWanted()) return;
  isAsking = true;
  lock = (await navigator.wakeLock?.request("screen").catch(() => null)) ?? null;
  isAsking = false;
  if (!isWanted()) letSleep();
}

export const letSleep = () => lock?.release();

document.addEventListener("visibilitychange", stayAwake);
// After the table, so that asking doesn't hold up a move.
addEventListener("click", stayAwake);
