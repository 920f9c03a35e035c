// A paragraph or a figure of the booklet.

import { h } from "../table/dom.js";
import { marked } from "./search.js";

/** @import { Passage, Picture } from "#views/learn" */

/** @param {Picture | null} shown */
export const picture = (shown) =>
  shown &&
  h(
    "svg.drawing",
    { viewBox: `0 0 ${shown.width} ${shown.height}`, style: `--mm: ${shown.size}`, "aria-hidden": true },
    h("use", { href: `#${shown.id}` }),
  );

/** @param {Passage} one @param {string[]} terms */
export function passage(one, terms = []) {
  const words = marked(one.words, terms);
  if (one.isFigure) return h("figure", picture(one.picture), h("figcaption", words));
  return h(".passage", picture(one.picture), h("p", one.title && h("b", marked(one.title, terms)), words));
}
