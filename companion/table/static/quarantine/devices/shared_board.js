// The shared board: the whole game to look at, with nothing to tap but the way to its settings.

import { showConnect } from "../../connect/connect.js";
import { soundSwitch } from "../../sound/speaker.js";
import { h } from "../../table/dom.js";
import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { lastRound } from "../bag/bag_turns.js";
import { bagCounts } from "../bag/drawing.js";
import { sprites } from "../board/art.js";
import { isFull } from "../board/focus.js";
import { headline } from "../board/headline.js";
import { market } from "../board/market.js";
import { hospitals } from "../board/seats.js";
import { stepsOf } from "../computer/steps.js";

/** @import { Table } from "../types" */

/** @param {Table} table */
export function board(table) {
  const turn = isFull(table) ? table.view : table.view.bagTurn;
  const ending = turn && turn.endedBy !== null && h("p.last-round", t("Last round!"), " ", lastRound(table, turn));
  return h(
    ".quarantine.board.felt",
    sprites(table),
    hospitals(table),
    market(table),
    h(
      "section.dock.paper",
      h(
        ".row",
        h("p.grow.clip.last-move", stepsOf(table).at(-1)?.name ?? table.state.undo),
        ending,
        h(".bag", { role: "group", "aria-label": t("Bag") }, bagCounts(table)),
      ),
    ),
  );
}

/** @param {Table} table */
export const boardBar = (table) =>
  h(
    "header.felt.has-turn",
    button(icon("menu"), () => showConnect(table), { "aria-label": t("Connect a tablet or phone") }),
    h("h1", table.title),
    h(".headline", headline(table)),
    soundSwitch(),
  );
