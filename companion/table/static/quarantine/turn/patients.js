// The actions that move patients, where they take more than one tap.

import { h } from "../../table/dom.js";
import { button, icon } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { cube } from "../board/art.js";
import { at, same } from "../board/compass.js";
import { begin, cancel, closing, complete, play, prompt, unchanged, unless } from "../board/focus.js";

/** @import { CellOffer } from "#views/quarantine" */
/** @import { Cell, Cube, FullTable, Table, Tile } from "../types" */

/** @param {FullTable} table @param {boolean} anyway */
export async function chooseBeds(table, anyway) {
  const { seat } = table.view;
  const { line, rooms } = table.view.players[seat];
  /** @type {Cell[]} */
  const chosen = [];
  /** @type {CellOffer[]} */
  let beds = [];
  const refresh = async () => {
    beds = (await table.ask({ type: "beds", chosen }))?.beds ?? [];
  };
  /** @param {Tile} room */
  const tapRoom = (room) =>
    unless(table, at(beds, room.at)?.refusal, (insisted) => {
      anyway ||= insisted;
      chosen.push(room.at);
      refresh();
    });
  /** @param {Tile} room */
  const admitted = (room) => line.filter((_, index) => same(chosen[index], room.at));
  /** @param {number} shown */
  const plan = (shown) =>
    shown !== seat
      ? {}
      : {
          rooms: rooms.map((room) => ({ ...room, patients: [...room.patients, ...admitted(room)] })),
          lit: beds.filter((bed) => !bed.refusal).map((bed) => bed.at),
          chosen,
          tapRoom,
        };
  const dock = () =>
    prompt(
      [line[chosen.length] && cube(line[chosen.length]), t("Choose the beds")],
      beds.some((bed) => !bed.refusal) ? t("Tap a lit room for the next patient.") : t("Nobody else can be admitted."),
      cancel(table),
      button(
        [icon("check"), tn("Admit {n} patient", "Admit {n} patients", chosen.length)],
        () => complete(table, { do: "admit", rooms: chosen }, { anyway }),
        { primary: chosen.length > 0, off: !chosen.length },
      ),
    );
  await refresh();
  // Whoever joins the back of the line meanwhile changes nothing.
  const front = () => table.view.players[seat].line.slice(0, line.length);
  begin(table, { plan, dock, holds: unchanged(() => [front(), table.view.players[seat].rooms]) }, seat);
}

/** A line as buttons, each with its place. @param {Table} table @param {Cube[]} line @param {number | null} picked @param {(index: number) => unknown} tap */
export const lineButtons = (table, line, picked, tap) =>
  h(
    ".line-buttons",
    line.map((colour, index) =>
      button([cube(colour), h("small", index + 1)], () => tap(index), {
        // Before a patient is picked, the same button means another thing.
        key: `${index} ${picked}`,
        on: index === picked,
        "aria-label": `${index + 1}: ${table.fixed.colours[colour]}`,
      }),
    ),
  );

/** @template T @param {T[]} line @param {number} from @param {number} to */
export function movedPatient(line, from, to) {
  const rest = line.filter((_, index) => index !== from);
  return [...rest.slice(0, to), line[from], ...rest.slice(to)];
}

/** @param {FullTable} table @param {boolean} anyway */
export function reorder(table, anyway) {
  let { line } = table.view.players[table.view.seat];
  const many = table.view.reordersFreely;
  /** @type {number | null} */
  let picked = null;
  const send = closing(table, () => play(table, { do: "reorder", line }, { anyway }));
  /** @param {number} index */
  const tap = (index) => {
    const from = picked;
    picked = from === null ? index : null;
    if (from === null || from === index) return;
    line = movedPatient(line, from, index);
    if (!many) send();
  };
  const body = () => [
    h(
      "p",
      picked === null ? t("Tap the patient to move. Place 1 is the front.") : t("Now tap the place they move to."),
    ),
    lineButtons(table, line, picked, tap),
    many && button([icon("check"), t("Done")], send, { primary: true }),
  ];
  table.open(t("Reorder"), body, { holds: unchanged(() => table.view.players[table.view.seat].line) });
}
