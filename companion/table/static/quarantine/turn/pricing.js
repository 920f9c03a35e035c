// Putting a price on a stack. One tap gives a price of two cubes; any more are added first.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cube, cubeNames, cubeRow, PATIENTS, tileName } from "../board/art.js";
import { closing, look, play, unchanged, unless } from "../board/focus.js";
import { purse } from "../board/holdings.js";
import { useTag } from "../board/room_info.js";
import { askPriceHint, priceHint } from "../computer/hints.js";
import { tryButton } from "./laying.js";

/** @import { PriceOffer } from "#views/quarantine" */
/** @import { Colour, Cube, FullTable, Table } from "../types" */

/** @param {Table} table @param {string} tile @param {string} advice */
const heading = (table, tile, advice) =>
  h("p", table.fixed.tiles[tile].text, " ", useTag(table, tile), " ", h("strong", advice));

/** @param {Table} table @param {Colour[]} more @param {() => unknown} [changed] */
function moreCubes(table, more, changed) {
  /** @param {() => unknown} change */
  const then = (change) => () => {
    change();
    changed?.();
  };
  const add = (/** @type {Colour} */ colour) =>
    button(
      ["+", cube(colour)],
      then(() => more.push(colour)),
      {
        "aria-label": t("Add to the price: {colour}", { colour: table.fixed.colours[colour] }),
      },
    );
  return h(
    ".row",
    t("More than two cubes? Add the others first:"),
    PATIENTS.map(add),
    more.length > 0 &&
      button(
        cubeRow(table, more),
        then(() => more.pop()),
        { "aria-label": t("Take the last cube off") },
      ),
  );
}

/** @param {FullTable} table @param {string} tile @param {boolean} anyway */
export async function askPrice(table, tile, anyway) {
  /** @type {Colour[]} */
  const more = [];
  /** @type {PriceOffer[]} */
  let offered = [];
  const refresh = async () => {
    offered = (await table.ask({ type: "prices", tile, more }))?.prices ?? [];
  };
  /** @param {Cube[]} price @param {boolean} insisted */
  const contract = (price, insisted) => {
    table.close();
    play(table, { do: "contract", tile, price }, { anyway: insisted });
  };
  /** @param {PriceOffer} offer */
  const option = ({ cubes: price, refusal, payers }) => {
    const names = payers.map((seat) => table.players[seat]).join(", ");
    const who = names ? t("Could pay: {names}", { names }) : t("Nobody could pay");
    const sign = (/** @type {boolean} */ insisted) => contract(price, insisted);
    return button(
      [cubeRow(table, price), h("small", { class: { payers: names } }, who)],
      () => (anyway ? sign(true) : unless(table, refusal, sign)),
      {
        off: refusal && !anyway,
        "data-price": price.join(),
      },
    );
  };
  const purses = () =>
    table.view.players.map((player, seat) =>
      h(
        "div",
        { class: { own: seat === table.view.seat } },
        h("strong.clip", table.players[seat]),
        purse(table, player) || "–",
      ),
    );
  const body = () => [
    heading(table, tile, t("Set its price with two or more of your cubes.")),
    h(".purses", purses()),
    h(".price-offers", offered.map(option)),
    priceHint(table, hint, (price) => contract(price, anyway)),
    h(".row", h(".grow", moreCubes(table, more, refresh)), tryButton(table, tile)),
  ];
  const [hint] = await Promise.all([askPriceHint(table, tile), refresh()]);
  if (offered.length) table.open(tileName(table, tile), body, { wide: true });
}

/** Light tracking: the same tap says who holds the contract. @param {Table} table @param {string} tile @param {() => unknown} skip */
export function askPriceAndHolder(table, tile, skip) {
  /** @type {Colour[]} */
  const more = [];
  /** @param {string} name @param {number} holder */
  const row = (name, holder) => {
    /** @param {Cube[]} lowest */
    const option = (lowest) => {
      const price = [...lowest, ...more];
      const sign = closing(table, () => {
        look(table, holder);
        play(table, { do: "price", tile, price, holder });
      });
      return button(lowest.map(cube), sign, { "aria-label": `${name}: ${cubeNames(table, price)}` });
    };
    return h(".prices", h("strong.clip", name), h(".row", table.fixed.lowestPrices.map(option)));
  };
  const body = () => [
    heading(table, tile, t("Tap its price beside whoever takes the contract.")),
    table.players.map(row),
    moreCubes(table, more),
    h(".row", button(t("Lay it with no price"), closing(table, skip)), tryButton(table, tile)),
  ];
  const holds = unchanged(() => table.view.market.find((stack) => stack.tile === tile));
  table.open(tileName(table, tile), body, { wide: true, holds });
}
