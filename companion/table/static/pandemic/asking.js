// Asking the server for a menu, and acting on the option that is tapped.

/** @import { Dial, Menu, Option, Question } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */
/** @typedef {Omit<Question, "type">} Topic */

import { menuBody } from "./menus.js";

/** @param {PandemicTable} table @param {Topic} question */
const fetchMenu = (table, question) => table.ask({ ...question, type: "Question" });

/** @param {PandemicTable} table @param {Asking} menu @param {Topic} question */
function showMenu(table, menu, question) {
  if (menu.cities.length) {
    table.close();
    table.ui.picking = { ...menu, previous: table.ui.picking };
    return;
  }
  table.ui.picking = null;
  const wide = menu.by_hand !== null || menu.groups.length > 4;
  table.open(menu.title, () => menuBody(table, menu, question), { wide });
}

/** @param {PandemicTable} table @param {Topic} question @param {boolean} [isAllowed] */
export async function ask(table, question, isAllowed) {
  const [dialog, picking] = [table.dialog, table.ui.picking];
  const menu = await fetchMenu(table, question);
  const isCancelled = table.dialog !== dialog || (picking && !table.ui.picking);
  if (menu && !isCancelled) showMenu(table, { ...menu, isAllowed }, question);
}

/** Bring the open dialog up to date, unless it has been closed or a later tap is going to. @param {PandemicTable} table @param {Topic} question */
async function refresh(table, question) {
  const { revision } = table.state;
  const menu = table.dialog && !table.pending.length && (await fetchMenu(table, question));
  const isLatest = table.state.revision === revision && !table.pending.length;
  if (menu && isLatest && table.dialog?.title === menu.title) showMenu(table, menu, question);
}

/** @param {PandemicTable} table @param {Partial<Option>} option @param {Asking} [menu] */
export function choose(table, option, menu) {
  const { city, refusal } = option;
  if (city) table.kept.answered = { ...table.kept.answered, [city]: (table.kept.answered?.[city] ?? 0) + 1 };
  if (!refusal) return follow(table, option, menu?.isAllowed);
  // The taps that are waiting counted on this one.
  table.touch.dropHeld();
  const isStillAsked = () => !menu || menu === table.ui.picking || menu === table.view.step;
  table.refuse(refusal, () => isStillAsked() && follow(table, option, true));
}

/** @param {PandemicTable} table @param {Partial<Option>} option @param {boolean} [isAllowed] */
async function follow(table, { move, ask: question }, isAllowed) {
  table.notice = null;
  if (!move) return question && ask(table, question, isAllowed);
  if (!question) table.close();
  const { ui } = table;
  const { picking } = ui;
  ui.picking = null;
  const { ok } = await table.play(move, { anyway: isAllowed });
  // After a slip of the finger, the question still stands.
  if (!ok) ui.picking = picking;
  else if (question) await refresh(table, question);
}

/** @param {PandemicTable} table @param {Dial} dial @param {number} to @param {Topic} question */
export async function turnDial(table, dial, to, question) {
  const { recounts: count, moves, least } = dial;
  const { ok } = await (count ? table.wish({ do: "recount", count, to }) : table.play(moves[to - least]));
  if (ok) dial.value = to;
  await refresh(table, question);
}

/**
 * What the turn asks for next. Plain player cards and infections that are still on their way are counted in, so that
 * the turn's other infections needn't wait for them.
 * @param {PandemicTable} table @returns {Asking | null}
 */
export function stepAsked(table) {
  const { step, drawsLeft, comingInfections } = table.view;
  let [draws, infections] = [drawsLeft, 0];
  for (const { move, amends } of table.pending) {
    if (!amends && move?.do === "player-card" && draws > 0) draws -= "cards" in move ? (move.cards ?? 1) : 1;
    else if (!amends && move?.do === "infect" && draws === 0) infections += 1;
    else return step;
  }
  const coming = table.pending.length > 0 && draws === 0 && comingInfections[infections];
  return coming ? { ...coming, cities: anyInfection(table, step), is_secret: true, isAhead: true } : step;
}

/** @param {PandemicTable} table @param {Menu | null} step @returns {Option[]} */
function anyInfection({ fixed }, step) {
  if (step?.cities.length) return step.cities.filter(({ move }) => move?.do === "infect");
  const plain = { ask: null, detail: null, card: null, cubes: [], cubes_said: null, on: null, refusal: null };
  return Object.entries(fixed.cities).map(([city, { colour }]) => {
    const move = { do: "infect", city };
    return { ...plain, label: fixed.names[city], move, city, colour, primary: false, off: false };
  });
}

/**
 * For `touch.js`: a city that has been given as an answer is a new control, and so is one that a zoom has moved.
 * @param {PandemicTable} table @param {string} city @param {Asking | null} [menu]
 */
export const cityControl = ({ kept }, city, menu) => ({
  "data-control": `${city} ${kept.answered?.[city] ?? 0} ${Boolean(kept.isZoomed)}`,
  "data-ahead": menu?.isAhead,
});
