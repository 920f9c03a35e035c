// What a player's rooms and contracts add above the hospital.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { ownSeat } from "../devices/devices.js";
import { isOnlooker } from "../devices/own_seat.js";
import { startPathology } from "../turn/cleaning.js";
import { startNextTurn } from "../turn/passing.js";
import { tapStack } from "../turn/trading.js";
import { cube, PATIENTS, roomIcon, tileName } from "./art.js";
import { play, unless } from "./focus.js";

/** @import { Refusal } from "#views/quarantine" */
/** @import { Colour, FullTable } from "../types" */

/** @param {FullTable} table */
export const dueContracts = (table) =>
  table.view.market
    .filter(({ tile }) => table.view.due.includes(tile))
    .map((stack) => ({
      tile: stack.tile,
      label: t("Collect: {tile}", { tile: tileName(table, stack.tile) }),
      run: () => tapStack(table, stack),
    }));

/** The last round, what is due, and the working rooms that are used by a move. @param {FullTable} table */
export function callouts(table) {
  const { phase, endedBy, seat, players, refusals, next } = table.view;
  if (phase !== "play") return "";
  const lastRound =
    endedBy !== null &&
    h(
      "p.last-round",
      { role: "status" },
      endedBy === seat
        ? t("Last round! After this turn, everyone else has one more.")
        : t("Last round! This is your final turn, with no draws."),
    );
  if (isOnlooker(table)) return endedBy !== null && h("p.last-round", t("Last round!"));
  const { pharmacy, pathology, "gift-shop": shop } = players[seat].abilities;
  /** @param {string} tile @param {string} name @param {Refusal | null} refusal @param {(anyway: boolean) => unknown} run */
  const ability = (tile, name, refusal, run) =>
    button([roomIcon(tile), tileName(table, tile)], () => unless(table, refusal, run), {
      off: refusal,
      "data-ability": name,
    });
  const buttons = [
    ...table.view.cafeteria.map((from) => cafeteria(table, seat, from)),
    ...(next && !table.past && ownSeat(table) === null
      ? next.cafeteria.map((from) => cafeteria(table, next.seat, from))
      : []),
    ...dueContracts(table).map(({ tile, label, run }) => button([roomIcon(tile), label], run, { class: "due" })),
    pharmacy &&
      ability(pharmacy, "pharmacy", refusals.pharmacy, (anyway) => play(table, { do: "pharmacy" }, { anyway })),
    pathology &&
      ability(pathology, "pathology", refusals.pathology, (anyway) => startPathology(table, pathology, anyway)),
    shop && giftShop(table, shop),
  ].filter(Boolean);
  // The Cafeteria's button goes with the first draw. Its row stays, or the hospital would jump under the finger.
  const hasRow = buttons.length > 0 || players[seat].abilities.cafeteria;
  return [lastRound, !table.ui.mode?.dock && hasRow && h(".row.callouts", buttons)];
}

/** The next player's comes before their first draw, so it starts their turn too. @param {FullTable} table @param {number} seat @param {number | null} from */
function cafeteria(table, seat, from) {
  const { players, view } = table;
  const isNext = seat !== view.seat;
  const text = from === null ? t("Take a free marker") : t("Take a marker from: {name}", { name: players[from] });
  const take = () => {
    if (isNext) play(table, { do: "end-turn" });
    play(table, { do: "cafeteria", from });
  };
  const label = isNext ? t("{name}: {text}", { name: players[seat], text }) : text;
  return button(
    [roomIcon(view.players[seat].abilities.cafeteria), label],
    isNext ? () => startNextTurn(table, take) : take,
    { class: "due" },
  );
}

/** @param {FullTable} table @param {string} tile */
function giftShop(table, tile) {
  const name = tileName(table, tile);
  /** @param {Colour} colour */
  const take = (colour) =>
    button(cube(colour), () => play(table, { do: "gift-shop", colour }), {
      off: table.view.gifts[colour],
      "aria-label": t("{name}: {text}", { name, text: table.fixed.colours[colour] }),
    });
  return h(".gifts", h("small", roomIcon(tile), name), PATIENTS.map(take));
}
