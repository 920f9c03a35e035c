// The form's parts that belong to no player: the market, the bag and the box.

import { h } from "../../table/dom.js";
import { button, choice, stepper } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { CUBES, cube, cubeRow, PATIENTS, tileName, tilePicture } from "../board/art.js";
import { enter, openDraft } from "./draft.js";

/** @import { Join, SeenStack, Totals } from "#views/quarantine" */
/** @import { Draft } from "./draft.js" */
/** @import { Colour, Cube, Table } from "../types" */

export const MOST = 128;
const HANDFUL = 5;

/** @param {Table} table @param {string} what @param {Cube} colour @param {number} value @param {(n: number) => unknown} change */
export const cubeCount = (table, what, colour, value, change) =>
  stepper(table, { label: `${what}, ${table.fixed.colours[colour]}`, value, max: MOST, change });

/** Buttons that add a cube, then the cubes, each of which a tap takes out. @param {Table} table @param {string} what @param {Colour[]} cubes @param {(cubes: Colour[]) => unknown} set */
export function patientRow(table, what, cubes, set) {
  /** @param {Colour} colour */
  const add = (colour) =>
    button(["+", cube(colour)], () => set([...cubes, colour].slice(0, MOST)), {
      "aria-label": `${what}: + ${table.fixed.colours[colour]}`,
    });
  /** @param {Colour} colour @param {number} index */
  const held = (colour, index) =>
    button(cube(colour), () => set(cubes.filter((_, other) => other !== index)), {
      // Its neighbour slides under the finger, and is another control.
      key: `${cubes.length} ${index}`,
      "aria-label": `${t("Remove")}: ${table.fixed.colours[colour]}`,
    });
  return h(".patient-row", h(".row", PATIENTS.map(add)), h(".held", cubes.map(held)));
}

/** @param {Table} table @param {Draft} draft @param {Totals | null} totals */
export function marketPart(table, { join }, totals) {
  /** @param {string} tile */
  const card = (tile) => {
    const stack = join.market.find((other) => other.tile === tile);
    const name = tileName(table, tile);
    const market = stack
      ? join.market.filter((other) => other !== stack)
      : [...join.market, { tile, price: [], holder: null }];
    const left = totals?.tilesLeft[tile];
    const terms = stack && [
      cubeRow(table, stack.price) || t("No price"),
      stack.holder != null && h("small.holder.clip", table.players[stack.holder]),
    ];
    return h(
      ".offer",
      button(
        [tilePicture(table, tile), h("b", name), stack && left !== undefined && h("small", `×${left}`)],
        () => enter(table, (now) => Object.assign(now, { market })),
        {
          on: Boolean(stack),
          "aria-label": name,
        },
      ),
      stack && left !== 0 && button(terms, () => askTerms(table, tile), { "aria-label": `${t("Price")}: ${name}` }),
    );
  };
  const specials = Object.keys(table.fixed.tiles).filter((tile) => table.fixed.tiles[tile].special);
  return [
    h(
      "p",
      t(
        "Pick the eight rooms that the game began with, and price those that have a price. The tiles left follow from the hospitals.",
      ),
    ),
    h(".offers", specials.map(card)),
  ];
}

/** @param {Table} table @param {string} tile */
function askTerms(table, tile) {
  /** @param {Join | undefined} join */
  const stackIn = (join) => join?.market.find((stack) => stack.tile === tile);
  /** @param {Partial<SeenStack>} change */
  const set = (change) => enter(table, (join) => Object.assign(stackIn(join) ?? {}, change));
  table.open(tileName(table, tile), () => {
    const { price = [], holder = null } = stackIn(openDraft(table)?.join) ?? {};
    /** @type {[number | null, string][]} */
    const holders = [[null, t("Nobody")], ...table.players.entries()];
    return h(
      ".stack",
      { "data-ahead": true },
      h("h3", t("Price")),
      patientRow(table, t("Price"), price, (next) => set({ price: next })),
      h("h3", t("Held by")),
      choice(t("Held by"), holders, holder, (seat) => set({ holder: seat })),
      button(t("Done"), () => table.close(), { primary: true }),
    );
  });
}

/** @param {Table} table @param {Draft} draft @param {Totals | null} totals */
export function cubesPart(table, { join }, totals) {
  const isFull = join.tracking === "full";
  const names = { box: t("Box"), bag: t("Bag") };
  /** @type {("box" | "bag")[]} */
  const pools = isFull ? ["box", "bag"] : ["bag"];
  /** @param {Partial<Join>} change */
  const set = (change) => enter(table, (now) => Object.assign(now, change));
  /** @param {"box" | "bag"} pool @param {Cube} colour */
  const count = (pool, colour) => {
    const counted = join[pool];
    if (!counted) return totals?.[pool][colour];
    const n = counted[colour] ?? 0;
    /** @param {number} next */
    const change = (next) => set({ [pool]: { ...counted, [colour]: Math.min(next, MOST) } });
    const step = pool === "bag" ? -HANDFUL : HANDFUL;
    const label = `${step < 0 ? "−" : "+"}${HANDFUL}`;
    return [
      cubeCount(table, names[pool], colour, n, change),
      button(label, () => change(Math.max(0, n + step)), {
        "aria-label": `${names[pool]}, ${table.fixed.colours[colour]}: ${label}`,
      }),
    ];
  };
  /** @param {Cube} colour */
  const row = (colour) =>
    h(
      "tr",
      h("th", { scope: "row", "aria-label": table.fixed.colours[colour] }, cube(colour)),
      isFull && h("td", totals?.elsewhere[colour]),
      pools.map((pool) => h("td", { "data-count": `${pool} ${colour}` }, count(pool, colour))),
    );
  /** @type {["box" | "bag", string][]} */
  const ways = [
    ["box", t("We count the box")],
    ["bag", t("We count the bag")],
  ];
  const supply = { label: t("Grey supply"), value: join.grey_supply ?? 0, max: MOST };
  return h(
    ".cubes-part",
    isFull &&
      h(
        ".stack",
        h("p", t("Count the spent cubes in the box, or those in the bag. The other holds the rest.")),
        choice(
          t("Bag and box"),
          ways,
          join.bag ? "bag" : "box",
          (pool) => join[pool] || set({ bag: null, box: null, [pool]: totals?.[pool] ?? {} }),
        ),
        h("h3", t("Grey supply")),
        h(".row", cube("grey"), stepper(table, { ...supply, change: (n) => set({ grey_supply: n }) })),
      ),
    h(
      "table.card",
      h(
        "thead",
        h(
          "tr",
          h("td"),
          isFull && h("th", t("On the table")),
          pools.map((pool) => h("th", names[pool])),
        ),
      ),
      h("tbody", CUBES.map(row)),
    ),
  );
}
