// The form as this device has tapped it in: what the server has confirmed, and the taps that are on their way.

/** @import { ScoreTable } from "../types" */

/** What this device shows of the count. @param {ScoreTable} table */
export function shown(table) {
  table.kept.scoring ??= { at: null, picked: null, inGrid: false, breaking: null, high: "", bounds: [] };
  return table.kept.scoring;
}

/** @param {ScoreTable} table @param {number} seat */
export function entered(table, seat) {
  const { players, sketching, columns } = table.score;
  /** @type {Record<string, number | undefined>} */
  const counts = { ...players[seat].counts };
  const vague = new Set(players[seat].vague);
  const rooms = new Map(sketching?.plans[seat].cells.map(([x, y, room]) => [`${x} ${y}`, room]));
  let isDraft = Boolean(sketching?.plans[seat].draft);
  let isSure = true;
  let isCounted = true;
  for (const { move } of table.pending) {
    if (move?.do === "show-of-hands") {
      const key = move.column;
      if (move.none?.includes(seat)) {
        counts[key] = 0;
        vague.delete(key);
      } else if (move.some?.includes(seat) && !counts[key]) {
        counts[key] = 1;
        if (!columns.some((column) => column.key === key && column.flag)) vague.add(key);
      }
    } else if (move?.do !== "enter" && move?.do !== "sketch") isSure = false;
    else if (move.seat !== seat) continue;
    else if (move.do === "enter") {
      counts[move.column] = move.value;
      vague.delete(move.column);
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
  return { counts, vague, rooms, isDraft, isSure, isCounted };
}
