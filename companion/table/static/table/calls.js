// Calling the table's service through the host, and what can go wrong with that.

import { t } from "./words.js";

/** @import { Call, Host } from "./types" */

// Not crypto.randomUUID, which a page served over plain HTTP doesn't have.
export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(16).padStart(8, "0")).join("");
/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Trouble extends Error {
  /** Where the games can still be exported from, when nothing can be saved. */
  rescue = "";

  /** Only "refused" is final. @param {"offline" | "key" | "database" | "refused"} kind */
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }

  get sentence() {
    if (this.kind === "offline") return t("No connection to the computer that runs Bedside.");
    return this.kind === "key" ? t("The key has changed. Scan the new QR code.") : this.message;
  }
}

/** For a `catch`: anything but a `Trouble` is a fault of ours, and goes on up. @param {unknown} error */
export function troubleOf(error) {
  if (error instanceof Trouble) return error;
  throw error;
}

/** Resolves with the answer, or null for "nothing new". Rejects with a `Trouble`. @param {Host} host @param {Call} asked */
export async function call(host, asked) {
  let response;
  let text;
  try {
    response = await host.send(asked);
    text = await response.text();
  } catch {
    throw new Trouble("offline");
  }
  if (response.ok) return text ? JSON.parse(text) : null;
  if (response.status === 403) throw new Trouble("key");
  const said = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : { problem: text };
  const trouble = new Trouble(response.status === 503 ? "database" : "refused", said.problem);
  if (said.export) trouble.rescue = host.fileAddress({ name: "export", query: {} });
  throw trouble;
}

/**
 * A page's style sheets, in place of an earlier page's, whose class names may mean something else here.
 * @param {Host} host @param {string[]} [own]
 */
export function useStyles(host, own = []) {
  const paths = ["table/table.css", "form/form.css", ...own];
  for (const link of document.querySelectorAll("link[data-style]")) {
    if (!paths.includes(link.getAttribute("data-style") ?? "")) link.remove();
  }
  return Promise.all(paths.map((path) => addStyle(host, path)));
}

/** Resolves once the style sheet is in force. @param {Host} host @param {string} path */
export function addStyle(host, path) {
  const href = new URL(path, host.base).href;
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  link.dataset.style = path;
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
