// The bag by itself, large enough to read across a table.

import { h } from "../../table/dom.js";
import { badge, playerName, wearing } from "../../table/looks.js";
import { button, confirm } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { cube, sprites } from "../board/art.js";
import { waysEntry } from "../join/ways.js";
import { correctBag, finisher, handful, handOver, lastRound, roundsLeft } from "./bag_turns.js";
import { bagCounts, drawButton, oddsEntry } from "./drawing.js";
import { emptyBagEntry } from "./ending.js";

/** @import { BagTurnView } from "#views/quarantine" */
/** @import { Entry } from "../../table/types" */
/** @import { Table } from "../types" */

/** @param {Table} table @param {BagTurnView} turn */
export function bagOnly(table, turn) {
  const draw = drawButton(table);
  const counts = h(".counts", { role: "group", "aria-label": t("Bag") }, bagCounts(table));
  const finish = button(t("Finish and score"), () => table.play({ do: "finish" }), {
    key: "finish",
    class: "finish",
    primary: true,
  });
  return h(
    ".bag-only.felt",
    sprites(table),
    latest(table, turn),
    h("section.next", standing(table, turn), turn.drawsLeft ? [draw, counts] : finish),
    hands(table, turn),
  );
}

/** The last cube drawn. One tapped in that the server hasn't counted yet shows at once. @param {Table} table @param {BagTurnView} turn */
function latest(table, turn) {
  const last = turn.recent.at(-1);
  const waiting = table.pending.at(-1)?.move;
  const early = waiting?.do === "count" && waiting.colour;
  const colour = early || last?.colour;
  if (!colour) {
    const advice = table.fixed.virtualBag ? t("Tap Draw for each cube.") : t("Draw a cube, and tap its colour.");
    const bag = h(
      "svg.cube.pouch",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("path", { d: "M39 30 31 11q9 5 19 0 10 5 19 0L61 30q25 17 25 43c0 23-72 23-72 0q0-26 25-43z" }),
      h("path.cord", { d: "M36 30h28q9 1 12 12M64 30q3 6 2 15" }),
    );
    return h("section.latest", bag, h("p", advice), h("p.faint", t("Turns pass by themselves.")));
  }
  const toSupply = turn.drawsLeft ? t("To the grey supply. Draw again.") : t("To the grey supply.");
  const what = last?.isFree
    ? toSupply
    : colour === "grey"
      ? t("Quarantine a tile, in any hospital.")
      : t("A patient, for any waiting line.");
  // The key replays the cube's arrival, so that two of a colour look like two.
  const left = Object.values(table.view.bag).reduce((sum, n) => sum + n) - (early ? table.pending.length : 0);
  return h(
    "section.latest",
    { role: "status", "data-colour": colour },
    h("p.by", !early && last && t("{name} drew", { name: table.players[last.seat] })),
    h(".arrival", { key: left }, cube(colour)),
    h("strong", table.fixed.colours[colour]),
    h("p", !early && what),
  );
}

/** @param {Table} table @param {BagTurnView} turn */
function standing(table, turn) {
  const ending = turn.endedBy !== null && h(".last-round", h("strong", t("Last round!")), lastRound(table, turn));
  const finishing = finisher(table, turn);
  /** @param {number} seat */
  const handingOver = (seat) => {
    const sentence = handOver(table, turn, seat);
    return h(
      "h2.hand-over",
      badge(table.state.looks[seat]),
      h("span", { style: `--letters: ${sentence.length}` }, sentence),
      badge(table.state.looks[turn.seat]),
    );
  };
  const who = finishing === null ? h("h2", playerName(table, turn.seat)) : handingOver(finishing);
  return h(
    ".standing",
    { role: "status", class: { over: !turn.drawsLeft } },
    ending,
    turn.drawsLeft > 0 && [
      who,
      h(
        "p",
        h("b", finishing === null && tn("{n} draw left", "{n} draws left", turn.drawsLeft)),
        !ending && h("span.faint", roundsLeft(turn)),
      ),
    ],
  );
}

/** @param {Table} table @param {BagTurnView} turn */
function hands(table, turn) {
  /** @param {number} seat */
  const hand = (seat) => {
    const isDrawing = seat === turn.seat && turn.drawsLeft > 0;
    const isAfresh = isDrawing && turn.recent.at(-1)?.seat !== seat;
    const cubes = isAfresh ? [] : turn.recent.filter((drawn) => drawn.seat === seat);
    return h(
      "li",
      { "aria-current": isDrawing, style: wearing(table.state.looks[seat]) },
      h("strong", playerName(table, seat)),
      handful(table, cubes, isDrawing ? turn.drawsLeft : 0),
    );
  };
  return h("ol.hands", { "aria-label": t("Players") }, [...table.players.keys()].map(hand));
}

/** @param {Table} table @param {BagTurnView} turn @returns {(Entry | false)[]} */
export function bagMenu(table, turn) {
  const soldOut = () =>
    confirm(
      table,
      t("Who took the market's last tile?"),
      t("That starts the last round."),
      // The bag passes on with the fourth cube, so it may well be the player before.
      ...table.players
        .map((_, index, all) => ((table.view.lastDrawer ?? turn.seat) + index) % all.length)
        .map(
          (seat) =>
            /** @type {[string, () => unknown]} */ ([table.players[seat], () => table.play({ do: "sold-out", seat })]),
        ),
    );
  return [
    { label: t("Correct the bag"), group: "mend", run: () => correctBag(table) },
    oddsEntry(),
    { ...waysEntry(table), group: "device" },
    turn.endedBy === null && { label: t("The market is empty"), group: "mend", run: soldOut },
    !table.fixed.virtualBag && emptyBagEntry(table),
  ];
}
