// The Rules page.

import { place } from "../form/page.js";
import { Reader } from "./reader.js";

/** @import { Host } from "../table/types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openRules(parent, host, { lang }) {
  const reader = new Reader(host, lang, "", () => redraw?.());
  const describe = () => ({ content: reader.describe(), busy: reader.isLoading });
  const redraw = await place(parent, host, lang, describe, ["learn/rules.css"]);
  if (!redraw) return;
  reader.load();
  redraw();
}
