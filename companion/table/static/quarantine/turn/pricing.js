// Putting a price on a stack. One tap gives a price of two cubes; any more are added first.

import { h } from "../../table/dom.js";
import { playerName } from "../../table/looks.js";
import { button, choice } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cube, cubeNames, cubeRow, PATIENTS, tileName } from "../board/art.js";
import { closing, focus, look, play, unchanged } from "../board/focus.js";
import { purse } from "../board/holdings.js";
import { about } from "../board/room_info.js";
import { askPriceHint, priceHint } from "../computer/hints.js";
import { ownSeat } from "../devices/devices.js";
import { tryButton } from "./laying.js";

/** @import { PriceOffer } from "#views/quarantine" */
/** @import { Colour, Cube, FullTable, Table } from "../types" */

/** @param {Table} table @param {string} tile @param {string} advice */
const heading = (table, tile, advice) =>
  about(table, tile, undefined, h("strong", advice), h(".row", tryButton(table, tile)));

/** @param {Table} table @param {Colour[]} more @param {Colour[]} colours Those that can be added. @param {() => unknown} [changed] */
function moreCubes(table, more, colours, changed) {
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
  return (
    colours.length + more.length > 0 &&
    h(
      ".row.more-cubes",
      h("span", t("More than two cubes? Add the others first:")),
      colours.map(add),
      more.length > 0 &&
        button(
          cubeRow(table, more),
          then(() => more.pop()),
          { "aria-label": t("Take the last cube off") },
        ),
    )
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
  const contract = (/** @type {Cube[]} */ price) =>
    closing(table, () => play(table, { do: "contract", tile, price }, { anyway }))();
  /** @param {PriceOffer} offer */
  const option = ({ cubes: price, payers }) => {
    const names = payers.map((seat) => table.players[seat]).join(", ");
    const who = names ? t("Could pay: {names}", { names }) : t("Nobody could pay");
    return button([cubeRow(table, price), h("small", { class: { payers: names } }, who)], () => contract(price), {
      "data-price": price.join(),
    });
  };
  const purses = () =>
    table.view.players.map((player, seat) =>
      h(
        "div",
        { class: { own: seat === table.view.seat } },
        h("strong", playerName(table, seat)),
        purse(table, player) || "–",
      ),
    );
  /** The colours that leave two cubes over, to complete the price. */
  const spare = () => {
    const { cubes } = table.view.players[table.view.seat];
    const left = (/** @type {Colour} */ colour) => cubes[colour] - more.filter((added) => added === colour).length;
    const inAll = PATIENTS.reduce((sum, colour) => sum + left(colour), 0);
    return PATIENTS.filter((colour) => anyway || (left(colour) > 0 && inAll > table.fixed.lowestPrices[0].length));
  };
  const body = () => [
    heading(table, tile, t("Set its price with two or more of your cubes.")),
    h(".price-offers", offered.filter(({ refusal }) => anyway || !refusal).map(option)),
    priceHint(table, hint, contract),
    moreCubes(table, more, spare(), refresh),
    h(".purses", purses()),
  ];
  const [hint] = await Promise.all([askPriceHint(table, tile), refresh()]);
  if (offered.length) table.open(tileName(table, tile), body, { wide: true });
}

/** Light tracking knows no purses, and takes the holder to be the player who is looked at. @param {Table} table @param {string} tile @param {() => unknown} skip */
export function askPriceAndHolder(table, tile, skip) {
  /** @type {Colour[]} */
  const more = [];
  let holder = ownSeat(table) ?? focus(table);
  /** @param {Cube[]} lowest */
  const option = (lowest) => {
    const price = [...lowest, ...more];
    const sign = closing(table, () => {
      look(table, holder);
      play(table, { do: "price", tile, price, holder });
    });
    const label = `${table.players[holder]}: ${cubeNames(table, price)}`;
    return button(h("span.cubes", price.map(cube)), sign, { "aria-label": label, "data-control": price.join() });
  };
  const players = table.players.map((_, seat) => /** @type {const} */ ([seat, playerName(table, seat)]));
  const body = () => [
    heading(table, tile, t("Who takes the contract, and at what price?")),
    h(
      ".holders",
      choice(t("Who takes the contract"), players, holder, (seat) => (holder = seat)),
    ),
    h(".price-offers.any", table.fixed.lowestPrices.map(option)),
    h(".row.other-prices", moreCubes(table, more, PATIENTS), button(t("Lay it with no price"), closing(table, skip))),
  ];
  const holds = unchanged(() => table.view.market.find((stack) => stack.tile === tile));
  table.open(tileName(table, tile), body, { wide: true, holds });
}
