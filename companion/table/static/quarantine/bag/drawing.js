// The bag's buttons.

import { h } from "../../table/dom.js";
import { recall, remember } from "../../table/memory.js";
import { button, confirm } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { CUBES, cube } from "../board/art.js";
import { end, isFull, play } from "../board/focus.js";
import { ownSeat } from "../devices/devices.js";
import { mayDraw } from "../devices/own_seat.js";
import { forecast } from "../turn/forecast.js";
import { drawGrey } from "../turn/grey.js";
import { hold, recipients } from "../turn/hand.js";
import { startNextTurn } from "../turn/passing.js";
import "./space_bar.js";

/** @import { Entry } from "../../table/types" */
/** @import { Cube, FullTable, Table } from "../types" */

/** How many of the taps that aren't answered yet end a turn. @param {Table} table */
export const turnsEnded = (table) => table.pending.filter(({ move }) => move?.do === "end-turn").length;

/** The counts would give the odds away, so they are hidden too. */
export const hidesOdds = () => recall("hide-odds", false);

/** @returns {Entry} */
export const oddsEntry = () => ({
  label: hidesOdds() ? t("Show the odds") : t("Hide the odds"),
  group: "device",
  run: () => remember("hide-odds", !hidesOdds()),
});

/** @param {Table} table */
const appDraws = (table) => table.fixed.virtualBag && !table.past;
/** @param {Table} table */
const isShut = (table) => isFull(table) && forecast(table)?.mayDraw === false;

/** @param {Table} table */
export const bag = (table) => h(".bag", { role: "group", "aria-label": t("Bag") }, drawButton(table), bagCounts(table));

/** @param {Table} table */
export function drawButton(table) {
  const off = isShut(table) || table.view.bagTurn?.drawsLeft === 0 || table.link.trouble;
  const tap = () => {
    if (isFull(table)) return startNextTurn(table, () => draw(table));
    end(table);
    table.wish({ do: "draw" }, { awaited: true });
  };
  return (
    appDraws(table) &&
    mayDraw(table) &&
    button(t("Draw"), tap, { class: "draw", primary: !off, off, ahead: table.view.light, "aria-keyshortcuts": "Space" })
  );
}

/** With a real bag, these are the buttons. @param {Table} table */
export function bagCounts(table) {
  const { view, fixed } = table;
  const [isShown, isTapped] = [!hidesOdds(), !appDraws(table) && mayDraw(table)];
  /** @param {Cube} colour */
  const counter = (colour) => {
    const facts = { colour: fixed.colours[colour], n: view.bag[colour], odds: Math.round(view.odds[colour] * 100) };
    const label = isShown ? t("{colour}: {n} in the bag, {odds}%", facts) : facts.colour;
    const face = [cube(colour), isShown && h("span", h("b", facts.n), h("small", `${facts.odds}%`))];
    if (!isTapped) return isShown && h(".cube-button", { role: "img", "aria-label": label }, face);
    const tap = () =>
      isFull(table) ? startNextTurn(table, () => draw(table, colour)) : play(table, { do: "count", colour });
    // A tap that the rules are sure to question waits for the fresh screen.
    const isSure = !table.pending.length || !isShut(table);
    return button(face, tap, {
      class: "cube-button",
      off: !facts.n || isShut(table),
      // Where a grey cube may land depends on every earlier tap.
      ahead: !table.past && (view.light || (colour !== "grey" && ownSeat(table) === null && isSure)),
      "aria-label": `${t("Draw")} ${label}`,
      "data-title": `${t("Draw")}: ${facts.colour}`,
      "data-draw": colour,
      "data-drag": isFull(table) && !table.past && (colour === "grey" ? "grey" : "patient"),
    });
  };
  return CUBES.map(counter);
}

/** With no colour, the virtual bag decides. @param {FullTable} table @param {Cube} [colour] */
async function draw(table, colour, anyway = false) {
  end(table);
  if (colour && colour !== "grey") {
    if (!table.past?.edit)
      return askIfFifth(table, colour, await hold(table, table.wish({ do: "patient", colour }, { anyway })));
    return table.open(t("Who gets the patient?"), () => h(".row", recipients(table, { do: "draw", colour })));
  }
  if (table.view.next && !table.past && !(await table.play({ do: "end-turn" }, { awaited: true })).ok) return;
  const { greyToSupply, drawsLeft } = table.view;
  if (colour && !greyToSupply && (drawsLeft || anyway)) return drawGrey(table, anyway);
  const tap = colour
    ? table.play({ do: "draw", colour }, { anyway })
    : table.wish({ do: "draw" }, { anyway, awaited: true });
  const outcome = await hold(table, tap);
  if (outcome.shown) drawGrey(table, anyway);
  askIfFifth(table, colour, outcome);
}

/**
 * A fifth draw, with actions left, may well be the next player's first.
 * @param {FullTable} table @param {Cube | undefined} colour @param {{ refusal?: { rule: string } }} outcome
 */
function askIfFifth(table, colour, { refusal }) {
  const { seat, endedBy } = table.view;
  if (refusal?.rule !== "no-draw-left" || endedBy !== null || table.past || ownSeat(table) !== null) return;
  const [name, next] = [seat, seat + 1].map((index) => table.players[index % table.players.length]);
  // The computer may act before it draws, so it asks for its own cubes.
  const isComputers = table.fixed.computers.includes((seat + 1) % table.players.length);
  const passOn = async () =>
    (await table.play({ do: "end-turn" }, { awaited: true })).ok && !isComputers && draw(table, colour);
  confirm(
    table,
    t("Has {name} started a turn?", { name: next }),
    t("{name} has already drawn four cubes this turn.", { name }),
    [isComputers ? t("Yes: it is {name}'s turn", { name: next }) : t("Yes: {name} draws", { name: next }), passOn],
    [t("No: {name} draws a fifth", { name }), () => draw(table, colour, true)],
  );
}
