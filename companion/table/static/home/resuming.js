// The games under way: the latest on Home's cover, and all of them in a dialog.

import { popup } from "../form/popup.js";
import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";

/** @import { Listed } from "#views/table" */
/** @import { Home } from "./home.js" */

/** @param {Home} home @param {Listed} game */
export function latest(home, game) {
  const all = home.games.length > 1 ? `+${home.games.length - 1}` : "…";
  return h(
    "section.latest",
    { key: game.id, "aria-label": t("Under way") },
    summary(game, facts(game)),
    h(
      ".row",
      button(t("Resume"), () => home.go("table", { game: game.id }), { primary: true }),
      button(all, () => showAll(home), { "aria-label": t("Games under way") }),
    ),
  );
}

/** @param {Home} home */
function showAll(home) {
  // Deleted games keep their places until the dialog closes, so that nothing moves under a finger.
  const { games } = home;
  const deleted = new Set();
  /** @param {Listed} game */
  const row = (game) => {
    const { id } = game;
    const isDeleted = deleted.has(id);
    const flip = async () => {
      if (await home.ask({ name: "set-deleted", game: id, body: !isDeleted })) {
        deleted[isDeleted ? "delete" : "add"](id);
        home.games = games.filter((one) => !deleted.has(one.id));
      }
      home.redraw();
      list.redraw();
    };
    return h(
      ".card.row.unfinished",
      { key: id },
      summary(game, isDeleted ? t("This game is deleted.") : facts(game)),
      button(isDeleted ? t("Restore") : t("Delete"), flip, { class: "quiet" }),
      button(t("Resume"), () => home.go("table", { game: id }), { primary: !isDeleted, disabled: isDeleted }),
    );
  };
  const list = popup(t("Games under way"), () => [home.troubleBanner(), games.map(row)], { look: "wide" });
}

/** @param {Listed} game @param {string} note */
const summary = ({ players, looks }, note) =>
  h(
    ".summary",
    h(
      "b.players",
      players.map((name, seat) => [h("span.player-name", badge(looks[seat]), h("span.clip", name)), " "]),
    ),
    h("span.faint", note),
  );

/** @param {Listed} game */
const facts = ({ title, moves, when }) => [title, tn("{n} move", "{n} moves", moves), ago(when)].join(" · ");

/** @param {string} when */
function ago(when) {
  const minutes = Math.floor((Date.now() - Date.parse(when)) / 60000);
  if (minutes < 1) return t("just now");
  if (minutes < 60) return tn("{n} minute ago", "{n} minutes ago", minutes);
  if (minutes < 24 * 60) return tn("{n} hour ago", "{n} hours ago", Math.floor(minutes / 60));
  return tn("{n} day ago", "{n} days ago", Math.floor(minutes / (24 * 60)));
}
