// Beside the map: what the turn is waiting for, what to do on the board, and what to keep in mind.

import { eveningCard } from "../score/evening/evening.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { ask, optionButton } from "./asking.js";
import { cityButtons, listCities, offeredCities } from "./cities.js";
import { oddsSummary } from "./odds.js";
import { showsOdds } from "./signs.js";
import { teamAwards } from "./teams.js";

/** @import { EndingView, NoteView, PandemicView } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */

// Beside a map that is all in view, a long list would only push the instructions down.
const MOST_LISTED = 8;
const MOST_LISTED_ON_A_PHONE = 21;

/** @param {PandemicTable} table @param {Asking | null} menu @param {boolean} inLab */
export function panel(table, menu, inLab) {
  const { view } = table;
  const asked = menu ?? view.step;
  revealLatest(table);
  return h(
    ".panel",
    asked ? turn(table, asked) : view.ending && ending(table, view.ending),
    h(
      ".news",
      { tabindex: 0, role: "group", "aria-label": t("What to do on the board") },
      view.ending && eveningCard(table),
      h("div", { "aria-live": "polite" }, view.notes.length > 0 && notes(view)),
      !menu && view.due.map((option) => optionButton(table, option)),
      view.ending ? teamAwards(view.teams) : view.reminders.length > 0 && reminders(view.reminders),
      !view.ending && !menu && !view.notes.length && h("p.faint.hint", hint(inLab)),
      view.odds && showsOdds() && !menu && oddsSummary(table, view.odds),
    ),
  );
}

/** @param {PandemicTable} table @param {Asking} menu */
function turn(table, menu) {
  const { title, text, groups } = menu;
  const picking = menu.cities.length > 0;
  return h(
    "section.card.turn",
    { class: { picking } },
    h(".prompt", h("h2", title), text && h("p.faint", text)),
    groups.map(({ options }) =>
      h(
        ".draws",
        options.map((option) => optionButton(table, option, { menu, secret: true })),
      ),
    ),
    picking && cities(table, menu),
  );
}

/** @param {PandemicTable} table @param {Asking} menu */
function cities(table, menu) {
  const offered = offeredCities(table, menu);
  const isShort = offered.length <= (matchMedia("(max-width: 640px)").matches ? MOST_LISTED_ON_A_PHONE : MOST_LISTED);
  const listed = isShort ? offered : offered.filter((option) => !table.fixed.cities[option.city ?? ""]);
  /** @param {Asking | null} [picking] */
  const goTo = (picking) => () => Object.assign(table.ui, { picking });
  return [
    listed.length > 0 && cityButtons(table, menu, listed),
    h(
      ".row.ways",
      !isShort && button(t("List of cities"), () => listCities(table, menu.title), { ahead: menu.isAhead }),
      menu.previous && button(t("One step back"), goTo(menu.previous)),
      table.ui.picking
        ? button(t("Cancel"), goTo(null), { ahead: true })
        : button(t("Missed action"), () => ask(table, { topic: "city" })),
    ),
  ];
}

/** @param {boolean} inLab */
const hint = (inLab) =>
  inLab
    ? t("A lab action needs a station. Samples come from treating a city on the map.")
    : t("Tap a city to treat it, to build there or to move a pawn. Tap a disease to cure it.");

/** @param {PandemicView} view */
function notes({ notes, earlierNotes }) {
  /** @param {NoteView} note @param {number} index */
  const note = ({ kind, text }, index) =>
    h("li", { class: { [kind]: true, latest: index > 0 && index === earlierNotes } }, text);
  return h("ol.notes", notes.map(note));
}

/** After a long chain, the next card's lines would be out of sight. @param {PandemicTable} table */
function revealLatest({ view, kept }) {
  const now = JSON.stringify(view.notes);
  if (now === kept.notes) return;
  kept.notes = now;
  requestAnimationFrame(() => {
    const news = document.querySelector(".pandemic .news");
    if (!news) return;
    news.scrollTop = 0;
    const latest = news.querySelector(".latest");
    if (!latest?.parentElement) return;
    const [frame, first, list] = [news, latest, latest.parentElement].map((one) => one.getBoundingClientRect());
    news.scrollTop = Math.min(first.top - frame.top, list.bottom - frame.bottom);
  });
}

/** @param {PandemicView["reminders"]} all */
const reminders = (all) =>
  h(
    "ul.reminders",
    all.map(([name, text]) => h("li", h("b", name), ": ", text)),
  );

/** @param {PandemicTable} table @param {EndingView} ending */
function ending(table, ending) {
  const { teams } = table.view;
  const isWon = ending.result === "won";
  return h(
    `section.card.turn.${ending.result}`,
    { role: "status" },
    h("h2", isWon ? t("You have won!") : t("The game is lost")),
    h("p", ending.text, teams && !isWon && [" ", t("No team wins.")]),
    teams && isWon && button(t("Count the prestige"), () => table.sequel(), { primary: true }),
    button(t("Rematch"), () => table.rematch()),
  );
}
