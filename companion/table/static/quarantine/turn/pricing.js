// Putting a price on a stack. One tap gives a price of two cubes; any more are added first.

import { h } from "../../table/dom.js";
import { playerName } from "../../table/looks.js";
import { button, choice } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cube, cubeNames, cubeRow, PATIENTS, tileName } from "../board/art.js";
import { begin, closing, look, play, unchanged } from "../board/focus.js";
import { purse } from "../board/holdings.js";
import { about } from "../board/room_info.js";
import { askPriceHint, priceHint } from "../computer/hints.js";
import { ownSeat } from "../devices/devices.js";
import { nameTag } from "./hand.js";
import { tryButton } from "./laying.js";

/** @import { PriceOffer } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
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

/**
 * The dock then says who holds it, and a tap on another name amends the move.
 * @param {Table} table @param {string} tile @param {Cube[]} price @param {number} holder @param {string} [amend]
 */
function signContract(table, tile, price, holder, amend) {
  play(table, { do: "price", tile, price, holder }, { amend });
  const tap = table.link.lastTap;
  /** @param {number} seat */
  const name = (seat) =>
    h(
      ".recipient",
      button(nameTag(table, seat), () => seat !== holder && signContract(table, tile, price, seat, tap), {
        on: seat === holder,
        "aria-label": `${t("Held by")}: ${table.players[seat]}`,
      }),
    );
  const isHeld = () => table.view.market.some((stack) => stack.tile === tile && stack.holder === holder);
  const hint = () => [h("strong", t("Held by")), [...table.players.keys()].map(name)];
  begin(table, { hint, holds: () => table.pending.length > 0 || isHeld() });
  look(table, holder);
}

/**
 * Light tracking knows no purses. The name and the price are tapped in either order, and no name is chosen
 * beforehand unless the device is a player's own, or the draws tell whose turn it is.
 * @param {Table} table @param {string} tile @param {() => unknown} skip
 */
export function askPriceAndHolder(table, tile, skip) {
  /** @type {Colour[]} */
  const more = [];
  /** @type {{ holder: number | null, lowest: Cube[] | null }} */
  const said = { holder: ownSeat(table) ?? table.view.lastDrawer, lowest: null };
  /** @param {Partial<typeof said>} answer */
  const say = (answer) => {
    const { holder, lowest } = Object.assign(said, answer);
    if (holder === null || !lowest) return;
    table.close();
    signContract(table, tile, [...lowest, ...more], holder);
  };
  /** @param {Cube[]} lowest */
  const option = (lowest) => {
    const price = [...lowest, ...more];
    return button(h("span.cubes", price.map(cube)), () => say({ lowest }), {
      on: lowest.join() === said.lowest?.join(),
      "aria-label": t("Price: {cubes}", { cubes: cubeNames(table, price) }),
      "data-control": price.join(),
    });
  };
  /** @type {(readonly [number | null, Child])[]} */
  const players = table.players.map((_, seat) => [seat, playerName(table, seat)]);
  const body = () => [
    heading(table, tile, said.lowest ? t("Who takes the contract?") : t("Who takes the contract, and at what price?")),
    h(
      ".holders",
      choice(t("Who takes the contract"), players, said.holder, (holder) => say({ holder })),
    ),
    h(".price-offers.any", table.fixed.lowestPrices.map(option)),
    h(".row.other-prices", moreCubes(table, more, PATIENTS), button(t("Lay it with no price"), closing(table, skip))),
  ];
  const holds = unchanged(() => table.view.market.find((stack) => stack.tile === tile));
  table.open(tileName(table, tile), body, { wide: true, holds });
}
