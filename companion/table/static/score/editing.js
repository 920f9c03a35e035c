// The table's dialogs for editing a game, and for handing it to BG Stats.

import { Editing } from "../history/editing.js";
import { h } from "../table/dom.js";
import { t } from "../table/words.js";

/** @import { BgStats } from "#views/score" */
/** @import { FormView } from "#views/table" */
/** @import { AnyTable } from "../table/types" */
/** @import { Which } from "../history/editing.js" */

/** For the menu. @param {AnyTable} table */
export const editActions = (table) => [
  table.players.length > 0 && { label: t("Rename players"), run: () => showNames(table) },
  { label: occasionTitle(table), run: () => showOccasion(table) },
  table.state.occasion.isOver && { label: "BG Stats", run: () => showBgStats(table) },
];

/** @param {AnyTable} table */
export const occasionTitle = (table) => (table.state.occasion.isOver ? t("Date, place and note") : t("Place and note"));
/** @param {AnyTable} table */
export const showOccasion = (table) => showForm(table, "occasion", occasionTitle(table));

/** @param {AnyTable} table */
export function showNames(table) {
  const before = table.players;
  showForm(table, "names", t("Rename players"), (answers) => {
    const seats = before.map((name, seat) => [`name-${seat}`, name]).filter(([key]) => key in answers);
    const run = async () => {
      /** @type {FormView | null} */
      const view = await table.fetch("edit", {}, { form: "names", answers: Object.fromEntries(seats), save: true });
      if (view?.fault) table.say(view.fault);
      await table.link.catchUp();
    };
    if (seats.length) table.say(t("The names are changed."), { label: t("Change them back"), run });
  });
}

/** @param {AnyTable} table @param {Which} form @param {string} title @param {(answers: object) => void} [saved] */
export function showForm(table, form, title, saved) {
  const editing = new Editing(table.id, form, {
    call: (body) => table.link.call("edit", {}, body),
    redraw: () => table.redraw(),
    close: async (answers) => {
      if (answers) await table.link.catchUp();
      table.close();
      if (answers) saved?.(answers);
    },
  });
  table.open(title, () => editing.describe(), { lasting: true });
  editing.refresh();
}

/** @param {AnyTable} table */
export async function showBgStats(table) {
  /** @type {BgStats | null} */
  const play = await table.fetch("bgstats");
  if (!play) return;
  table.open("BG Stats", () => [
    h("p", t("Scan this with a phone that has the BG Stats app, or open the link if it is on this device.")),
    play.code
      ? h("img.bgstats-code", { src: play.code, alt: t("QR code") })
      : h("p", t("The names are too long for a QR code.")),
    h("a.button", { href: play.link, target: "_blank", rel: "noreferrer" }, t("Open in BG Stats")),
  ]);
}
