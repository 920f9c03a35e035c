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
  const isAway = home.away.has(id);
  const putAway = async () => {
    if (await home.ask({ name: "put-away", game: id, body: !isAway })) home.away[isAway ? "delete" : "add"](id);
    home.redraw();
  };
  const facts = [title, tn("{n} move", "{n} moves", moves), ago(when)].join(" · ");
  return h(
    ".card.row.resume",
    { key: id },
    h(".grow", h("b.clip", players.join(", ")), h("span.faint", isAway ? t("This game is put away.") : facts)),
    button(isAway ? t("Bring back") : t("Put away"), putAway, { class: "quiet" }),
    button(t("Resume"), () => home.go("table", { game: id }), { primary: !isAway, disabled: isAway }),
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
