// What the rules say of the hospital in a photo.

import { h } from "../table/dom.js";

/** @import { Checked } from "#views/photo" */

/** @param {Pick<Checked, "faults" | "remarks">} checked */
export const faults = ({ faults, remarks }) => [
  faults.map((fault) => h("p.fault", fault)),
  remarks.map((remark) => h("p.doubt", remark)),
];

/** @param {[string, number][]} rows */
export const totals = (rows) =>
  h(
    "ul.counts",
    rows.map(([label, n]) => h("li", h("span", label), " ", h("b", n))),
  );
