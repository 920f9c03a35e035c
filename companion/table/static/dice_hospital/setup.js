// Before round 1: the checklist, the first player and the starting patients.

import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { button, choice, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { bedName, dieButton, noDie } from "./dice.js";

export function setup(table) {
  const ticked = recall(`checklist.${table.id}`, {});
  const tick = (index) => remember(`checklist.${table.id}`, { ...ticked, [index]: !ticked[index] });
  const item = (text, index) =>
    button([h("span.box", ticked[index] && icon("check")), text], () => tick(index), { on: Boolean(ticked[index]) });
  return h(
    ".setup",
    h("section.card.checklist", h("h2", t("Set-up")), table.fixed.checklist.map(item)),
    h(
      "section.card.stack",
      h("h2", t("First player")),
      firstPlayer(table),
      table.view.wards && startingPatients(table),
    ),
  );
}

export function firstPlayer(table) {
  const { players, first } = table.view;
  const names = players.map(({ seat, name }) => [seat, h("span.clip", name)]);
  return choice(t("First player"), names, first, (seat) => seat !== first && table.play({ do: "set-first", seat }));
}

export const isDealt = (player) => player.beds.some(Boolean);

export function drawForAll(table) {
  for (const { seat } of table.view.players.filter((player) => !isDealt(player))) table.wish({ do: "deal", seat });
}

function startingPatients(table) {
  const { players } = table.view;
  return [
    h("h2", t("Starting patients")),
    players.map((player) =>
      h(".deal", { role: "group", "aria-label": player.name }, h("b.clip", player.name), dealt(table, player)),
    ),
    h(
      "p.faint",
      players.every(isDealt)
        ? t("Tap a die to swap its colour with the next one's.")
        : t("Tap the colours that each player drew, from the lowest value up."),
    ),
  ];
}

function dealt(table, player) {
  const { startingValues, colours } = table.fixed;
  const { seat } = player;
  const drafts = (table.ui.deals ??= {});
  const chosen = drafts[seat] ?? player.beds.filter(Boolean).map((die) => die.colour);
  const keep = async (changed) => {
    drafts[seat] = changed;
    if (changed.length < startingValues.length) return;
    await table.play({ do: "deal", seat, colours: changed });
    if (drafts[seat] === changed) delete drafts[seat];
  };
  const swap = (index) => {
    const next = (index + 1) % chosen.length;
    keep(chosen.map((colour, at) => (at === index ? chosen[next] : at === next ? chosen[index] : colour)));
  };
  const slot = (value, index) =>
    chosen[index]
      ? dieButton(table, { colour: chosen[index], value }, () => swap(index), { place: bedName(player, index) })
      : noDie(value);
  const add = ([colour, name]) => button(name, () => keep([...chosen, colour]), { class: `swatch ${colour}` });
  return [
    h(".dice", startingValues.map(slot)),
    h(
      ".dice",
      chosen.length < startingValues.length ? Object.entries(colours).map(add) : button(t("Clear"), () => keep([])),
    ),
  ];
}
