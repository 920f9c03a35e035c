// What tapping a stack leads to: a contract, a purchase or a collection.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { cube, cubeNames, cubeRow, PATIENTS, tileName } from "./art.js";
import { cubeSteppers } from "./counting.js";
import { end, focus, isFull, look, play } from "./focus.js";
import { startLaying, trySomewhere } from "./laying.js";
import { about } from "./reading.js";

/** @import { Stack } from "#views/quarantine" */
/** @import { Colour, Cube, FullTable, Table } from "./types" */

/** @param {Table} table @param {Stack} stack */
export function tapStack(table, stack, anyway = false) {
  table.close();
  end(table);
  if (!stack.tiles || (stack.refusal && !anyway)) return explain(table, stack);
  const { offer } = stack;
  if (offer === "price" || offer === "build") ({ price, build })[offer](table, stack);
  else if (isFull(table)) ({ contract, buy, collect })[offer](table, stack, anyway);
}

/** @param {Table} table @param {string} tile */
const tryButton = (table, tile) => button(t("Can this go here?"), () => trySomewhere(table, tile, focus(table)));

/** @param {Table} table @param {Stack} stack */
function explain(table, stack) {
  const { refusal, tile } = stack;
  table.open(tileName(table, tile), () => [
    about(table, tile, undefined, h("strong", stack.tiles ? refusal?.message : t("Sold out"))),
    h(
      ".row",
      tryButton(table, tile),
      stack.tiles > 0 && !refusal?.impossible && button(t("Allow it anyway"), () => tapStack(table, stack, true)),
    ),
  ]);
}

/** @param {FullTable} table @param {Stack} stack @param {boolean} anyway */
function contract(table, { tile, cubes }, anyway) {
  const own = table.view.players[table.view.seat].cubes;
  const sign = () => {
    table.close();
    play(table, { do: "contract", tile, price: cubes }, { anyway });
  };
  table.open(tileName(table, tile), () => [
    about(table, tile, undefined, h("strong", t("Set its price with two or more of your cubes."))),
    cubeSteppers(table, t("Price"), PATIENTS, cubes, (price) => (cubes = price), own),
    h(
      ".row",
      button([t("Contract"), cubeRow(table, cubes)], sign, { primary: true, "aria-label": t("Contract") }),
      tryButton(table, tile),
    ),
  ]);
}

/** @param {FullTable} table @param {Stack} stack @param {boolean} anyway */
function buy(table, { tile, cubes }, anyway) {
  const { seat, players } = table.view;
  const own = players[seat].cubes;
  const choosePayment = () =>
    table.open(t("Payment"), () => [
      cubeSteppers(table, t("Payment"), table.view.paysWith, cubes, (pay) => (cubes = pay), own),
      button(t("Done"), () => table.close(), { primary: true }),
    ]);
  startLaying(table, tile, seat, {
    anyway,
    move: (_, place) => ({ do: "buy", tile, pay: cubes, ...place }),
    aside: table.fixed.tiles[tile].special ? () => ({ do: "buy", tile, pay: cubes }) : undefined,
    extras: () =>
      button([t("Pay"), cubeRow(table, cubes)], choosePayment, {
        "aria-label": t("Pay: {cubes}", { cubes: cubeNames(table, cubes) }),
      }),
  });
}

/** @param {FullTable} table @param {Stack} stack @param {boolean} anyway */
function collect(table, { tile }, anyway) {
  startLaying(table, tile, table.view.seat, {
    anyway,
    move: (_, place) => ({ do: "collect", tile, ...place }),
    aside: () => ({ do: "collect", tile }),
  });
}

/** Light tracking: one tap gives both the holder and a two-cube price. @param {Table} table @param {Stack} stack */
function price(table, stack) {
  const { tile } = stack;
  /** @type {Colour[]} */
  const more = [];
  /** @param {string} name @param {number} holder */
  const row = (name, holder) => {
    /** @param {Cube[]} lowest */
    const option = (lowest) => {
      const cubes = [...lowest, ...more];
      const sign = () => {
        table.close();
        look(table, holder);
        play(table, { do: "price", tile, price: cubes, holder });
      };
      return button(lowest.map(cube), sign, { "aria-label": `${name}: ${cubeNames(table, cubes)}` });
    };
    return h(".prices", h("strong.clip", name), h(".row", table.fixed.lowestPrices.map(option)));
  };
  /** @param {Colour} colour */
  const add = (colour) =>
    button(["+", cube(colour)], () => more.push(colour), {
      "aria-label": t("Add to the price: {colour}", { colour: table.fixed.colours[colour] }),
    });
  const skip = () => {
    table.close();
    build(table, stack);
  };
  const body = () => [
    h("p", table.fixed.tiles[tile].text, " ", h("strong", t("Tap its price beside whoever takes the contract."))),
    table.players.map(row),
    h(
      ".row",
      t("More than two cubes? Add the others first:"),
      PATIENTS.map(add),
      more.length > 0 && button(cubeRow(table, more), () => more.pop(), { "aria-label": t("Take the last cube off") }),
    ),
    h(".row", button(t("Lay it with no price"), skip), tryButton(table, tile)),
  ];
  table.open(tileName(table, tile), body, { wide: true });
}

/** @param {Table} table @param {Stack} stack */
function build(table, { tile, holder }) {
  startLaying(table, tile, holder ?? focus(table), {
    anySeat: true,
    move: (seat, place) => ({ do: "build", seat, tile, source: "market", ...place }),
    aside: table.fixed.tiles[tile].special ? (seat) => ({ do: "build", seat, tile, source: "market" }) : undefined,
  });
}
