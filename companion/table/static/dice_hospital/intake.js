// The ambulances: loading them, settling equal values, and taking one.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { ask } from "./dialogs.js";
import { bedName, dieButton, dieName, noDie, palette, shownDie, sign, tray, written } from "./dice.js";

/** @import { Aboard, Ambulance, Choose, Crowding, Face, Refusal } from "#views/dice_hospital" */
/** @import { Table } from "./types" */

/** @param {Table} table */
const isUntouched = ({ view }) => !view.loaded && view.ambulances.every(({ taker }) => taker === null);
/** @param {Table} table */
const awaitsDice = (table) => isUntouched(table) && (table.fixed.virtual || table.view.wards);
/** @param {Table} table */
const isSwapping = ({ ui, view }) => Boolean(ui.swap) && view.swaps.length > 0;

/** @param {Table} table */
export function prompt(table) {
  const { players, chooser, last, round } = table.view;
  if (isUntouched(table) && round > 1) return t("Shift change");
  if (isSwapping(table)) return t("{name}: tap two dice of the same value.", { name: players[last].name });
  return chooser !== null && !awaitsDice(table) && t("{name}: take an ambulance.", { name: players[chooser].name });
}

/** @param {Table} table */
export function actions(table) {
  const { view, fixed, ui } = table;
  const toggleSwapping = () => {
    ui.swap = isSwapping(table) ? undefined : {};
  };
  if (isSwapping(table)) return button(t("Done"), toggleSwapping, { primary: true });
  if (view.swaps.length)
    return button(t("Swap equal values ({name})", { name: view.players[view.last].name }), toggleSwapping);
  return (
    !view.loaded &&
    (view.wards || isUntouched(table)) && [
      button(t("Enter what we rolled"), () => enterDice(table), { primary: !fixed.virtual && view.wards }),
      fixed.virtual &&
        button(t("Roll the dice"), () => table.wish({ do: "load" }, { awaited: true }), {
          primary: true,
          off: table.link.trouble,
        }),
    ]
  );
}

/** @param {Table} table */
export const ambulances = (table) =>
  h(
    ".ambulances",
    table.view.ambulances.map((one) => ambulance(table, one)),
  );

/** @param {Table} table @param {Ambulance} ambulance */
function ambulance(table, { number, dice, taker, refusal }) {
  const title = t("Ambulance {n}", { n: number });
  const takenBy = taker !== null && table.players[taker];
  const head = h("span.head", sign("ambulance"), h("b", number), takenBy && h("span.name", takenBy));
  if (isSwapping(table))
    return h(
      ".ambulance.card",
      head,
      h(
        ".dice",
        dice.map((die) => swappable(table, die, title)),
      ),
    );
  const aboard = dice.length
    ? dice.map((die) => shownDie(table, die))
    : awaitsDice(table) && [noDie(), noDie(), noDie()];
  return button([head, aboard && h("span.dice", aboard)], () => choose(table, number, refusal), {
    class: takenBy ? "ambulance taken" : "ambulance",
    off: Boolean(refusal),
    disabled: awaitsDice(table),
    ahead: isAhead(table, number),
    "aria-label": [title, ...dice.map((die) => dieName(table, die)), takenBy].filter(Boolean).join(", "),
  });
}

/** The server knows whose choice it is, so all can tap in turn, unless it may have to ask who makes room. @param {Table} table @param {number} number */
function isAhead({ view, pending }, number) {
  const choosers = view.players.filter((player) => player.ambulance === null);
  const isAnother = pending.every(({ wish }) => wish?.do === "take" && wish.ambulance !== number);
  return !view.wards && isAnother && pending.length < choosers.length;
}

/** @param {Table} table @param {Aboard} die @param {string} place */
function swappable(table, die, place) {
  const { ui, view } = table;
  const held = ui.swap?.place;
  const pairs = view.swaps.filter((pair) => pair.includes(die.place));
  const pair = held !== undefined && held !== die.place && pairs.find((places) => places.includes(held));
  const tap = () => {
    ui.swap = pair || held === die.place ? {} : { place: die.place };
    if (pair) table.play({ do: "swap", places: pair });
  };
  const usable = held === undefined ? pairs.length > 0 : pair || held === die.place;
  return dieButton(table, die, tap, {
    place,
    on: held === die.place,
    disabled: !usable,
    "data-control": `${die.colour} ${held}`,
  });
}

/** @param {Table} table */
function enterDice(table) {
  const { arrivingValues, diceToLoad } = table.fixed;
  /** @type {Face[]} */
  const rolled = [];
  const load = async () => {
    if (rolled.length < diceToLoad) return;
    const { ok } = await table.wish({ do: "load", dice: rolled.map(written) });
    ok ? table.close() : rolled.pop();
  };
  const body = () => [
    h(
      "p",
      t("Tap the dice as they lie, from ambulance 1 on: {n} of {due} so far.", { n: rolled.length, due: diceToLoad }),
    ),
    tray(table, arrivingValues, rolled, diceToLoad, load),
  ];
  ask(table, t("What was rolled?"), body, { wide: true });
}

/** @param {Table} table @param {number} number @param {Refusal | null} refusal @param {boolean} [anyway] @returns {unknown} */
function choose(table, number, refusal, anyway) {
  const { fixed, view } = table;
  if (!(fixed.epidemic && view.wards && !fixed.virtual)) return take(table, { ambulance: number });
  if (refusal) return table.refuse(refusal, () => choose(table, number, null, true));
  ask(table, t("What is the extra die?"), () =>
    palette(table, fixed.faces, (die) => take(table, { ambulance: number, extra: written(die) }, anyway)),
  );
}

/** @param {Table} table @param {Omit<Choose, "do">} wish @param {boolean} [anyway] */
async function take(table, wish, anyway) {
  table.close();
  const { shown } = await table.wish({ do: "take", ...wish }, { anyway });
  if (shown) makeRoom(table, shown, (morgue) => take(table, { ...wish, morgue }, anyway));
}

/** @param {Table} table @param {Crowding} crowding @param {(morgue: number[]) => unknown} done */
function makeRoom(table, { seat, morgue, arriving }, done) {
  const player = table.view.players[seat];
  const due = morgue.length;
  let chosen = morgue;
  const patients = () =>
    player.beds.map((die, bed) => {
      const on = chosen.includes(bed);
      // One too many pushes out the earliest, so a single tap changes the choice.
      const toggle = () => {
        chosen = on ? chosen.filter((other) => other !== bed) : [...chosen, bed].slice(-due);
      };
      const options = { place: bedName(player, bed), on, "data-doomed": on, "data-control": `doomed ${on}` };
      return die && dieButton(table, die, toggle, options);
    });
  const why = tn(
    "{name}: {n} patient must go to the morgue to make room.",
    "{name}: {n} patients must go to the morgue to make room.",
    due,
    { name: player.name },
  );
  const body = () => [
    h(
      ".dice",
      h("span", t("Arriving:")),
      arriving.map((die) => shownDie(table, die)),
    ),
    h("p", why),
    h(".dice", patients()),
    button(t("Send them to the morgue"), () => done(chosen), { primary: true, disabled: chosen.length < due }),
  ];
  ask(table, t("The wards are full"), body, { wide: true });
}
