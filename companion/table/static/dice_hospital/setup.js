// Before round 1: the checklist, the first player and the starting patients.

import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { recall, remember } from "../table/memory.js";
import { button, choice } from "../table/widgets.js";
import { t } from "../table/words.js";
import { bedName, coloursOf, dieButton, noDie } from "./dice.js";
import { tickBox } from "./entries.js";

/** @import { Player } from "#views/dice_hospital" */
/** @import { Colour, Table } from "./types" */

/** @param {Table} table */
export function setup(table) {
  /** @type {Record<number, boolean>} */
  const ticked = recall(`checklist.${table.id}`, {});
  const items = table.fixed.checklist.map((text, index) =>
    tickBox(text, Boolean(ticked[index]), () =>
      remember(`checklist.${table.id}`, { ...ticked, [index]: !ticked[index] }),
    ),
  );
  return h(
    ".setup",
    h("section.card.checklist", { "data-ahead": true }, h("h2", t("Set-up")), items),
    h(
      "section.card.stack",
      h("h2", t("First player")),
      firstPlayer(table),
      table.view.wards && startingPatients(table),
    ),
  );
}

/** @param {Table} table */
export function firstPlayer(table) {
  const { players, first } = table.view;
  const names = players.map(
    ({ seat, name }) => /** @type {const} */ ([seat, h("span.name", badge(table.state.looks[seat]), " ", name)]),
  );
  return choice(t("First player"), names, first, (seat) => seat !== first && table.play({ do: "set-first", seat }));
}

/** @param {Player} player */
export const isDealt = (player) => player.beds.some(Boolean);

/** @param {Table} table */
export function drawForAll(table) {
  for (const { seat } of table.view.players.filter((player) => !isDealt(player))) table.wish({ do: "deal", seat });
}

/** @param {Table} table */
function startingPatients(table) {
  const { players } = table.view;
  const isAhead = table.pending.every(({ move }) => move?.do === "deal");
  return [
    h("h2", t("Starting patients")),
    players.map((player) =>
      h(
        ".deal",
        { role: "group", "aria-label": player.name, "data-ahead": isAhead },
        h("b.name", badge(table.state.looks[player.seat]), " ", player.name),
        dealt(table, player),
      ),
    ),
    h(
      "p.faint",
      players.every(isDealt)
        ? t("Tap a die to swap its colour with the next one's.")
        : t("Tap the colours that each player drew, from the lowest value up."),
    ),
  ];
}

/** @param {Table} table @param {Player} player */
function dealt(table, player) {
  const { startingValues, colours } = table.fixed;
  const { seat } = player;
  table.ui.deals ??= {};
  const drafts = table.ui.deals;
  const chosen = drafts[seat] ?? player.beds.flatMap((die) => (die ? [die.colour] : []));
  /** @param {Colour[]} changed */
  const keep = async (changed) => {
    drafts[seat] = changed;
    if (changed.length < startingValues.length) return;
    await table.play({ do: "deal", seat, colours: changed });
    if (drafts[seat] === changed) delete drafts[seat];
  };
  /** @param {number} index */
  const swap = (index) => {
    const next = (index + 1) % chosen.length;
    keep(chosen.map((colour, at) => (at === index ? chosen[next] : at === next ? chosen[index] : colour)));
  };
  /** @param {number} value @param {number} index */
  const slot = (value, index) =>
    chosen[index]
      ? dieButton(table, { colour: chosen[index], value }, () => swap(index), { place: bedName(player, index) })
      : noDie(value);
  /** @param {Colour} colour */
  const add = (colour) => button(colours[colour], () => keep([...chosen, colour]), { class: `swatch ${colour}` });
  return [
    h(".dice", startingValues.map(slot)),
    h(".dice", chosen.length < startingValues.length ? coloursOf(table).map(add) : button(t("Clear"), () => keep([]))),
  ];
}
