// What can be changed about any game, and handing it to BG Stats.

import { fields } from "../form/fields.js";
import { Filling } from "../form/filling.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { BgStats } from "#views/score" */
/** @import { FormView } from "#views/table" */
/** @import { AnyTable } from "../table/types" */
/** @typedef {"names" | "occasion" | "totals"} Which */

/** For the menu. @param {AnyTable} table */
export const editActions = (table) => [
  table.players.length > 0 && { label: t("Rename players"), run: () => showNames(table) },
  { label: occasionTitle(table), run: () => showOccasion(table) },
  table.state.occasion.day !== null && { label: "BG Stats", run: () => showBgStats(table) },
];

/** @param {AnyTable} table */
export const occasionTitle = (table) => (table.state.occasion.day ? t("Date, place and note") : t("Place and note"));
/** @param {AnyTable} table */
export const showOccasion = (table) => showForm(table, "occasion", occasionTitle(table));

/** @param {AnyTable} table */
export function showNames(table) {
  const before = table.players;
  showForm(table, "names", t("Rename players"), (answers) => {
    const seats = before.map((name, seat) => [`name-${seat}`, name]).filter(([key]) => key in answers);
    const run = () => save(table, "names", Object.fromEntries(seats));
    if (seats.length) table.say(t("The names are changed."), { label: t("Change them back"), run });
  });
}

/** @param {AnyTable} table @param {Which} form @param {object} answers */
async function save(table, form, answers) {
  /** @type {FormView | null} */
  const view = await table.fetch("edit", {}, { form, answers, save: true });
  if (view?.fault) table.say(view.fault);
  await table.link.catchUp();
  return view?.fault === null;
}

/** @param {AnyTable} table @param {Which} form @param {string} title @param {(answers: object) => void} [saved] */
export function showForm(table, form, title, saved) {
  const ask = (/** @type {object} */ answers) => table.link.call("edit", {}, { form, answers });
  const filling = new Filling(`${form}.${table.id}`, ask, () => table.redraw());
  const leave = () => {
    filling.forget();
    table.close();
  };
  const submit = async () => {
    if (!(await save(table, form, filling.answers))) return;
    leave();
    saved?.(filling.answers);
    table.redraw();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => event.key === "Enter" && event.target instanceof HTMLInputElement && submit();
  const body = () =>
    h(
      ".form",
      { onkeydown },
      filling.view && fields(filling, filling.view.fields),
      filling.trouble && h("p.note.fault", { role: "alert" }, filling.trouble.sentence),
      filling.view &&
        h(
          ".row",
          { key: "foot" },
          button(t("Save"), submit, { primary: true, off: filling.view.fault }),
          button(t("Cancel"), leave, { ahead: true }),
        ),
    );
  table.open(title, body, { lasting: true });
  filling.refresh();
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
