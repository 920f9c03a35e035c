// The buttons along the bottom, and those that a player's rooms and contracts add above the hospital.

import { h } from "../table/dom.js";
import { button, confirm } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { cube, marker, PATIENTS, roomIcon, tileName } from "./art.js";
import { cleaningButtons, startPathology } from "./cleaning.js";
import { bag, lastDraw } from "./drawing.js";
import { end, focus, play, showHospital } from "./focus.js";
import { tapStack } from "./market.js";
import { chooseBeds, reorder } from "./patients.js";
import { startRenovating } from "./renovating.js";

export function dock(table) {
  const { mode } = table.ui;
  const usual = table.view.light ? lightRows : turnRows;
  return h("section.dock", { "aria-label": t("Moves") }, mode?.dock?.() ?? usual(table, mode?.hint?.()));
}

/** For a move of several steps: say at once if it will be refused whatever is chosen. */
const unless = (table, refusal, start) => () => (refusal ? table.refuse(refusal, () => start(true)) : start(false));

function lightRows(table, hint) {
  return [
    h(
      ".draws",
      h(".turn", h("strong", t("Bag")), h("small.faint", t("Count it if you like"))),
      bag(table),
      h(".after", hint ?? table.ui.reading),
    ),
    h(
      ".actions",
      h("span.grow.faint", t("Tap a stack to price it or take from it. Tap a tile to mark it quarantined or clean.")),
      button(t("Renovate"), () => startRenovating(table, focus(table))),
      button(t("Finish and score"), () => play(table, { do: "finish" }), { primary: true }),
    ),
  ];
}

function turnRows(table, hint) {
  const { view } = table;
  const { line, markers } = view.players[view.seat];
  const spent = Boolean(view.refusals.action);
  const admit = () => {
    end(table);
    table.wish({ type: "admit" });
  };
  const cure = (colour) =>
    button(
      [cube(colour), view.cures[colour] > 0 && h("b", view.cures[colour])],
      () => play(table, { do: "cure", colour }),
      {
        off: spent || !view.cures[colour],
        "aria-label": t("Cure: {colour}", { colour: table.fixed.colours[colour] }),
      },
    );
  const left = [
    tn("{n} draw", "{n} draws", view.drawsLeft),
    tn("{n} action", "{n} actions", view.actionsLeft) + (markers ? ` +${markers}` : ""),
  ];
  return [
    h(
      ".draws",
      h(".turn", { role: "status" }, h("strong.clip", table.players[view.seat]), h("span", left.join(" · "))),
      bag(table),
      h(".after", hint ?? lastDraw(table)),
    ),
    h(
      ".actions",
      h(
        ".split",
        button([t("Admit"), view.admits > 0 && h("b", view.admits)], admit, {
          off: spent || !view.admits,
          "aria-label": t("Admit"),
        }),
        button("…", () => chooseBeds(table), { off: spent || !view.admits, "aria-label": t("Choose the beds") }),
      ),
      h(".cures", h("span", t("Cure")), PATIENTS.map(cure)),
      cleaningButtons(table),
      button(t("Reorder"), () => reorder(table), { off: spent || line.length < 2 }),
      button([marker(), t("Marker")], () => play(table, { do: "take-marker" }), { off: Boolean(view.refusals.marker) }),
      button(
        t("Renovate"),
        unless(table, view.refusals.renovate, (anyway) => startRenovating(table, view.seat, anyway)),
        {
          off: Boolean(view.refusals.renovate),
        },
      ),
      button(t("End turn"), () => endTurn(table), {
        class: "end-turn",
        primary: !view.drawsLeft,
        off: view.drawsLeft > 0,
      }),
    ),
  ];
}

const collect = (table, tile) => [
  t("Collect: {tile}", { tile: tileName(table, tile) }),
  () =>
    tapStack(
      table,
      table.view.market.find((stack) => stack.tile === tile),
    ),
];

function endTurn(table) {
  const { due, drawsLeft } = table.view;
  const pass = async () => (await play(table, { do: "end-turn" })).ok && showHospital();
  if (!due.length || drawsLeft) return pass();
  confirm(
    table,
    t("A contract is due"),
    t("Collecting costs no action. If you leave it, it stays yours, but others can buy from the stack."),
    ...due.map((tile) => collect(table, tile)),
    [t("End turn"), pass],
  );
}

/** The last round, what is due, and the working rooms that are used by a move. */
export function callouts(table) {
  const { view } = table;
  if (view.phase !== "play") return "";
  const lastRound =
    view.endedBy !== null &&
    h(
      "p.last-round",
      { role: "status" },
      view.endedBy === view.seat
        ? t("Last round! After this turn, everyone else has one more.")
        : t("Last round! This is your final turn, with no draws."),
    );
  const cafeteria = (from) => {
    const label =
      from === null ? t("Take a free marker") : t("Take a marker from: {name}", { name: table.players[from] });
    return button([roomIcon("cafeteria"), label], () => play(table, { do: "cafeteria", from }), { class: "due" });
  };
  const due = (tile) => {
    const [label, run] = collect(table, tile);
    return button([roomIcon(tile), label], run, { class: "due" });
  };
  const ability = (tile, refusal, run) =>
    view.working.includes(tile) &&
    button([roomIcon(tile), tileName(table, tile)], run, { off: Boolean(refusal), "data-ability": tile });
  const { refusals } = view;
  const buttons = [
    ...view.cafeteria.map(cafeteria),
    ...view.due.map(due),
    ability("pharmacy", refusals.pharmacy, () => play(table, { do: "pharmacy" })),
    ability(
      "pathology",
      refusals.pathology,
      unless(table, refusals.pathology, (anyway) => startPathology(table, anyway)),
    ),
    view.working.includes("gift-shop") && giftShop(table),
  ].filter(Boolean);
  return [lastRound, !table.ui.mode?.dock && buttons.length > 0 && h(".row.callouts", buttons)];
}

function giftShop(table) {
  const { box, refusals } = table.view;
  const name = tileName(table, "gift-shop");
  const take = (colour) =>
    button(cube(colour), () => play(table, { do: "gift-shop", colour }), {
      off: Boolean(refusals.action) || !box[colour],
      "aria-label": t("{name}: {text}", { name, text: table.fixed.colours[colour] }),
    });
  return h(".gifts", h("small", roomIcon("gift-shop"), name), PATIENTS.map(take));
}
