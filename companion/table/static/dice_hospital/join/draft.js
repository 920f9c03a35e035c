// The form for joining a game, kept on this device through a reload, and its totals.

import { recall, remember } from "../../table/memory.js";

/** @import { Line, Player, JoinForm } from "#views/dice_hospital" */
/** @import { Draft, Table } from "../types" */

/** A figure that nobody has changed on the form follows what other devices record. @param {Table} table @returns {Draft | null} */
export function draftOf(table) {
  const draft = recall(`joining.${table.id}`, /** @type {Draft | null} */ (null));
  const before = draft?.recorded;
  if (!draft || !before || draft.isSent || draft.isPast || table.past) return draft;
  const recorded = table.view.players.map((player) => known(table, player).discharged);
  const lines = draft.form.lines.map((line, seat) => ({
    ...line,
    discharged: line.discharged.map((own, round) => (own === before[seat][round] ? recorded[seat][round] : own)),
  }));
  return { ...draft, recorded, form: { ...draft.form, lines } };
}

/** @param {Table} table @param {Draft} draft */
export const keep = (table, draft) => remember(`joining.${table.id}`, draft);

/** @param {Table} table @param {(form: JoinForm) => unknown} edit */
export function change(table, edit) {
  const draft = draftOf(table);
  if (!draft) return;
  edit(draft.form);
  keep(table, { ...draft, isSent: false });
}

/** Show the form, with whatever was put on it before. @param {Table} table @param {number} [round] */
export function startJoining(table, round) {
  const after = table.past?.node ?? table.state.head;
  const earlier = draftOf(table);
  const isKept = earlier && (earlier.after === after || (earlier.isOpen && !earlier.isSent));
  const lines = table.view.players.map((player) => known(table, player));
  /** @type {JoinForm} */
  const form = isKept ? earlier.form : { round: null, phase: "intake", first: null, lines };
  keep(table, {
    // Opening it again doesn't mean that the moves made meanwhile have been seen.
    after: isKept && !table.past && !earlier.isPast ? earlier.after : after,
    recorded: isKept ? earlier.recorded : lines.map((line) => line.discharged),
    isPast: Boolean(table.past),
    isOpen: true,
    isSent: false,
    form: { ...form, round: round ?? form.round },
  });
  table.close();
}

/** The discharges that were tracked still hold. Everything else may have changed since. @param {Table} table @param {Player} player @returns {Line} */
function known(table, { rounds }) {
  const played = Array.from({ length: table.fixed.rounds - 1 }, (_, index) => rounds.slice(0, -1)[index]);
  return {
    discharged: played.map((round) => (round?.isTold ? round.discharged : null)),
    empty: played.map(() => null),
    patients: null,
    fatalities: null,
    blood_bags: null,
    bonus: null,
    ambulance: null,
  };
}

/** The latest that the server has sent. A form that has changed since is sent to be added up. @param {Table} table @param {JoinForm} form */
export function totalsOf(table, form) {
  if (table.link.trouble) {
    table.kept.totals = undefined;
    return [];
  }
  const asked = JSON.stringify(form);
  if (table.kept.totals?.asked !== asked) {
    const totals = { asked, players: table.kept.totals?.players ?? [] };
    table.kept.totals = totals;
    table.ask({ type: "add-up", form }, { isAside: true }).then((answer) => {
      totals.players = answer?.players ?? [];
    });
  }
  return table.kept.totals.players;
}
