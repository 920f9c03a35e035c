// Joining a game under way: one sheet for the whole table, filled in any order and handed in as one move.

import { h } from "../../table/dom.js";
import { button, choice } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { line } from "../dialogs.js";
import { signed } from "../entries.js";
import { nameplate } from "../hospitals.js";
import { cellsOf, fillIn } from "./cells.js";
import { change, draftOf, keep, totalsOf } from "./draft.js";

/** @import { Sheet, Total } from "#views/dice_hospital" */
/** @import { Draft, Table } from "../types" */

/** @param {Table} table @param {Draft} draft */
export function joinSheet(table, draft) {
  const { sheet } = draft;
  const rounds = Array.from({ length: table.fixed.rounds }, (_, n) => /** @type {const} */ ([n + 1, n + 1]));
  const names = table.players.map((name, seat) => /** @type {const} */ ([seat, h("span.name", name)]));
  /** @type {[Sheet["phase"], string][]} */
  const moments = [
    ["intake", t("Not taken yet")],
    ["improvement", t("Taken")],
  ];
  /** @template {"round" | "phase" | "first"} K @param {string} title @param {K} key @param {(readonly [Sheet[K], import("../../table/types").Child])[]} options */
  const question = (title, key, options) =>
    line(
      title,
      choice(title, options, sheet[key], (value) =>
        change(table, (changed) => Object.assign(changed, { [key]: value })),
      ),
    );
  const totals = totalsOf(table, sheet);
  return h(
    ".dice-hospital.play.join",
    // Nothing but the last button makes a move, and that waits for the others.
    { key: "join", "data-ahead": !table.pending.length },
    h("h2", t("Join a game under way")),
    h(
      ".questions",
      question(t("Round"), "round", rounds),
      question(t("This round's ambulances"), "phase", moments),
      question(t("First player this round"), "first", names),
    ),
    table.players.map((name, seat) => hospital(table, sheet, name, seat, totals[seat])),
    foot(table, draft, totals),
  );
}

/** @param {Table} table @param {Sheet} sheet @param {string} name @param {number} seat @param {Total | null} [total] */
function hospital(table, sheet, name, seat, total) {
  const cells = cellsOf(table, sheet, seat).map((cell) => {
    const isEmpty = cell.round && (sheet.lines[seat].empty[cell.round - 1] ?? total?.empty[cell.round - 1]);
    return button(
      [h("small", cell.label), h("b", cell.value ?? "?"), isEmpty && h("small", t("empty"))],
      () => fillIn(table, seat, cell.key),
      {
        key: cell.key,
        class: `figure${cell.round ? " round" : ""}${cell.value === null ? " gap" : ""}`,
        "aria-label": `${name}: ${cell.title}: ${cell.value ?? "?"}${isEmpty ? `, ${table.fixed.counts.empty.label}` : ""}`,
      },
    );
  });
  const points = total ? tn("{n} point", "{n} points", total.points) : t("{name}: not scored", { name });
  return h(
    "section.hospital.card",
    { class: { doubtful: total?.doubt }, "aria-label": name },
    h(
      ".standing",
      h(".who", nameplate(name)),
      h("span.points", { role: "img", "aria-label": points }, total ? signed(total.points) : "?"),
    ),
    h(".figures", cells),
  );
}

/** @param {Table} table @param {Draft} draft @param {(Total | null)[]} totals */
function foot(table, draft, totals) {
  const { sheet } = draft;
  const gaps = table.players.flatMap((_, seat) =>
    cellsOf(table, sheet, seat).flatMap((cell) => (cell.value === null ? [{ seat, ...cell }] : [])),
  );
  const zeros = gaps.filter(({ isOftenNone }) => isOftenNone);
  const missing =
    sheet.round === null
      ? t("Which round is it?")
      : sheet.first === null
        ? t("Who is the first player this round?")
        : gaps.length > 0 && t("Tap each “?”, in any order. Under a round go the patients discharged in it.");
  const doubt = totals.find((total) => total?.doubt)?.doubt;
  const handIn = () => {
    if (missing)
      return sheet.round === null || sheet.first === null
        ? table.say(missing)
        : fillIn(table, gaps[0].seat, gaps[0].key);
    keep(table, { ...draft, isSent: true });
    table.wish({ do: "join", sheet });
  };
  const noneOfThose = () =>
    change(table, (changed) => {
      for (const { seat, put } of zeros) put(changed.lines[seat], 0);
    });
  return [
    zeros.length > 0 && button(t("No other fatalities, blood bags or points"), noneOfThose, { class: "zeros" }),
    h(
      "p.advice",
      { role: "status", class: { doubtful: doubt } },
      doubt || missing || t("Check the points against the table."),
    ),
    h(
      ".foot",
      button(t("Cancel"), () => keep(table, { ...draft, isOpen: false }), { class: "aside" }),
      button(t("Join the game"), handIn, { primary: true, off: missing }),
    ),
  ];
}

/** The sheet, if it is on show. @param {Table} table */
export function openDraft(table) {
  const draft = draftOf(table);
  const after = table.past ? table.past.edit && table.past.node : table.state.head;
  return draft?.isOpen && draft.after === after ? draft : null;
}
