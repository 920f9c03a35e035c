// What the list says of one game.

import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { t } from "../table/words.js";

/** @import { PlayView, Row, SeatResult } from "#views/history" */

/** @param {string | null} day @param {string} lang @param {"full" | "medium"} dateStyle */
export const dayName = (day, lang, dateStyle) =>
  day ? new Date(`${day}T12:00`).toLocaleDateString(lang, { dateStyle }) : t("Date unknown");

/** Runs of rows from one evening. A game that can't be read stays among its neighbours. @param {Row[]} rows */
export function byEvening(rows) {
  /** @type {{ evening: PlayView["evening"], rows: Row[] }[]} */
  const groups = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (last && (!row.play || row.play.evening === last.evening)) last.rows.push(row);
    else groups.push({ evening: row.play?.evening ?? null, rows: [row] });
  }
  return groups;
}

/** @param {SeatResult} seat @param {PlayView["looks"][number]} look */
const result = ({ name, points, won }, look) => [
  h(
    "span",
    { class: { won } },
    badge(look),
    h("bdi", name),
    points !== null && ` ${String(points).replace("-", "−")}`,
    won && [" ", h("small", t("winner"))],
  ),
  " ",
];

/** `first` goes before the game's own facts. @param {Row} row @param {string[]} first */
export function summary({ id, play, isDeleted }, first) {
  return h(
    ".play",
    { class: { deleted: isDeleted } },
    h(
      "p",
      play ? play.seats.map((seat, at) => result(seat, play.looks[at])) : t("This game can't be read ({id}).", { id }),
    ),
    play && [
      h("small", [...first, ...play.facts].join(" · ")),
      play.marks.map((mark) => [" ", h("mark", mark)]),
      play.note && h("small.remark", play.note),
    ],
  );
}
