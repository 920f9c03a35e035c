// Joining a game under way: one form for the whole table, filled in any order and handed in as one move.

import { h } from "../../table/dom.js";
import { button, choice, confirm } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { line } from "../dialogs.js";
import { signed } from "../entries.js";
import { nameplate } from "../names.js";
import { cellsOf, fillIn } from "./cells.js";
import { change, draftOf, keep, totalsOf } from "./draft.js";

/** @import { JoinForm, Total } from "#views/dice_hospital" */
/** @import { Draft, Table } from "../types" */

/** @param {Table} table @param {Draft} draft */
export function joinForm(table, draft) {
  const { form } = draft;
  const rounds = Array.from({ length: table.fixed.rounds }, (_, n) => /** @type {const} */ ([n + 1, n + 1]));
  const names = table.players.map((name, seat) => /** @type {const} */ ([seat, h("span.name", name)]));
  /** @type {[JoinForm["phase"], string][]} */
  const moments = [
    ["intake", t("Not taken yet")],
    ["improvement", t("Taken")],
  ];
  /** @template {"round" | "phase" | "first"} K @param {string} title @param {K} key @param {(readonly [JoinForm[K], import("../../table/types").Child])[]} options */
  const question = (title, key, options) =>
    line(
      title,
      choice(title, options, form[key], (value) =>
        change(table, (changed) => Object.assign(changed, { [key]: value })),
      ),
    );
  const totals = totalsOf(table, form);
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
    table.players.map((name, seat) => hospital(table, form, name, seat, totals[seat])),
    foot(table, draft, totals),
  );
}

/** @param {Table} table @param {JoinForm} form @param {string} name @param {number} seat @param {Total | null} [total] */
function hospital(table, form, name, seat, total) {
  const cells = cellsOf(table, form, seat).map((cell) => {
    const isEmpty = cell.round && (form.lines[seat].empty[cell.round - 1] ?? total?.empty[cell.round - 1]);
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
  const { form } = draft;
  const gaps = table.players.flatMap((_, seat) =>
    cellsOf(table, form, seat).flatMap((cell) => (cell.value === null ? [{ seat, ...cell }] : [])),
  );
  const zeros = gaps.filter(({ isOftenNone }) => isOftenNone);
  const missing =
    form.round === null
      ? t("Which round is it?")
      : form.first === null
        ? t("Who is the first player this round?")
        : gaps.length > 0 && t("Tap each “?”, in any order. Under a round go the patients discharged in it.");
  const doubt = totals.find((total) => total?.doubt)?.doubt;
  const handIn = () => {
    if (missing)
      return form.round === null || form.first === null ? table.say(missing) : fillIn(table, gaps[0].seat, gaps[0].key);
    const after = table.past?.node ?? table.state.head;
    const send = async () => {
      keep(table, { ...draft, after, isSent: true });
      if (!(await table.wish({ do: "join", form })).ok) keep(table, draft);
    };
    if (after === draft.after) return send();
    confirm(
      table,
      t("The game has moved on since this form was opened"),
      t("Joining replaces all that was recorded, up to: {move}", { move: table.state.undo ?? "–" }),
      [t("The form is right"), send],
    );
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

/** The form, if it is on show. @param {Table} table */
export function openDraft(table) {
  const draft = draftOf(table);
  if (!draft?.isOpen) return null;
  const after = table.past ? table.past.edit && table.past.node : table.state.head;
  // Another device's move doesn't close it. Handing it in does, and Undo then brings it back.
  const isBeingFilled = !table.past && !draft.isPast && !draft.isSent;
  return draft.after === after || isBeingFilled ? draft : null;
}
