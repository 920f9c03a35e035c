// Finding words in the rules, whatever their case and accents.

import { h } from "../table/dom.js";

/** @import { Chapter } from "#views/learn" */

/** Letter for letter, so that a place in the result is the same place in the text. @param {string} text */
const folded = (text) =>
  text
    .split("")
    .map((letter) => letter.normalize("NFD")[0].toLowerCase().replace("ς", "σ").replace("’", "'"))
    .join("");

/** @param {string} typed */
export const termsOf = (typed) => folded(typed.normalize("NFC")).split(/\s+/).filter(Boolean);

/** The passages that have every term, in their words or their chapter's title. Chapters named so come first. @param {Chapter[]} chapters @param {string[]} terms */
export function search(chapters, terms) {
  /** @param {string[]} texts */
  const hasAll = (...texts) => terms.every((term) => folded(texts.join(" ")).includes(term));
  /** @param {Chapter} chapter */
  const isNamed = ({ title, passages }) => Number(hasAll(title) || passages.some((one) => hasAll(one.title)));
  return chapters
    .map((chapter) => ({
      ...chapter,
      passages: chapter.passages.filter(({ title, words }) => hasAll(chapter.title, title, words)),
    }))
    .filter(({ passages }) => passages.length)
    .sort((a, b) => isNamed(b) - isNamed(a));
}

/** @param {string} text @param {string[]} terms */
export function marked(text, terms) {
  if (!terms.length) return text;
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  const pattern = longestFirst.map((term) => term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  let end = 0;
  return folded(text)
    .split(new RegExp(`(${pattern})`))
    .map(({ length }, index) => {
      end += length;
      const part = text.slice(end - length, end);
      return index % 2 ? h("mark", part) : part;
    });
}
