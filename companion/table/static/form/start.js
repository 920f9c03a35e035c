// The forms that start a game.

import { call, newId, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { fields } from "./fields.js";
import { Filling } from "./filling.js";
import { place } from "./page.js";

/** @import { StartView } from "#views/table" */
/** @import { Host } from "../table/types" */

/**
 * `like` is an earlier game, whose players and options are filled in. `tiles` names a saved set to play with.
 * @param {Element} parent @param {Host} host @param {{ form: "new-game" | "score-only", lang: string, like?: string, tiles?: string }} which
 */
export async function openStart(parent, host, { form, lang, like, tiles }) {
  const query = { lang };
  /** @type {Filling<StartView>} */
  const filling = new Filling(
    form,
    (answers) => call(host, { name: "form", query, body: { form, answers } }),
    () => redraw?.(),
  );
  // One id for each set of answers, so that a second tap, or a lost answer, starts no second game.
  const ids = new WeakMap();
  let starting = false;
  let failure = "";

  const start = async () => {
    if (starting) return;
    starting = true;
    failure = "";
    await filling.settled();
    const { answers, view } = filling;
    if (!ids.has(answers)) ids.set(answers, newId());
    try {
      if (!view?.fault) {
        const made = await call(host, { name: "create", query, body: { form, answers, id: ids.get(answers) } });
        filling.forget(view?.lasting);
        location.assign(host.pageAddress("table", { game: made.id }) ?? "");
        return addEventListener("pageshow", () => location.reload());
      }
    } catch (error) {
      failure = troubleOf(error).sentence;
    }
    starting = false;
    redraw?.();
  };
  const describe = () => {
    const { view, trouble } = filling;
    const why = trouble?.sentence || view?.fault || failure;
    const label = form === "new-game" ? t("Start the game") : t("Start the count");
    const content = h(
      ".form.start",
      view && fields(filling, view.fields),
      h(
        ".form-foot",
        { key: "foot" },
        why && h("p", { role: "status" }, why),
        view &&
          button(label, start, {
            primary: !view.fault,
            off: view.fault,
            "aria-disabled": Boolean(view.fault) && !filling.busy,
          }),
      ),
    );
    return { content, busy: filling.busy || starting };
  };

  const redraw = await place(parent, host, lang, describe, ["form/start.css"]);
  if (!redraw) return;
  const earlier = like && (await call(host, { name: "like", game: like, query }).catch(() => null));
  if (earlier) filling.answers = earlier;
  // The bag by itself has no use for tiles.
  const withSet = {
    game: "quarantine",
    tracking: "full",
    "saved-set": tiles,
    "tile-set": undefined,
    "own-rooms-first": true,
    market: undefined,
  };
  filling.set(tiles ? withSet : {});
}
