// The score form and the result.

import { h } from "../table/dom.js";

export const render = (table) => h("ol", table.score.standings.map(({ name, points }) => h("li", `${name}: ${points}`)));
