// Only one tab at a time has the games open.

import { OWN } from "./names.js";

// A reloaded page takes a moment to go.
const OTHER_TAB_MS = 1500;

/**
 * Calls `gained` whenever this tab gets its turn, and `lost` while another has it.
 * Returns a function that takes the turn from the other tab.
 * @param {() => void} gained @param {() => void} lost
 */
export function takeTurns(gained, lost) {
  let queued = new AbortController();
  let isTaking = false;
  /** @param {boolean} steal */
  const ask = (steal) => {
    // A second tap mustn't take the turn from this tab itself.
    if (steal && isTaking) return;
    isTaking = steal;
    queued.abort();
    queued = new AbortController();
    const timer = setTimeout(lost, OTHER_TAB_MS);
    let isHeld = false;
    const hold = () => {
      clearTimeout(timer);
      isHeld = isTaking = true;
      gained();
      return new Promise(() => {});
    };
    navigator.locks.request(OWN, steal ? { steal } : { signal: queued.signal }, hold).catch(() => {
      clearTimeout(timer);
      if (!isHeld) return;
      lost();
      ask(false);
    });
  };
  ask(false);
  return () => ask(true);
}
