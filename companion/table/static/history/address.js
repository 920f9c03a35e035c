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

/** Calls `changed` whenever a choice changes, for as long as `parent` is on the page. @param {Element} parent @param {Host} host @param {() => unknown} changed */
export function followChoices(parent, host, changed) {
  const page = new URL(host.pageAddress("history") ?? "", location.href).href;
  const listener = () => {
    if (!parent.isConnected) removeEventListener("popstate", listener);
    else if (location.href.startsWith(page)) changed();
  };
  addEventListener("popstate", listener);
}
