// The score form filled in from a photo of each hospital, and those hospitals on the result.

import { sprites } from "../quarantine/board/art.js";
import { plan } from "../quarantine/board/plan.js";
import { call, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { choice, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { faults, totals } from "./findings.js";
import { drawingTable, Review } from "./review.js";
import { acceptButton, openDialog, reviewScreen } from "./screen.js";

/** @import { Checked, Kit } from "#views/photo" */
/** @import { Pictured } from "#views/score" */
/** @import { ScoreTable } from "../score/types" */

/** By game and tile set. Null until it comes, or if the set is gone. @type {Map<string, Kit | null>} */
const kits = new Map();

/** One dialog goes round the table. @param {ScoreTable} table */
export function open(table) {
  /** @param {number} seat */
  const isDone = (seat) => Boolean(table.score?.sketching?.plans[seat].picture);
  const next = () => table.players.findIndex((_, seat) => !isDone(seat));
  const about = /** @type {const} */ ({ game: table.id, purpose: "score", seat: Math.max(0, next()) });
  const review = new Review(table.host, table.lang, about, () => table.redraw());

  /** @param {Checked} checked */
  const accept = async ({ sketch, counts }) => {
    const { shot, seat } = review;
    const tiles = review.tiles.map(({ patients: _patients, ...tile }, index) => ({ ...tile, room: sketch[index] }));
    const { ok } = await table.play({ do: "pictured", seat, tiles, counts, set: review.set });
    if (!ok || shot !== review.shot) return;
    review.clear();
    if (next() >= 0) review.seat = next();
    else if (table.dialog?.body === body) table.close();
  };
  const use = () => {
    const checked = /** @type {Checked | null} */ (review.answer("photo-check"));
    const label = t("This is right: {name}", { name: table.players[review.seat] });
    return {
      hidesPatients: true,
      stations: checked?.stations,
      findings: checked && [totals([...checked.parts, [t("Tiles"), review.tiles.length]]), faults(checked)],
      accept: acceptButton(review, label, () => checked && !table.pending.length && accept(checked)),
    };
  };
  const body = () =>
    h(
      ".photo-dialog",
      choice(
        t("Players"),
        table.players.map((name, seat) => [seat, [isDone(seat) && icon("check"), h("span.clip", name)]]),
        review.seat,
        (chosen) => {
          review.seat = chosen;
        },
      ),
      reviewScreen(review, t("Hospital: {name}", { name: table.players[review.seat] }), use),
    );
  openDialog(table, review, t("Score from photos"), body);
}

/** Nothing until its tiles' artwork is here. @param {ScoreTable} table @param {Pictured} picture */
export function hospital(table, { tiles, set = "" }) {
  const key = `${table.id} ${table.lang} ${set}`;
  if (!kits.has(key)) {
    kits.set(key, null);
    call(table.host, { name: "photo-kit", query: { lang: table.lang }, body: { game: table.id, set } }).then((kit) => {
      kits.set(key, kit);
      table.redraw();
    }, troubleOf);
  }
  const kit = kits.get(key);
  const drawing = kit && drawingTable(kit);
  if (!drawing || !tiles.every(({ tile, doors }) => drawing.fixed.tiles[tile] && doors)) return null;
  return h(".pictured-hospital", sprites(drawing), plan(drawing, null, { rooms: tiles }));
}
