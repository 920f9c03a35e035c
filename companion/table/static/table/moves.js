// The list of moves: looking back, going back, and mending an earlier move.

import { h } from "./dom.js";
import { button, confirm, icon } from "./widgets.js";
import { t, tn } from "./words.js";

/** @import { Entry, History, LeftBehind } from "#views/table" */
/** @import { AnyTable } from "./types" */

/** @param {AnyTable} table */
export async function showMoves(table) {
  let revision = table.state.revision;
  /** @type {History | null} */
  const first = await table.fetch("history");
  if (!first) return;
  let history = first;
  const follow = async () => {
    const wanted = table.link.state?.revision ?? revision;
    if (wanted === revision) return;
    revision = wanted;
    const fresh = await table.fetch("history");
    if (fresh && wanted === revision) history = fresh;
  };
  /** The node of the move whose choices are open. @type {number | null} */
  let chosen = null;
  /** @param {Entry} move @param {number} index @param {Entry[]} moves */
  const entry = (move, index, moves) =>
    h(
      "li",
      { key: move.node, class: { undone: move.undone, "new-turn": index > 0 && moves[index - 1].turn !== move.turn } },
      button(
        [
          h("span.number", move.number),
          h("span.grow", move.text),
          move.correction && h("span.tag", icon("correct"), t("Correction")),
          move.changed && h("span.tag", t("Changed")),
          move.undone && h("span.tag", t("Undone")),
        ],
        () => {
          chosen = chosen === move.node ? null : move.node;
        },
        { class: "entry", "aria-expanded": chosen === move.node },
      ),
      chosen === move.node && choices(table, move),
    );
  table.open(
    t("Moves"),
    () => {
      follow();
      return [
        history.others.length > 0 && otherLines(table, history.others),
        history.moves.length ? h("ol.history", [...history.moves].reverse().map(entry)) : h("p", t("No moves yet.")),
      ];
    },
    { wide: true, lasting: true },
  );
}

/** @param {AnyTable} table @param {Entry} move */
function choices(table, move) {
  const before = (/** @type {boolean} */ keep) => () =>
    table.look(move.parent, move.number, { node: move.node, keep, marked: true });
  const remove = () =>
    confirm(table, t("Delete this move?"), move.text, [
      t("Delete"),
      () => table.send({ type: "play", edit: { node: move.node, marked: true } }),
    ]);
  return h(
    ".row",
    button(t("Look at the table"), () => table.look(move.node, move.number), { primary: true }),
    !move.undone && [
      button(t("Change"), before(false)),
      button(t("Insert a move before"), before(true)),
      button(t("Delete"), remove),
    ],
  );
}

/** @param {AnyTable} table @param {LeftBehind[]} others */
function otherLines(table, others) {
  return h(
    "details",
    h(
      "summary",
      tn("{n} version of the game was left behind", "{n} versions of the game were left behind", others.length),
    ),
    others.map(({ node, number, text, partsAt, partsWith }) => {
      const end = h("small.faint", t("Up to move {n}: {move}", { n: number, move: text }));
      const label = [h("span.number", partsAt), h("span.grow.stack", partsWith, number > partsAt && end)];
      return button(label, () => table.look(node, number), { class: "entry" });
    }),
  );
}

/** @param {AnyTable} table @param {NonNullable<AnyTable["past"]>} past */
export function pastBanner(table, { node, number, edit }) {
  if (edit) {
    const text = edit.keep
      ? t("Make the move that was missed before move {n}.", { n: number })
      : t("Make the move that should have been move {n}.", { n: number });
    return h(
      ".banner.past",
      h("span.grow", text),
      button(t("Cancel"), () => table.present()),
    );
  }
  const goBack = () =>
    confirm(table, t("Play on from here?"), t("The later moves are kept. Redo or Moves brings them back."), [
      t("Play on from here"),
      () => table.send({ type: "go", node }),
    ]);
  return h(
    ".banner.past",
    h("span.grow", t("The table after move {n}.", { n: number })),
    button(t("Go back to this"), goBack),
    button(t("Return to the present"), () => table.present(), { primary: true }),
  );
}
