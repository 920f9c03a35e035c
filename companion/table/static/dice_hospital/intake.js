// The ambulances: loading them, settling equal values, and taking one.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { bedName, dieButton, dieName, noDie, palette, shownDie, sign, written } from "./dice.js";

const isUntouched = ({ view }) => !view.loaded && view.ambulances.every(({ taker }) => taker === null);
const awaitsDice = (table) => isUntouched(table) && (table.fixed.virtual || table.view.wards);
const isSwapping = ({ ui, view }) => Boolean(ui.swap) && view.swaps.length > 0;

export function prompt(table) {
  const { players, chooser, last, round } = table.view;
  if (isUntouched(table) && round > 1) return t("Shift change");
  if (isSwapping(table)) return t("{name}: tap two dice of the same value.", { name: players[last].name });
  return chooser !== null && !awaitsDice(table) && t("{name}: take an ambulance.", { name: players[chooser].name });
}

export function actions(table) {
  const { view, fixed, ui } = table;
  if (isSwapping(table)) return button(t("Done"), () => (ui.swap = null), { primary: true });
  if (view.swaps.length)
    return button(t("Swap equal values ({name})", { name: view.players[view.last].name }), () => (ui.swap = {}));
  return (
    !view.loaded &&
    (view.wards || isUntouched(table)) && [
      button(t("Enter what we rolled"), () => enterDice(table), { primary: !fixed.virtual && view.wards }),
      fixed.virtual && button(t("Roll the dice"), () => table.wish({ do: "load" }), { primary: true }),
    ]
  );
}

export const ambulances = (table) =>
  h(
    ".ambulances",
    table.view.ambulances.map((one) => ambulance(table, one)),
  );

function ambulance(table, { number, dice, taker, refusal }) {
  const title = t("Ambulance {n}", { n: number });
  const takenBy = table.view.players[taker]?.name;
  const head = h("span.head", sign("ambulance"), h("b", number), h("span.clip", takenBy));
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
    "aria-label": [title, ...dice.map((die) => dieName(table, die)), takenBy].filter(Boolean).join(", "),
  });
}

function swappable(table, die, place) {
  const { ui, view } = table;
  const held = ui.swap.place;
  const pairs = view.swaps.filter((pair) => pair.includes(die.place));
  const pair = held !== die.place && pairs.find((places) => places.includes(held));
  const tap = () => {
    ui.swap = pair || held === die.place ? {} : { place: die.place };
    if (pair) table.play({ do: "swap", places: pair });
  };
  const usable = held === undefined ? pairs.length > 0 : pair || held === die.place;
  return dieButton(table, die, tap, { place, on: held === die.place, disabled: !usable });
}

function enterDice(table) {
  const { arrivingValues, diceToLoad } = table.fixed;
  const rolled = [];
  const add = async (die) => {
    if (rolled.length === diceToLoad || rolled.push(die) < diceToLoad) return;
    const { ok } = await table.wish({ do: "load", dice: rolled.map(written) });
    ok ? table.close() : rolled.pop();
  };
  const slot = (_, index) =>
    rolled[index] ? dieButton(table, rolled[index], () => rolled.splice(index, 1), { place: t("Take out") }) : noDie();
  table.open(
    t("What was rolled?"),
    () =>
      h(
        ".dice-hospital.asking",
        h(
          "p",
          t("Tap the dice as they lie, from ambulance 1 on: {n} of {due} so far.", {
            n: rolled.length,
            due: diceToLoad,
          }),
        ),
        palette(table, arrivingValues, add),
        h(".dice.tray", Array.from({ length: diceToLoad }, slot)),
      ),
    { wide: true },
  );
}

function choose(table, number, refusal, anyway) {
  const { fixed, view } = table;
  if (!(fixed.epidemic && view.wards && !fixed.virtual)) return take(table, { ambulance: number });
  if (refusal) return table.refuse(refusal, () => choose(table, number, null, true));
  const picked = (die) => take(table, { ambulance: number, extra: written(die) }, anyway);
  table.open(t("What is the extra die?"), () => h(".dice-hospital.asking", palette(table, fixed.faces, picked)));
}

async function take(table, wish, anyway) {
  table.close();
  const { shown } = await table.wish({ do: "take", ...wish }, { anyway });
  if (shown) makeRoom(table, shown, (morgue) => take(table, { ...wish, morgue }, anyway));
}

function makeRoom(table, { seat, morgue, arriving }, done) {
  const player = table.view.players[seat];
  const due = morgue.length;
  let chosen = morgue;
  // One too many pushes out the earliest, so a single tap changes the choice.
  const toggle = (bed) =>
    (chosen = chosen.includes(bed) ? chosen.filter((other) => other !== bed) : [...chosen, bed].slice(-due));
  const patient = (die, bed) =>
    die &&
    dieButton(table, die, () => toggle(bed), {
      place: bedName(player, bed),
      on: chosen.includes(bed),
      "data-doomed": chosen.includes(bed),
    });
  table.open(
    t("The wards are full"),
    () =>
      h(
        ".dice-hospital.asking",
        h(
          ".dice",
          h("span", t("Arriving:")),
          arriving.map((die) => shownDie(table, die)),
        ),
        h(
          "p",
          tn(
            "{name}: {n} patient must go to the morgue to make room.",
            "{name}: {n} patients must go to the morgue to make room.",
            due,
            player,
          ),
        ),
        h(".dice", player.beds.map(patient)),
        button(t("Send them to the morgue"), () => done(chosen), { primary: true, disabled: chosen.length < due }),
      ),
    { wide: true },
  );
}
