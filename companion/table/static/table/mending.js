// A later move that no longer works once an earlier one is changed. Each answer goes on to the next, if there is one.

import { h } from "./dom.js";
import { button, ruleButton } from "./widgets.js";
import { t } from "./words.js";

/** @import { Conflict } from "#views/table" */
/** @import { AnyTable } from "./types" */

/** @param {AnyTable} table @param {Conflict} conflict */
export function showConflict(table, { number, text, refusal, node, onto, move, refit }) {
  const edit = { node, onto, marked: true };
  /** @param {string} label @param {string} detail @param {() => unknown} run @param {boolean} [primary] */
  const answer = (label, detail, run, primary) => {
    const choose = () => {
      table.close();
      run();
    };
    return button([h("b", label), h("small", detail)], choose, { class: "answer", primary, "aria-label": label });
  };
  /** @param {object} wanted */
  const instead = (wanted) => () => table.send({ type: "play", edit, ...wanted });
  const cancel = () => {
    table.close();
    table.present();
  };
  const body = () => [
    h("p", h("strong", text), h("br"), refusal.message),
    h(
      ".stack",
      refit && answer(t("Refit it"), refit.text, instead({ move: refit.move }), true),
      answer(t("Change it"), t("Make another move in its place."), () => table.look(onto, number, edit), !refit),
      answer(t("Skip it"), t("It never happened."), instead({})),
      !refusal.impossible &&
        answer(t("Allow it anyway"), t("It happened just so, against the rules."), instead({ move, anyway: true })),
      answer(
        t("Play on from the first conflict"),
        t("It and all the later moves are left behind."),
        instead({ edit: { ...edit, keep: true, conflicts: "cut" } }),
      ),
    ),
    h(
      ".row",
      h("span.grow.faint", t("Nothing changes until every later move works.")),
      ruleButton(table, refusal),
      button(t("Cancel"), cancel),
    ),
  ];
  table.open(t("Then move {n} no longer works", { n: number }), body, { closed: cancel });
}
