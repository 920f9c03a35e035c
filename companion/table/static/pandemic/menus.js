// Draws the menus that the server sends: as a dialog, or as cities to tap on the map.

import { h } from "../table/dom.js";
import { button, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { cardFace, enterByHand } from "./sequence.js";
import { byName, heap, showsOdds, sign } from "./signs.js";

const NEAR_MS = 350;
const NEAR_PX = 24;
// Every tap counts, wherever it lands: one elsewhere parts two on the same spot.
let [lastTap, thisTap] = [null, null];
document.addEventListener("click", (event) => ([lastTap, thisTap] = [thisTap, event]), { capture: true });

export async function ask(table, question) {
  const menu = await table.ask(question);
  if (!menu) return;
  if (menu.cities.length) {
    table.close();
    table.ui.picking = { ...menu, previous: table.ui.picking };
  } else {
    table.ui.picking = null;
    const wide = menu.by_hand !== null || menu.groups.length > 4;
    table.open(menu.title, () => body(table, menu, question), { wide });
  }
}

export async function choose(table, { move, ask: question }) {
  if (!move) return ask(table, question);
  const from = table.dialog;
  if (!question) table.close();
  const { ui } = table;
  const { picking } = ui;
  ui.picking = null;
  const { ok } = await table.play(move);
  // After a slip of the finger, the question still stands.
  if (!ok) ui.picking = picking;
  if (ok && question && table.dialog === from) await ask(table, question);
}

/** What lies under the finger changes with each tap, so the second half of a double tap would do something else. */
export function isDoubleTap({ timeStamp, clientX, clientY, detail }) {
  // Not every touch screen counts taps in `detail`. A key press has none.
  if (detail !== 1 || !lastTap) return detail > 1;
  return (
    timeStamp - lastTap.timeStamp < NEAR_MS &&
    Math.hypot(clientX - lastTap.clientX, clientY - lastTap.clientY) < NEAR_PX
  );
}

export function optionButton(table, option, { secret } = {}) {
  const { label, detail, colour, card, cubes, cubes_said: said, primary, on } = option;
  const off = option.off && !(secret && !showsOdds());
  const run = (event) => isDoubleTap(event) || choose(table, option);
  const drawn = cubes.length > 0 && h("span.heap", { role: "img", "aria-label": said }, heap(cubes));
  const face = card
    ? cardFace(table, card)
    : [colour && sign(colour), h("span", h("span", label), detail && h("small", detail), drawn)];
  return button(face, run, {
    class: "option",
    primary: primary && !off,
    off,
    on: on ?? undefined,
    "aria-label": card && label,
  });
}

/** The cards that can come up or, for a table that doesn't count them, all of them. */
export function offeredCities(table, menu) {
  const offered = menu.cities.filter((option) => !option.off || (menu.is_secret && !showsOdds()));
  return offered.sort(byName(table, (option) => option.label));
}

export function cityButtons(table, menu, options) {
  return h(
    ".cities",
    options.map((option) => optionButton(table, option, { secret: menu.is_secret })),
  );
}

export function listCities(table, menu) {
  table.open(menu.title, () => h(".pandemic-dialog", cityButtons(table, menu, offeredCities(table, menu))), {
    wide: true,
  });
}

function body(table, menu, question) {
  const group = ({ title, options, dials }) =>
    options.length + dials.length > 0 &&
    h(
      "section",
      { role: "group", "aria-label": title },
      title && h("h3", title),
      dials.length > 0 &&
        h(
          ".dials",
          dials.map((one) => dial(table, one, title, question)),
        ),
      options.length > 0 &&
        h(
          ".options",
          { class: { switches: options.some((one) => one.on !== null) } },
          options.map((one) => optionButton(table, one)),
        ),
    );
  return h(
    ".pandemic-dialog",
    menu.text && h("p.faint", menu.text),
    menu.groups.map(group),
    menu.by_hand &&
      button(t("It isn't here: enter it by hand"), () =>
        enterByHand(table, (card) => place(table, card, menu.by_hand)),
      ),
  );
}

/** A card that is entered for one line goes straight there. */
function place(table, card, question) {
  const { line } = question;
  return choose(
    table,
    line === undefined ? { ask: { ...question, sequence: card } } : { move: { do: "sequence", card, line } },
  );
}

function dial(table, dial, title, question) {
  const { label, least, moves, colour } = dial;
  const change = async (value) => {
    const from = table.dialog;
    if ((await table.play(moves[value - least])).ok) dial.value = value;
    if (table.dialog === from && !table.link.outbox.length) await ask(table, question);
  };
  return h(
    ".dial",
    h("span.row", colour && sign(colour), label),
    stepper(table, {
      label: title ? `${title}: ${label}` : label,
      value: dial.value,
      min: least,
      max: least + moves.length - 1,
      change,
    }),
  );
}
