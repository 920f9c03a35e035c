// A picture of the table as it was last seen, to look at while Python starts. Nothing on it can be tapped.

import { ownCache } from "./names.js";

/** @typedef {{ address: string, html: string, styles: string[], when: number }} Screen */

const KEPT = new URL("last-screen", import.meta.url).href;
const VEIL = "position: fixed; inset: 0; z-index: 2000001; background: #8889";
const QUIET_MS = 500;
// After a night, whoever opens Bedside wants Home.
const RESUMES_FOR_MS = 8 * 3600 * 1000;

/** @returns {Promise<Screen | undefined>} */
export const lastScreen = async () => (await (await ownCache()).match(KEPT))?.json();

/** Whether a start with no address goes back to it. @param {Screen} screen */
export const isRecent = ({ when }) => Date.now() - when < RESUMES_FOR_MS;

/** Keep the picture up to date for as long as the table is open. @param {Element} root */
export function keepScreen(root) {
  const address = location.hash;
  let timer = 0;
  const keep = async () => {
    if (!root.isConnected || root.querySelector("dialog")) return;
    const styles = [...document.querySelectorAll("link[data-style]")].map((link) => link.getAttribute("href"));
    const screen = JSON.stringify({ address, html: root.outerHTML, styles, when: Date.now() });
    // It is only a courtesy, so full storage is no fault.
    await (await ownCache()).put(KEPT, new Response(screen)).catch(() => {});
  };
  const keepSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(keep, QUIET_MS);
  };
  new MutationObserver(keepSoon).observe(root, { attributeFilter: ["data-revision"] });
  keepSoon();
}

/** Whoever has left the table doesn't come back to it at the next start. */
export async function leaveScreen() {
  const screen = await lastScreen();
  if (!screen?.when) return;
  await (await ownCache()).put(KEPT, new Response(JSON.stringify({ ...screen, when: 0 }))).catch(() => {});
}

/** Returns the picture, for the caller to remove. @param {Screen} screen */
export function showScreen({ html, styles }) {
  const picture = Object.assign(document.createElement("div"), { id: "last-screen", inert: true, hidden: true });
  // In a tree of its own, its ids and styles can't meet the table's.
  const tree = picture.attachShadow({ mode: "closed" });
  tree.innerHTML = `${html}<div style="${VEIL}"></div>`;
  const loads = styles.map((href) => {
    const link = tree.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
    return new Promise((resolve) => link.addEventListener("load", resolve));
  });
  Promise.all(loads).then(() => picture.removeAttribute("hidden"));
  document.body.append(picture);
  return picture;
}
