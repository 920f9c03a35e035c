// Starts Python as early as can be, while the page's own scripts are still loading.

import { Engine } from "./engine.js";
import { install } from "./installing.js";

export const engine = new Engine();
/** `use` changes to a newer version, once there is one. @type {{ use?: () => void }} */
export const update = {};

/** @param {() => void} use */
function offer(use) {
  update.use = use;
  engine.changed();
}

install((stage) => engine.report(stage), offer).then((isWhole) => isWhole && engine.start());
