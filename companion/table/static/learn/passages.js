// A paragraph or a figure of the booklet.

import { h } from "../table/dom.js";

/** @import { Passage, Picture } from "#views/learn" */
/** @import { Child } from "../table/types" */

const WIDEST_SIGN_MM = 30;

/** @param {Picture | null} shown */
export const picture = (shown) =>
  shown &&
  h(
    "svg.drawing",
    { viewBox: `0 0 ${shown.width} ${shown.height}`, style: `--mm: ${shown.size}`, "aria-hidden": true },
    h("use", { href: `#${shown.id}` }),
  );

/** @param {string} text @param {string[]} marks */
const marked = (text, marks) =>
  marks.length
    ? text
        .split(/([\p{L}\p{N}]+(?:['’×][\p{L}\p{N}]+)*)/u)
        .map((part) => (marks.includes(part) ? h("mark", part) : part))
    : text;

/** @param {Passage} one @param {string[]} marks The words to pick out. @param {Child} [below] */
export function passage(one, marks = [], below = "") {
  const words = marked(one.words, marks);
  if (one.isFigure) return h("figure", picture(one.picture), h("figcaption", words));
  return h(
    ".passage",
    { class: { wide: (one.picture?.size ?? 0) > WIDEST_SIGN_MM } },
    picture(one.picture),
    h("p", one.title && h("b", marked(one.title, marks)), words, below),
  );
}
