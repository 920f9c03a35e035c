// The evening so far, beside a result. It follows the other tables for as long as it is on show.

import { troubleOf } from "../../table/calls.js";
import { h } from "../../table/dom.js";
import { badge } from "../../table/looks.js";
import { saveFile } from "../../table/saving.js";
import { button } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { symbol } from "../symbols.js";
import { columns, dayOf, gamesOf } from "./figures.js";
import { drawEvening } from "./picture.js";

/** @import { EveningView } from "#views/score" */
/** @import { AnyTable } from "../../table/types" */

const POLL_MS = 4000;

/** @type {WeakMap<AnyTable, { view: EveningView | null, revision: number, timer?: number }>} */
const followed = new WeakMap();

/** Nothing until it has come, nor for a game with no date or an evening with no names. @param {AnyTable} table */
export function eveningCard(table) {
  const view = table.past ? null : follow(table);
  if (!view?.players.length) return null;
  const figures = columns(view, table.lang);
  /** @param {EveningView["players"][number]} player */
  const row = (player) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("span.player-name", badge(player.look), h("span.clip", player.name))),
      figures.map(({ of }) => h("td", of(player))),
    );
  const title = view.isTonight ? t("Tonight") : t("That evening");
  return h(
    "section.card.evening",
    { key: "evening" },
    h(
      ".row",
      h("h3.grow", title, " ", h("small.faint", gamesOf(view))),
      button([symbol("share"), t("Share")], () => showPicture(table, view), { "data-free": true }),
    ),
    h(
      "table",
      { "aria-label": title },
      h(
        "thead",
        h(
          "tr",
          h("td"),
          figures.map(({ label }) => h("th", { scope: "col" }, label)),
        ),
      ),
      h("tbody", view.players.map(row)),
    ),
    view.cheers.map((cheer) => h("p.cheer", symbol("cheer"), cheer)),
  );
}

/** Ask again if the game has changed or it is time to, and return what is known. @param {AnyTable} table */
function follow(table) {
  const own = followed.get(table) ?? { view: null, revision: -1 };
  const { revision } = table.state;
  followed.set(table, own);
  if (own.revision === revision) return own.view;
  own.revision = revision;
  clearTimeout(own.timer);
  /** @param {EveningView | null | undefined} answer */
  const arrive = (answer) => {
    if (own.revision !== revision) return;
    if (answer) own.view = answer;
    // Only a drawing asks, so the asking stops once the card is gone.
    own.timer = setTimeout(() => {
      own.revision = -1;
      table.redrawSoon();
    }, POLL_MS);
    if (answer) table.redrawSoon();
  };
  table.link
    .call("evening", own.view ? { since: own.view.stamp } : {})
    .catch((error) => void troubleOf(error))
    .then(arrive);
  return own.view;
}

/** The file is made first, since a share sheet opens only straight after a tap. @param {AnyTable} table @param {EveningView} view */
async function showPicture(table, view) {
  const canvas = await table.during(drawEvening(view, table.lang));
  if (!canvas) return;
  const src = canvas.toDataURL();
  const bytes = Uint8Array.from(atob(src.split(",")[1]), (letter) => letter.charCodeAt(0));
  const file = new File([bytes], `bedside-${view.day}.png`, { type: "image/png" });
  const body = () => [
    h("img.evening-picture", { src, alt: `${dayOf(view, table.lang)}: ${gamesOf(view)}` }),
    button(t("Save or share"), () => saveFile(file), { primary: true, "data-free": true }),
    h("p.faint", t("Placing points: 6 for first place, 0 for last, and even steps between, at a table of any size.")),
  ];
  table.open(t("The evening's picture"), body, { lasting: true });
}
