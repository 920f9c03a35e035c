// The form as this device has tapped it in: what the server has confirmed, and the taps that are on their way.

/** @import { ScoreTable } from "./types" */

/** Which seat, page and part of each sketch this device shows. @param {ScoreTable} table */
export function shown(table) {
  table.kept.scoring ??= { seat: 0, page: 0, tiebreaks: false, bounds: [] };
  return table.kept.scoring;
}

/** @param {ScoreTable} table @param {number} seat */
export function entered(table, seat) {
  const { players, sketching } = table.score;
  /** @type {Record<string, number | undefined>} */
  const counts = { ...players[seat].counts };
  const rooms = new Map(sketching?.plans[seat].cells.map(([x, y, room]) => [`${x} ${y}`, room]));
  let isDraft = Boolean(sketching?.plans[seat].draft);
  let isSure = true;
  let isCounted = true;
  for (const { move } of table.pending) {
    if (move?.do !== "enter" && move?.do !== "sketch") isSure = false;
    else if (move.seat !== seat) continue;
    else if (move.do === "enter") {
      counts[move.column] = move.value;
      if (!sketching?.columns.includes(move.column)) continue;
      if (!isDraft) rooms.clear();
      isDraft = true;
    } else {
      isCounted &&= isDraft;
      if (move.room) rooms.set(move.at.join(" "), move.room);
      else rooms.delete(move.at.join(" "));
    }
  }
  // Only the server knows what an Undo leaves, and what a sketch counts.
  return { counts, rooms, isDraft, isSure, isCounted };
}
