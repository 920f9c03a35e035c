// Switching between the three ways to play. Going down forgets; going up asks for what wasn't tracked.

import { h } from "../../table/dom.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { openJoin } from "./draft.js";

/** @import { Table } from "../types" */

/** @param {Table} table */
export const waysEntry = (table) => ({ label: t("Change the tracking"), run: () => showWays(table) });

/** @param {Table} table */
function showWays(table) {
  const { bagTurn } = table.view;
  const now = !bagTurn ? "full" : bagTurn.isBagOnly ? "bag" : "light";
  const asks = t("A form asks for the table as it stands.");
  /** @param {string} way @param {string} name @param {string} detail @param {string} step @param {() => unknown} run */
  const option = (way, name, detail, step, run) => {
    const choose = () => {
      table.close();
      if (way !== now) run();
    };
    const label = [h("b", name), h("small", detail), way !== now && h("small.faint", step)];
    return button(label, choose, { class: "answer", on: way === now, "aria-label": name });
  };
  table.open(t("Change the tracking"), () => [
    h(
      ".stack",
      option(
        "bag",
        t("Bag only"),
        t("The cubes and whose turn it is, then the score. Four taps a turn."),
        t("The market and the hospitals are no longer tracked."),
        () => table.play({ do: "go-bag" }),
      ),
      option(
        "light",
        t("Light"),
        t("The bag, the market and the hospitals' tiles, then the score."),
        bagTurn ? asks : t("Lines, patients and own cubes are no longer tracked."),
        () => (bagTurn ? openJoin(table, "light") : table.play({ do: "go-light" })),
      ),
      option(
        "full",
        t("Every move"),
        t("Turns, patients, cubes and running scores, with every rule checked."),
        asks,
        () => openJoin(table, "full"),
      ),
    ),
    now !== "bag" &&
      h(
        ".row",
        button(t("Join a game under way"), () => {
          table.close();
          openJoin(table, now);
        }),
      ),
  ]);
}
