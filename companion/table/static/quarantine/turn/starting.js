// A player's starting rooms: a ready layout, or one by one.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { tileName, tilePicture } from "../board/art.js";
import { complete, end } from "../board/focus.js";
import { plan } from "../board/plan.js";
import { layOwn } from "./laying.js";

/** @import { ReadyLayout } from "#views/quarantine" */
/** @import { Table, Tile } from "../types" */

/** @param {Table} table @param {number} seat @param {() => unknown} underWay */
export function startSetup(table, seat, underWay, tile = table.view.players[seat].unlaid[0]) {
  const { unlaid, deadEnd } = table.view.players[seat];
  const isBare = unlaid.length === 4;
  /** @param {ReadyLayout} layout */
  const takeLayout = ({ lay }) => complete(table, { do: "layout", lay, seat: table.view.light ? seat : undefined });
  /** @param {ReadyLayout} layout */
  const ready = (layout) => {
    /** @type {Tile[]} */
    const rooms = [{ tile: "lobby", at: [0, 0], doors: "NESW" }, ...layout.lay];
    return button([plan(table, seat, { rooms }), h("small", layout.name)], () => takeLayout(layout), {
      class: "layout",
    });
  };
  /** @param {string} other */
  const room = (other) =>
    button(tilePicture(table, other), () => startSetup(table, seat, underWay, other), {
      on: other === tile,
      class: "tile-button",
      "aria-label": tileName(table, other),
    });
  const name = table.players[seat];
  layOwn(table, tile, seat, {
    isSetup: true,
    seatTapped: () => table.view.light && end(table),
    title: deadEnd
      ? t("No place is left for a starting room. Undo, and lay the last one another way.")
      : isBare && table.fixed.layouts.length
        ? t("{name}: take a ready layout, or lay your own", { name })
        : t("{name}: lay the starting rooms", { name }),
    extras: (ghost) => [
      unlaid.map(room),
      isBare && !ghost && table.fixed.layouts.length > 0 && h(".layouts", table.fixed.layouts.map(ready)),
      isBare && !ghost && seat === 0 && button(t("Already under way?"), underWay, { class: "aside-note" }),
    ],
  });
}
