// The Names tab: renaming a player in every game, merging two, and undoing that.

import { place } from "../form/page.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { choose, chosen, followChoices } from "./address.js";
import { Asker } from "./asker.js";
import { dayName } from "./rows.js";

/** @import { Change, Lookalikes, NamesView, PlayerView, Renamed } from "#views/history" */
/** @import { Host } from "../table/types" */

/** @param {PlayerView} player */
const counted = ({ name, games }) => `${name} (${tn("{n} game", "{n} games", games)})`;

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openNames(parent, host, { lang }) {
  /** @type {Asker<NamesView>} */
  const asker = new Asker(parent, host, lang, () => ({ name: "names" }));
  /** The new name that is being typed for each player. @type {Map<string, string>} */
  const typed = new Map();

  /** @param {string} name @param {unknown} body */
  const change = (name, body) =>
    asker.send({ name, body }, async (/** @type {Renamed} */ { sentence, key }) => {
      await asker.load();
      typed.clear();
      asker.done = sentence;
      if (parent.isConnected) choose(host, { player: key }, { replace: true });
    });

  /** @param {NamesView} view */
  const renaming = ({ players, longestName }) => {
    const player = players.find(({ key }) => key === chosen().player) ?? players[0];
    const name = typed.get(player.key) ?? player.name;
    const isSame = name.trim() === player.name;
    const rename = () => {
      if (isSame) asker.refuse(t("Type the new name first."));
      else if (!asker.isSending) change("rename", { old: player.name, new: name });
    };
    const who = h(
      "select",
      {
        value: player.key,
        "aria-label": t("Who"),
        onchange: ({ target }) => choose(host, { player: target.value }, { replace: true }),
      },
      players.map((one) => h("option", { key: one.key, value: one.key }, counted(one))),
    );
    const input = h("input", {
      value: name,
      maxlength: longestName,
      autocomplete: "off",
      oninput: ({ target }) => typed.set(player.key, target.value),
      onkeydown: ({ key }) => key === "Enter" && rename(),
    });
    return [
      h("label.field", h("span.label", t("Who")), who),
      h("label.field", h("span.label", t("New name")), input),
      h("p.note.hint", t("If that is another player's name, the two become one. It can be undone.")),
      h(".row", button(t("Rename in every game"), rename, { primary: true, off: isSame })),
    ];
  };

  /** @param {Lookalikes} pair */
  const question = ({ rare, usual }) =>
    h(
      ".card.row",
      { key: `${rare.key} ${usual.key}` },
      h("p.grow", t("Is {one} the same player as {other}?", { one: counted(rare), other: counted(usual) })),
      button(t("Call both {name}", { name: usual.name }), () => change("rename", { old: rare.name, new: usual.name })),
    );

  /** @param {Change} made */
  const undoable = ({ id, sentence, day }) =>
    h(
      ".card.row",
      { key: id },
      h("p.grow", sentence, " ", h("small.faint", dayName(day, lang, "medium"))),
      button(t("Undo"), () => change("undo-renaming", id)),
    );

  /** @param {NamesView} view */
  const columns = (view) =>
    h(
      ".columns",
      h(
        "section.form",
        h("h3", t("Rename a player")),
        view.players.length > 0 ? renaming(view) : h("p", t("Players will be listed here once a game has names.")),
        h("p.note.hint", t("To change a name in one game only, such as “Player 2”, use Edit under Games.")),
      ),
      h(
        "section.form",
        view.lookalikes.length > 0 && h(".stack", view.lookalikes.map(question)),
        view.changes.length > 0 && [h("h3", t("Latest changes")), h(".stack", view.changes.map(undoable))],
      ),
    );

  const describe = () => ({
    content: h(".form.player-names", asker.view && columns(asker.view), asker.outcome()),
    busy: asker.isLoading || asker.isSending,
    isOld: asker.isSending,
  });
  const redraw = await place(parent, host, lang, describe, ["history/history.css"]);
  if (!redraw) return;
  followChoices(parent, host, redraw);
  asker.begin(redraw);
}
