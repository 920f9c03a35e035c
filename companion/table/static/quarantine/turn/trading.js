// What tapping a stack leads to: a contract, a purchase or a collection.

import { h } from "../../table/dom.js";
import { button, ruleButton } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cubeNames, cubeRow, tileName } from "../board/art.js";
import { closing, end, focus, isFull } from "../board/focus.js";
import { about } from "../board/room_info.js";
import { ownSeat } from "../devices/devices.js";
import { cubeSteppers } from "./counting.js";
import { startLaying, tryButton } from "./laying.js";
import { askPrice, askPriceAndHolder } from "./pricing.js";

/** @import { Stack } from "#views/quarantine" */
/** @import { Cube, FullTable, Table } from "../types" */

/** @param {Table} table @param {Stack} stack */
export function tapStack(table, stack, anyway = false) {
  const { offer, tile } = stack;
  table.close();
  end(table);
  if (!stack.tiles || (stack.refusal && !anyway)) explain(table, stack);
  else if (offer === "price") askPriceAndHolder(table, tile, () => build(table, stack));
  else if (!isFull(table)) build(table, stack);
  else if (offer === "contract") askPrice(table, tile, anyway);
  else if (offer === "collect") collect(table, tile, anyway);
  else buy(table, stack, anyway);
}

/** @param {Table} table @param {Stack} stack */
function explain(table, stack) {
  const { refusal, tile } = stack;
  table.open(tileName(table, tile), () => [
    about(table, tile, undefined, h("strong", stack.tiles ? refusal?.message : t("Sold out"))),
    h(
      ".row",
      tryButton(table, tile),
      stack.tiles > 0 && ruleButton(table, refusal),
      stack.tiles > 0 && !refusal?.impossible && button(t("Allow it anyway"), () => tapStack(table, stack, true)),
    ),
  ]);
}

/** @param {FullTable} table @param {Stack} stack @param {boolean} anyway */
function buy(table, { tile, cubes, payments }, anyway) {
  const { seat, players, paysWith } = table.view;
  const isPaid = (/** @type {Cube[]} */ way) => [...way].sort().join() === [...cubes].sort().join();
  /** @param {Cube[]} way */
  const payWith = (way) => {
    cubes = way;
  };
  /** @param {() => unknown} [chosen] */
  const ways = (chosen) =>
    (payments.some(isPaid) ? payments : [cubes, ...payments]).map((way) => {
      const choose = () => {
        payWith(way);
        chosen?.();
      };
      const label = t("Pay: {cubes}", { cubes: cubeNames(table, way) });
      return button(cubeRow(table, way), choose, { on: isPaid(way), "aria-label": label });
    });
  const count = () =>
    table.open(t("Payment"), () => [
      about(table, tile),
      cubeSteppers(table, t("Payment"), paysWith, cubes, payWith, players[seat].cubes),
      button(t("Done"), () => table.close(), { primary: true }),
    ]);
  startLaying(table, tile, seat, {
    anyway,
    move: (_, place) => ({ do: "buy", tile, pay: cubes, ...place }),
    aside: table.fixed.tiles[tile].special ? () => ({ do: "buy", tile, pay: cubes }) : undefined,
    extras: () => h(".row.payments", t("Pay"), ways(), button("…", count, { "aria-label": t("Pay with other cubes") })),
    // A stack that was dragged has been paid for without a word.
    afterwards: (amend) =>
      payments.length > 1 &&
      button([t("Paid"), cubeRow(table, cubes)], () =>
        table.open(t("Payment"), () => [about(table, tile), h(".row", ways(closing(table, amend)))]),
      ),
  });
}

/** @param {FullTable} table @param {string} tile @param {boolean} anyway */
function collect(table, tile, anyway) {
  startLaying(table, tile, table.view.seat, {
    anyway,
    move: (_, place) => ({ do: "collect", tile, ...place }),
    aside: () => ({ do: "collect", tile }),
  });
}

/** @param {Table} table @param {Stack} stack */
function build(table, { tile }) {
  const own = ownSeat(table);
  const move = (/** @type {number} */ seat) => /** @type {const} */ ({ do: "build", seat, tile, source: "market" });
  startLaying(table, tile, own ?? focus(table), {
    anySeat: true,
    isAnybodys: own === null,
    move: (seat, place) => ({ ...move(seat), ...place }),
    aside: table.fixed.tiles[tile].special ? move : undefined,
  });
}
