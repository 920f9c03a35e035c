// Asking the server for a menu, and acting on the option that is tapped.

/** @import { Dial, Menu, Option, Question, SequenceCard } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */
/** @typedef {Omit<Question, "type">} Topic */

import { drawOption, menuBody } from "./menus.js";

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
  /** @type {import("./menus.js").Answers} */
  const answers = {
    choose: (option) => choose(table, option, menu),
    turn: (dial, to) => turnDial(table, dial, to, question),
    place: (card, byHand) => place(table, card, byHand),
  };
  table.open(menu.title, () => menuBody(table, menu, answers), { wide, renew: () => refresh(table, question) });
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
async function turnDial(table, dial, to, question) {
  const { recounts: count, moves, least } = dial;
  const { ok } = await (count ? table.wish({ do: "recount", count, to }) : table.play(moves[to - least]));
  if (ok) dial.value = to;
  await refresh(table, question);
}

/** A card that is entered for one line goes straight there. @param {PandemicTable} table @param {SequenceCard} card @param {NonNullable<Asking["by_hand"]>} question */
function place(table, card, question) {
  const move = { do: "sequence", card, line: question.line };
  return choose(table, question.line === undefined ? { ask: { ...question, sequence: card } } : { move });
}

/** @param {PandemicTable} table @param {Option} option @param {{ menu?: Asking, secret?: boolean }} [within] */
export const optionButton = (table, option, within) =>
  drawOption(table, option, () => choose(table, option, within?.menu), within);
