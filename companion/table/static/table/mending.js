// A later move that no longer works once an earlier one is changed.

import { h } from "./dom.js";
import { confirm } from "./widgets.js";
import { t } from "./words.js";

/** @import { Conflict, MakeMove } from "#views/table" */
/** @import { AnyTable } from "./types" */

/** @param {AnyTable} table @param {MakeMove} action @param {Conflict} conflict */
export function showConflict(table, action, { number, text, refusal }) {
  /** @param {"allow" | "cut"} conflicts */
  const retry = (conflicts) => () => action.edit && table.send({ ...action, edit: { ...action.edit, conflicts } });
  confirm(
    table,
    t("Then move {n} no longer works", { n: number }),
    [h("strong", text), h("br"), refusal.message],
    !refusal.impossible && [t("Allow the later moves anyway"), retry("allow")],
    [t("Play on from the first conflict"), retry("cut")],
  );
}
