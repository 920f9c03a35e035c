// Players' names, which are never broken in mid-word.

import { h } from "../table/dom.js";

/** A long word shrinks, so that it needn't be broken. @param {string} name */
export const nameplate = (name) => h("h2.name", { style: `--letters: ${longestWord(name)}` }, name);

/** How many letters the longest word of a name has. @param {string} name */
export const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));
