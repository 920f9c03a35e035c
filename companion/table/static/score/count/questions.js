// Which question the guided count is at. The server says what can matter, and this leaves out what is on its way.

import { entered, shown } from "./entered.js";

/** @import { Ask, Column, ScoreTable } from "../types" */

/** @param {ScoreTable} table @param {string | null} key */
const columnOf = (table, key) => /** @type {Column} */ (table.score.columns.find((column) => column.key === key));
/** @param {ScoreTable} table @param {number} seat @param {string} key */
const countOf = (table, seat, key) => entered(table, seat).counts[key];

/** The players for whom a column can give points. @param {ScoreTable} table @param {Column} column */
const seatsFor = (table, { only_with }) =>
  [...table.score.players.keys()].filter((seat) => !only_with || countOf(table, seat, only_with));

/** @param {ScoreTable} table @param {Column} column @param {number | null} seat @returns {Ask} */
const askFor = (table, column, seat) => ({ column, seat: column.who ? null : seat, seats: seatsFor(table, column) });

/** The columns to go through, as far as is known. @param {ScoreTable} table */
export const steps = (table) =>
  table.score.steps.map((key) => columnOf(table, key)).filter((column) => seatsFor(table, column).length > 0);

/** The questions that somebody's points still wait for. @param {ScoreTable} table */
export const openAsks = (table) =>
  table.score.questions.flatMap(({ seat, column }) => {
    const ask = askFor(table, columnOf(table, column), seat);
    const isOpen = seat !== null && ask.seats.includes(seat) && countOf(table, seat, ask.column.key) === undefined;
    return isOpen ? [ask] : [];
  });

/** The next count for the tie that is being broken. @param {ScoreTable} table @returns {Ask | null} */
export function tieAsk(table) {
  const { breaking } = shown(table);
  const { ties, faults, players } = table.score;
  const tie = ties.find(({ rank, seats }) => (breaking === "first" ? rank === 1 : breaking?.includes(seats[0])));
  if (!tie || faults.some(({ warning }) => !warning)) return null;
  const { column, seats } = tie;
  const { at } = shown(table);
  const turnedTo = seats.find((seat) => at?.column === column && at.seat === seat);
  const seat = turnedTo ?? seats.find((one) => !(column in players[one].counts)) ?? seats[0];
  return { column: columnOf(table, column), seat, seats, isTie: true };
}

/** Null if the guided count isn't on show. @param {ScoreTable} table @returns {Ask | null} */
export function currentAsk(table) {
  const { at, inGrid, breaking } = shown(table);
  if (table.past) return null;
  if (breaking) return tieAsk(table);
  if (inGrid || table.score.settled) return null;
  const turnedTo = at && steps(table).find(({ key }) => key === at.column);
  return at && turnedTo ? askFor(table, turnedTo, at.seat) : (openAsks(table)[0] ?? null);
}

/** The question before this one, answered or not. @param {ScoreTable} table @param {Ask} ask */
export function askBefore(table, ask) {
  const all = steps(table).flatMap((column) =>
    (column.who ? [null] : seatsFor(table, column)).map((seat) => ({ column: column.key, seat })),
  );
  return all[all.findIndex(({ column, seat }) => column === ask.column.key && seat === ask.seat) - 1] ?? null;
}
