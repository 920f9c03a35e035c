// History's choices live in the page's address, so that a reload and Back find them again.

/** @import { Host } from "../table/types" */

/** The address's last query, since the tablet edition has it after the "#". */
export const chosen = () => Object.fromEntries(new URLSearchParams(/\?([^?#]*)$/.exec(location.href)?.[1]));

/**
 * An empty value takes its name out of the address. With `replace`, Back passes over the change.
 * @param {Host} host @param {Record<string, string>} changes
 */
export function choose(host, changes, { replace = false } = {}) {
  const kept = Object.entries({ ...chosen(), ...changes }).filter(([, value]) => value);
  const address = host.pageAddress("history", kept.length ? Object.fromEntries(kept) : undefined) ?? "";
  if (new URL(address, location.href).href === location.href) return;
  history[replace ? "replaceState" : "pushState"]({}, "", address);
  // Whoever follows the address hears of this as of Back. Streamlit does too, and draws its own tabs.
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @type {Map<Element, () => unknown>} */
const followers = new Map();

/**
 * Calls `changed` whenever a choice may have changed, for as long as `parent` is on the page.
 * @param {Element} parent @param {Host} host @param {() => unknown} changed
 */
export function followChoices(parent, host, changed) {
  const page = new URL(host.pageAddress("history") ?? "", location.href).href;
  followers.set(parent, () => location.href.startsWith(page) && changed());
}

/** A host calls this when it has changed the address itself, which raises no event. */
export function tellFollowers() {
  for (const [parent, changed] of [...followers]) {
    if (parent.isConnected) changed();
    else followers.delete(parent);
  }
}

addEventListener("popstate", tellFollowers);
