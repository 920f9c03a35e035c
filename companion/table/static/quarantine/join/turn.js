// The form's part about the turn. What the app doesn't know has no answer until the table gives one.

import { h } from "../../table/dom.js";
import { choice, stepper } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { endingChoice } from "../bag/ending.js";
import { enter } from "./draft.js";
import { MOST } from "./supplies.js";

/** @import { Fault, Join, Totals } from "#views/quarantine" */
/** @import { Draft } from "./draft.js" */
/** @import { Table } from "../types" */

const DRAWS = 4;

/** Once enough cubes are gone, the first round is over without asking. @param {Draft} draft @param {Totals | null} totals */
const asksRound = ({ unknown }, totals) => unknown.includes("first_round") && totals?.mayBeFirstTurn !== false;

/** @param {Draft} draft @param {Totals | null} totals @returns {Fault[]} */
export function turnFaults(draft, totals) {
  const message =
    (draft.unknown.includes("seat") && t("Say whose turn it is.")) ||
    (asksRound(draft, totals) && t("Say whether it is their first turn.")) ||
    (totals?.isEnding && draft.join.ended_by == null && t("Say in whose turn the bag or the market ran out."));
  return message ? [{ part: "turn", message, isWarning: false }] : [];
}

/** @param {Table} table @param {Draft} draft @param {Totals | null} totals */
export function turnPart(table, draft, totals) {
  const { join, base, unknown } = draft;
  /** @param {Partial<Join>} change */
  const set = (change) =>
    enter(table, (now, changed) => {
      Object.assign(now, change);
      changed.unknown = changed.unknown.filter((question) => !(question in change));
    });
  /** The counts that the app has are one player's. @param {number} seat */
  const setSeat = (seat) => {
    const { draws = 0, actions = 0 } = base;
    const isUntouched = (join.draws ?? 0) === draws && (join.actions ?? 0) === actions;
    // The bag passed on with this player's fourth cube.
    const hasJustDrawn = table.view.light && seat === table.view.lastDrawer;
    const isAfresh = seat !== join.seat && isUntouched;
    set(isAfresh ? { seat, draws: hasJustDrawn && !draws ? DRAWS : 0, actions: 0 } : { seat });
  };
  /** @param {string} label @param {"draws" | "actions"} key @param {number} max */
  const count = (label, key, max) => [
    h("h3", label),
    stepper(table, { label, value: join[key] ?? 0, max, change: (n) => set({ [key]: n }) }),
  ];
  /** @type {[boolean, string][]} */
  const rounds = [
    [false, t("They have played before")],
    [true, t("It is their first turn")],
  ];
  const round = asksRound(draft, totals) ? null : (join.first_round ?? false);
  return h(
    ".stack.turn-part",
    h("h3", t("Whose turn")),
    choice(t("Whose turn"), [...table.players.entries()], unknown.includes("seat") ? null : join.seat, setSeat),
    choice(t("It is their first turn"), rounds, round, (first_round) => set({ first_round })),
    count(t("Cubes drawn this turn"), "draws", DRAWS),
    join.tracking === "full" && count(t("Actions taken this turn"), "actions", MOST),
    totals?.isEnding && endingChoice(table, join.ended_by, (ended_by) => set({ ended_by })),
  );
}
