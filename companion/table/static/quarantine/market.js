// The market, and what tapping a stack leads to: a contract, a purchase or a collection.

import { h } from "../table/dom.js";
import { button, stepper } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import {
  CUBES,
  cube,
  cubeNames,
  cubeRow,
  heap,
  markerCount,
  PATIENTS,
  roomIcon,
  tileName,
  tilePicture,
} from "./art.js";
import { end, focus, look, play } from "./focus.js";
import { startLaying, trySomewhere } from "./laying.js";
import { about } from "./reading.js";

export function market(table, tapStack) {
  const { view } = table;
  const isSpecial = (stack) => table.fixed.tiles[stack.tile].special;
  const card = (stack) => {
    const name = tileName(table, stack.tile);
    const holder = table.players[stack.holder];
    const facts = [
      name,
      tn("{n} tile left", "{n} tiles left", stack.tiles),
      stack.price.length > 0 && t("price: {cubes}", { cubes: cubeNames(table, stack.price) }),
      holder && t("held by {name}", { name: holder }),
    ];
    const left = h("b.left", `×${stack.tiles}`);
    const price = stack.price.length > 4 ? heap(table, tally(stack.price)) : cubeRow(table, stack.price);
    const face = isSpecial(stack)
      ? [
          h("span.title", roomIcon(stack.tile), h("span", name)),
          h(
            "span.terms",
            price || h("small.faint", stack.tiles ? t("No price") : t("Sold out")),
            holder && h("small.holder.clip", holder),
            left,
          ),
        ]
      : [tilePicture(table, stack.tile), left];
    return button(face, () => tapStack(table, stack), {
      class: `stack-card${stack.tiles && !stack.refusal && !view.light ? " open" : ""}`,
      off: !stack.tiles,
      on: table.ui.mode?.tile === stack.tile || undefined,
      "aria-label": facts.filter(Boolean).join(", "),
      "data-stack": stack.tile,
    });
  };
  const pool = (label, ...content) => h("div", h("small.faint", label), h(".heap", content));
  return h(
    "section.market",
    { "aria-label": t("Market") },
    h(".specials", view.market.filter(isSpecial).map(card)),
    h(".extras", view.market.filter((stack) => !isSpecial(stack)).map(card)),
    !view.light &&
      h(
        ".pools",
        pool(
          t("Supply"),
          h(
            "span.counted",
            { role: "img", "aria-label": `${t("Grey supply")}: ${view.greySupply}` },
            cube("grey"),
            view.greySupply,
          ),
          markerCount(view.markers),
        ),
        pool(t("Box"), heap(table, view.box).length ? heap(table, view.box) : "–"),
      ),
  );
}

const tally = (cubes) =>
  Object.fromEntries(CUBES.map((colour) => [colour, cubes.filter((one) => one === colour).length]));

/** A stepper for each colour. `change` gets the new list of cubes. */
export function cubeSteppers(table, what, colours, cubes, change, own) {
  const counts = tally(cubes);
  const label = (colour) => `${what}, ${table.fixed.colours[colour]}`;
  const latest = (colour) => table.drafts.get(label(colour)) ?? counts[colour];
  const changed = () => change(CUBES.flatMap((colour) => Array(latest(colour)).fill(colour)));
  return h(
    ".cube-steppers",
    colours.map((colour) =>
      h(
        ".row",
        cube(colour),
        stepper(table, { label: label(colour), value: counts[colour], change: changed }),
        own && h("small.faint", t("of {n}", { n: own[colour] })),
      ),
    ),
  );
}

export function tapStack(table, stack, anyway = false) {
  table.close();
  end(table);
  if (!stack.tiles || (stack.refusal && !anyway)) return explain(table, stack);
  ({ contract, buy, collect, price, build })[stack.offer](table, stack, anyway);
}

const tryButton = (table, tile) => button(t("Can this go here?"), () => trySomewhere(table, tile, focus(table)));

function explain(table, stack) {
  const { refusal, tile } = stack;
  table.open(tileName(table, tile), () => [
    about(table, tile, undefined, h("strong", stack.tiles ? refusal.message : t("Sold out"))),
    h(
      ".row",
      tryButton(table, tile),
      stack.tiles > 0 && !refusal.impossible && button(t("Allow it anyway"), () => tapStack(table, stack, true)),
    ),
  ]);
}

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

function buy(table, { tile, cubes }, anyway) {
  const { seat, players } = table.view;
  const own = players[seat].cubes;
  const choosePayment = () =>
    table.open(t("Payment"), () => [
      cubeSteppers(table, t("Payment"), own.grey ? CUBES : PATIENTS, cubes, (pay) => (cubes = pay), own),
      button(t("Done"), () => table.close(), { primary: true }),
    ]);
  startLaying(table, tile, seat, {
    anyway,
    move: (_, place) => ({ do: "buy", tile, pay: cubes, ...place }),
    aside: table.fixed.tiles[tile].special,
    extras: () =>
      button([t("Pay"), cubeRow(table, cubes)], choosePayment, {
        "aria-label": t("Pay: {cubes}", { cubes: cubeNames(table, cubes) }),
      }),
  });
}

function collect(table, { tile }, anyway) {
  startLaying(table, tile, table.view.seat, {
    anyway,
    move: (_, place) => ({ do: "collect", tile, ...place }),
    aside: true,
  });
}

/** Light tracking: one tap gives both the holder and a two-cube price. */
function price(table, stack) {
  const { tile } = stack;
  const more = [];
  const row = (name, holder) => {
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

function build(table, { tile, holder }) {
  startLaying(table, tile, holder ?? focus(table), {
    anySeat: true,
    move: (seat, place) => ({ do: "build", seat, tile, source: "market", ...place }),
    aside: table.fixed.tiles[tile].special,
  });
}
