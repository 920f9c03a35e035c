// The offer to merge plays that are stored twice.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { sideBySide } from "./cards.js";

/** @import { DoublesView, DoubleView } from "#views/transfer" */
/** @import { Asker } from "../history/asker.js" */

/** @param {Asker<DoublesView>} asker */
export function doubles(asker) {
  const { shown = [], total = 0 } = asker.view ?? {};
  /** @param {string} name @param {string[][]} pairs @param {string} done */
  const settle = (name, pairs, done) => () =>
    asker.send({ name, body: { pairs } }, async () => {
      await asker.load();
      asker.done = done;
    });
  /** @param {string[][]} pairs */
  const merge = (pairs) => settle("merge-doubles", pairs, t("Merged. The other version is under Deleted."));
  /** @param {DoubleView} double */
  const pair = ({ oneId, otherId, one, other }) =>
    h(
      ".doubt",
      { key: `${oneId} ${otherId}` },
      sideBySide(
        { title: "", play: one, below: button(t("One play: keep this"), merge([[oneId, otherId]])) },
        { title: "", play: other, below: button(t("One play: keep this"), merge([[otherId, oneId]])) },
        asker.lang,
      ),
      h(".row.answers", button(t("Two plays"), settle("keep-doubles", [[oneId, otherId]], t("Both count.")))),
    );
  const all = shown.map(({ oneId, otherId }) => [oneId, otherId]);
  return [
    total > 0 &&
      h(
        "section.stack",
        h("h3", tn("{n} play may be here twice", "{n} plays may be here twice", total)),
        shown.map(pair),
        shown.length > 1 && h(".row", button(t("Keep the left one of each of these"), merge(all), { key: all.join() })),
      ),
    asker.outcome(),
  ];
}
