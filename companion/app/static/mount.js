// What `component.py` can put on a page. Streamlit calls these again whenever it reruns.

import { host } from "./host.js";

/** @param {Element} parent @param {{ form: "new-game" | "score-only", lang: string, like?: string }} data */
export async function start(parent, data) {
  const { openStart } = await import("/bedside/static/form/start.js");
  await openStart(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function score(parent, data) {
  const { openScore } = await import("/bedside/static/sheets/page.js");
  await openScore(parent, host, data);
}

/** @type {typeof import("./bar.js").openBar} */
export async function bar(parent, data, speak) {
  const { openBar } = await import("./bar.js");
  await openBar(parent, data, speak);
}

/** @param {Element} parent @param {{ lang: string, tiles?: string }} data */
export async function print(parent, data) {
  const { openPrint } = await import("/bedside/static/kit/print.js");
  await openPrint(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function design(parent, data) {
  const { openDesign } = await import("/bedside/static/kit/design.js");
  await openDesign(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function home(parent, data) {
  const { openHome } = await import("/bedside/static/home/home.js");
  await openHome(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function solo(parent, data) {
  const { openSolo } = await import("/bedside/static/solo/page.js");
  await openSolo(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function rules(parent, data) {
  const { openRules } = await import("/bedside/static/learn/page.js");
  await openRules(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function check(parent, data) {
  const { openCheck } = await import("/bedside/static/photo/check.js");
  await openCheck(parent, host, data);
}

/** @param {Element} parent @param {Parameters<typeof import("/bedside/static/history/page.js").openHistory>[2]} data */
export async function history(parent, data) {
  const [{ openHistory }, { followLinks }] = await Promise.all([
    import("/bedside/static/history/page.js"),
    import("./statistics.js"),
  ]);
  followLinks();
  await openHistory(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function connect(parent, data) {
  const { openConnect } = await import("/bedside/static/connect/connect.js");
  await openConnect(parent, host, data);
}

/** @param {Element} parent @param {{ lang: string }} data */
export async function quit(parent, data) {
  const { openQuit } = await import("./quit.js");
  await openQuit(parent, data);
}
