// The table's own words. The server sends the catalogue for this device's language.

/** @typedef {Record<string, unknown>} Facts */

/** @type {Map<string, string | string[]>} */
let words = new Map();

/** @param {Record<string, string | string[]>} catalogue */
export function setWords(catalogue) {
  words = new Map(Object.entries(catalogue));
}

/** @param {string} text @param {Facts} facts */
const fill = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => String(facts[name]));
/** @param {string} text @param {number} form */
const lookUp = (text, form) => [words.get(text)].flat()[form];
/** Somebody who plays alone is spoken to: see `assets/you.py`. @param {unknown} name */
const isYou = (name) => [words.get("You/") ?? []].flat().includes(String(name));

/** @param {string} text @param {Facts} facts */
export const t = (text, facts = {}) =>
  fill((isYou(facts.name) && lookUp(`You/${text}`, 0)) || (lookUp(text, 0) ?? text), facts);

/** @param {string} one @param {string} many @param {number} n @param {Facts} facts */
export const tn = (one, many, n, facts = {}) =>
  fill(lookUp(one, n === 1 ? 0 : 1) ?? (n === 1 ? one : many), { n, ...facts });
