// The Streamlit host, as the table's scripts see it: calls go over HTTP to `routes.py`.

import { hasShareSheet, saveLinkedFiles } from "/bedside/static/table/saving.js";

/** @import { Call, Host } from "/bedside/static/table/types" */

const PATIENCE_MS = 4000;
// A call about no one game may carry a file, or draw a whole kit.
const LONG_PATIENCE_MS = 120000;

/** @param {Call} call */
function fileAddress({ name, game, query }) {
  const search = new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]));
  return `/bedside/${game === undefined ? "" : `games/${encodeURIComponent(game)}/`}${name}?${search}`;
}

if (hasShareSheet()) saveLinkedFiles((link) => (link.hasAttribute("download") ? fetch(link.href) : null));

/** @type {Host} */
export const host = {
  base: new URL("/bedside/static/", location.href).href,
  fileAddress,
  send(call) {
    const post =
      call.body === undefined
        ? {}
        : { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(call.body) };
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), call.game === undefined ? LONG_PATIENCE_MS : PATIENCE_MS);
    return fetch(fileAddress(call), { ...post, signal: timeout.signal });
  },
  pageAddress: (page, query) => `/${page === "home" ? "" : page}${query ? `?${new URLSearchParams(query)}` : ""}`,
};
