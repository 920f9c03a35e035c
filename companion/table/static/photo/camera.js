// What both the buttons that lead to photos and the photos' own screens use.

import { h } from "../table/dom.js";

export const STYLES = ["quarantine/table.css", "photo/photo.css"];

export const camera = () =>
  h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: "M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 1 0 8 0 4 4 0 0 0-8 0" }),
  );
