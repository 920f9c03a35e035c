// Where a grey cube lands, and where it spreads.

import { speak } from "../../sound/speaker.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cube } from "../board/art.js";
import { at, same } from "../board/compass.js";
import { begin, cancel, complete, prompt, showHospital, unchanged, unless } from "../board/focus.js";
import { hintButton } from "../computer/hints.js";

/** @import { GreyTarget } from "#views/quarantine" */
/** @import { Cell, FullTable, Mode, Tile } from "../types" */

/** @param {FullTable} table @param {number} to @param {Cell} cell @param {Cell | undefined} spread @param {boolean} anyway */
const send = (table, to, cell, spread, anyway) =>
  complete(table, { do: "draw", colour: "grey", to, at: cell, spread }, { anyway });

/** @param {FullTable} table */
const drawer = ({ players, view }) => ({ name: players[view.seat] });

/** A grey cube is in no view until it lands, and the table must hear of it now. @param {FullTable} table @param {boolean} anyway */
export function drawGrey(table, anyway) {
  table.kept.greySaidAt = table.view.bag.grey;
  speak(table.fixed.colours.grey);
  startGrey(table, anyway);
}

/** Another device may enter the same cube first. @param {FullTable} table */
const isStillDrawn = (table) => unchanged(() => (table.fixed.virtualBag ? table.view.bag : table.view.bag.grey));

/** @param {FullTable} table @param {boolean} anyway */
function startGrey(table, anyway) {
  const open = (/** @type {number} */ seat) => table.view.players[seat].greyTargets.filter((target) => !target.refusal);
  /** @param {number} seat @param {Tile} room */
  const land = (seat, room) => {
    const target = at(table.view.players[seat].greyTargets, room.at);
    if (target?.spread.length) return askSpread(table, seat, target, anyway);
    unless(table, target?.refusal, (insisted) => send(table, seat, room.at, undefined, anyway || insisted));
  };
  /** @type {Mode} */
  const mode = {
    showsAll: true,
    holds: isStillDrawn(table),
    plan: (seat) => ({ lit: open(seat).map((target) => target.at), tapRoom: (room) => land(seat, room) }),
    dock: () =>
      prompt(
        [cube("grey"), t("{name} drew grey: where does it land?", drawer(table))],
        t("Tap a lit tile of any hospital."),
        hintButton(table, { cube: "grey" }),
        cancel(table),
      ),
  };
  begin(table, mode);
  showHospital();
}

/** @param {FullTable} table @param {number} seat @param {GreyTarget} first @param {boolean} anyway */
function askSpread(table, seat, first, anyway) {
  const back = () => startGrey(table, anyway);
  const spread = (/** @type {Cell | undefined} */ cell) => send(table, seat, first.at, cell, anyway);
  const rooms = table.view.players[seat].rooms.map((room) =>
    same(room.at, first.at) ? { ...room, quarantined: true } : room,
  );
  const tapRoom = (/** @type {Tile} */ room) => (same(first.at, room.at) ? back() : spread(room.at));
  begin(table, {
    showsAll: true,
    holds: isStillDrawn(table),
    plan: (shown) =>
      shown === seat ? { rooms, lit: first.spread, chosen: [first.at], tapRoom } : { lit: [], tapRoom: back },
    dock: () =>
      prompt(
        [cube("grey"), t("{name} drew grey: does it spread?", drawer(table))],
        t("Tap a lit tile to quarantine it too."),
        cancel(table),
        button(t("No spread"), () => spread(undefined), { primary: true }),
      ),
  });
}
