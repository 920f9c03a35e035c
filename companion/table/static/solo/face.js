// The faces of the computer's characters.

import { h } from "../table/dom.js";

/** @import { Host } from "../table/types" */

/** The name always stands beside it. @param {Host} host @param {string | null | undefined} character */
export const face = (host, character) =>
  character && h("img.portrait", { src: `${host.base}solo/faces/${character}.svg`, alt: "", width: 44, height: 44 });
