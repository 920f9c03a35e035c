// The lesson that this device has left unfinished. Each device has its own, so two people can learn at once.

import { recall, remember } from "../table/memory.js";

/** @typedef {{ id: string, step: number } | null} Place */

/** @returns {Place} */
export const keptPlace = () => recall("lesson", null);

/** @param {Place} place */
export const keepPlace = (place) => remember("lesson", place);
