// The table's own words. The server sends the catalogue for this device's language.

let words = new Map();

export function setWords(catalogue) {
  words = new Map(Object.entries(catalogue));
}

const fill = (text, facts) => text.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
const lookUp = (text, form) => [words.get(text)].flat()[form];

export const t = (text, facts = {}) => fill(lookUp(text, 0) ?? text, facts);

export const tn = (one, many, n, facts = {}) =>
  fill(lookUp(one, n === 1 ? 0 : 1) ?? (n === 1 ? one : many), { n, ...facts });
