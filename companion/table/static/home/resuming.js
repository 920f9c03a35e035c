// Home's list of unfinished games. It stands below the doors, which therefore don't move when it arrives.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";

/** @import { Listed } from "#views/table" */
/** @import { Home } from "./home.js" */

const SHOWN_AT_FIRST = 3;

/** @param {Home} home */
export function unfinished(home) {
  const rows = home.games.map((game) => row(home, game));
  const older = rows.splice(SHOWN_AT_FIRST);
  return (
    rows.length > 0 &&
    h(
      "section.stack",
      h("h2", t("Under way")),
      rows,
      older.length > 0 && h("details", h("summary", t("Older unfinished games")), h(".stack", older)),
    )
  );
}

/** @param {Home} home @param {Listed} game */
function row(home, { id, title, players, moves, when }) {
  const isDeleted = home.deleted.has(id);
  const flip = async () => {
    if (await home.ask({ name: "set-deleted", game: id, body: !isDeleted }))
      home.deleted[isDeleted ? "delete" : "add"](id);
    home.redraw();
  };
  const facts = [title, tn("{n} move", "{n} moves", moves), ago(when)].join(" · ");
  return h(
    ".card.row.resume",
    { key: id },
    h(".grow", h("b.clip", players.join(", ")), h("span.faint", isDeleted ? t("This game is deleted.") : facts)),
    button(isDeleted ? t("Restore") : t("Delete"), flip, { class: "quiet" }),
    button(t("Resume"), () => home.go("table", { game: id }), { primary: !isDeleted, disabled: isDeleted }),
  );
}

/** @param {string} when */
function ago(when) {
  const minutes = Math.floor((Date.now() - Date.parse(when)) / 60000);
  if (minutes < 1) return t("just now");
  if (minutes < 60) return tn("{n} minute ago", "{n} minutes ago", minutes);
  if (minutes < 24 * 60) return tn("{n} hour ago", "{n} hours ago", Math.floor(minutes / 60));
  return tn("{n} day ago", "{n} days ago", Math.floor(minutes / (24 * 60)));
}
