// The market's stacks of tiles, the supply and the box.

import { h } from "../../table/dom.js";
import { badge } from "../../table/looks.js";
import { button } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { ownSeat } from "../devices/devices.js";
import { isOnlooker } from "../devices/own_seat.js";
import { tally } from "../turn/counting.js";
import { cube, cubeNames, cubeRow, heap, markerCount, tileName, tilePicture } from "./art.js";
import { isFull } from "./focus.js";
import { useTag } from "./room_info.js";

/** @import { Stack } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { FullTable, Table } from "../types" */

const LONGEST_PRICE = 3;

/** Without `tapStack` it is only shown. @param {Table} table @param {(table: Table, stack: Stack) => unknown} [tapStack] */
export function market(table, tapStack) {
  const { view } = table;
  /** @param {Stack} stack */
  const isSpecial = (stack) => table.fixed.tiles[stack.tile].special;
  /** @param {Stack} stack */
  const card = (stack) => {
    const name = tileName(table, stack.tile);
    const holder = stack.holder !== null && table.players[stack.holder];
    const canAfford = stack.openTo.some((seat) => seat === ownSeat(table));
    const facts = [
      name,
      tn("{n} tile left", "{n} tiles left", stack.tiles),
      stack.price.length > 0 && t("price: {cubes}", { cubes: cubeNames(table, stack.price) }),
      holder && t("held by {name}", { name: holder }),
      isOnlooker(table) && canAfford && t("you can afford it"),
      isSpecial(stack) && table.fixed.tiles[stack.tile].use,
      isSpecial(stack) && table.fixed.tiles[stack.tile].text,
    ];
    const price = stack.price.length > LONGEST_PRICE ? heap(table, tally(stack.price)) : cubeRow(table, stack.price);
    const face = [
      h(
        "span.pile",
        { "data-tiles": Math.min(stack.tiles, 2) },
        tilePicture(table, stack.tile),
        stack.tiles > 0 ? price && h("span.price", price) : h("small.sold-out", t("Sold out")),
        stack.holder !== null && badge(table.state.looks[stack.holder]),
        stack.tiles > 0 && h("b.left", `×${stack.tiles}`),
      ),
      isSpecial(stack) &&
        h(
          "span.words",
          h("b.title", name),
          h("span.does", table.fixed.tiles[stack.tile].text),
          useTag(table, stack.tile),
        ),
    ];
    const label = facts.filter(Boolean).join(", ");
    if (!tapStack)
      return h(
        ".stack-card",
        { role: "img", "aria-label": label, class: { off: !stack.tiles }, "data-stack": stack.tile },
        face,
      );
    const isOpen = stack.tiles > 0 && (isOnlooker(table) ? canAfford : !stack.refusal);
    const dragged = stack.offer !== "price" && stack.offer !== "contract" && "tile";
    return button(face, () => tapStack(table, stack), {
      class: `stack-card${isOpen && !view.light ? " open" : ""}`,
      off: !stack.tiles,
      on: table.ui.mode?.tile === stack.tile || undefined,
      "aria-label": label,
      "data-title": name,
      "data-stack": stack.tile,
      "data-drag": isOpen && !table.kept.correcting && !isOnlooker(table) && dragged,
    });
  };
  return h(
    "section.market",
    { "aria-label": t("Market") },
    h(".specials", view.market.filter(isSpecial).map(card)),
    h(".extras", view.market.filter((stack) => !isSpecial(stack)).map(card)),
    isFull(table) && pools(table),
  );
}

/** @param {FullTable} table */
function pools(table) {
  const { greySupply, markers, box } = table.view;
  /** @param {string} label @param {Child[]} content */
  const pool = (label, ...content) => h("div", h("small.faint", label), h(".heap", content));
  const greys = h(
    "span.counted",
    { role: "img", "aria-label": `${t("Grey supply")}: ${greySupply}` },
    cube("grey"),
    greySupply,
  );
  const boxed = heap(table, box);
  return h(".pools", pool(t("Supply"), greys, markerCount(markers)), pool(t("Box"), boxed.length ? boxed : "–"));
}
