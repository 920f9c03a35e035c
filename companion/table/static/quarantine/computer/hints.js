// The computer's advice to a person: the next move, and a price.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { cubeRow } from "../board/art.js";
import { same } from "../board/compass.js";
import { begin, complete, isFull, prompt } from "../board/focus.js";
import { isOnlooker } from "../devices/own_seat.js";
import { inHand } from "../turn/hand.js";

/** @import { Draw, Hint, Move, PriceHint } from "#views/quarantine" */
/** @import { Child } from "../../table/types" */
/** @import { Cube, FullTable, Table, Tile } from "../types" */
/**
 * @typedef {object} Occasion
 * @property {Cube} [cube] With a cube, the hint is where that goes.
 * @property {(table: Table) => Child} [draw] Makes the button for a hint that says to draw.
 */

/** @param {Table} table */
const areOn = (table) => table.notes.hints !== "off";
/** The lesson has moves of its own to ask for. @param {Table} table */
const givesHints = (table) => areOn(table) && !table.state.guidance?.steps && !isOnlooker(table);

/** @param {Table} table */
export const hintsEntry = (table) =>
  isFull(table) && {
    label: areOn(table) ? t("Turn hints off") : t("Turn hints on"),
    run: () => table.note("hints", areOn(table) ? "off" : "on"),
  };

/** @param {Table} table @param {Occasion} occasion */
export function hintButton(table, occasion) {
  if (!isFull(table) || !givesHints(table) || table.view.computer || table.past || table.kept.correcting) return;
  return table.view.phase !== "over" && button(t("Hint"), () => askHint(table, occasion), { class: "hint" });
}

/** @param {FullTable} table @param {Occasion} occasion */
async function askHint(table, { cube, draw }) {
  if (table.ui.mode?.isHint) return;
  const { head, parent } = table.state;
  // The patient who has just joined the line may belong elsewhere.
  const drawn = inHand(table);
  /** @type {Hint | null} */
  const placing = drawn ? await table.fetch("questions", { at: parent }, { type: "hint", cube: drawn.colour }) : null;
  const best = /** @type {Draw | undefined} */ (placing?.move);
  const amend = Boolean(best && (best.to !== drawn?.to || String(best.at ?? "") !== String(drawn?.at ?? "")));
  const hint = amend ? placing : await table.ask({ type: "hint", cube });
  if (hint && table.state.head === head) showHint(table, hint, amend, draw);
}

/** @param {FullTable} table @param {Hint} hint @param {boolean} amend @param {Occasion["draw"]} draw */
function showHint(table, { move, say, why, marks }, amend, draw) {
  const { ui, kept } = table;
  const before = { mode: ui.mode, inHand: kept.inHand, focus: kept.focus };
  const close = () => {
    ui.mode = before.mode;
    Object.assign(kept, { inHand: before.inHand, focus: before.focus });
  };
  const follow = () => complete(table, /** @type {Move} */ (move), amend ? { amend } : {});
  /** @type {Tile[]} */
  const rooms = [
    ...table.view.players[marks.seat].rooms.filter(({ at }) => !marks.lifted.some((cell) => same(cell, at))),
    ...marks.laid,
  ];
  const mode = {
    isHint: true,
    tile: marks.stack ?? undefined,
    plan: (/** @type {number} */ seat) =>
      seat === marks.seat ? { rooms, ringed: marks.cells, ...(marks.laid.length > 0 && { tapRoom() {} }) } : {},
    dock: () =>
      prompt(
        move?.do === "end-turn" ? t("End your turn.") : say,
        why,
        button(t("Close"), close),
        move ? button(t("Do it"), follow, { primary: true }) : draw?.(table),
      ),
  };
  begin(table, mode, marks.seat);
}

/** @param {FullTable} table @param {string} tile @returns {Promise<PriceHint | null> | null} */
export const askPriceHint = (table, tile) => (givesHints(table) ? table.ask({ type: "price-hint", tile }) : null);

/** @param {FullTable} table @param {PriceHint | null} hint @param {(price: Cube[]) => unknown} sign */
export const priceHint = (table, hint, sign) =>
  hint &&
  hint.price.length > 0 &&
  h(
    ".row.price-hint",
    button([t("Suggested:"), cubeRow(table, hint.price)], () => sign(hint.price)),
    h("small.grow", hint.why),
  );
