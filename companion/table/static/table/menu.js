// The table's menu, in groups.

import { connectEntry } from "../connect/connect.js";
import { isLesson, restartEntry } from "../learn/guidance.js";
import { editActions } from "../score/editing.js";
import { h } from "./dom.js";
import { showLooks } from "./looks.js";
import { isAwake } from "./wake.js";
import { button, confirm, icon } from "./widgets.js";
import { t } from "./words.js";

/** @import { Action, AnyTable, Child, Entry } from "./types" */

/** @param {AnyTable} table */
function finish(table) {
  confirm(
    table,
    t("Finish and score now?"),
    t("The score form is filled in from what was tracked. Undo brings the game back."),
    [t("Finish and score"), () => table.play({ do: "finish" })],
  );
}

/** @param {Entry["group"]} group @param {(Action | false | undefined)[]} actions @returns {Entry[]} */
export const grouped = (group, ...actions) => actions.flatMap((action) => (action ? { ...action, group } : []));

/** @param {AnyTable} table @returns {Entry[]} */
function entries(table) {
  const { screen, score } = table;
  const [own, showRules] = [(!score && screen?.menu?.(table)) || [], screen?.showRules];
  const rules = grouped("play", showRules && { label: t("Rules"), run: () => showRules(table, {}) });
  if (isLesson(table)) return [...rules, ...grouped("game", restartEntry(table))];
  return [
    ...rules,
    ...own.filter((entry) => entry !== false),
    ...grouped(
      "device",
      table.players.length > 0 && { label: t("Colours and emblems"), run: () => showLooks(table) },
      connectEntry(table),
    ),
    ...grouped("game", ...editActions(table), { label: t("Rematch"), run: () => table.rematch() }),
  ];
}

/** @param {AnyTable} table */
export function showMenu(table) {
  /** @param {Action} action */
  const entry = ({ label, run }) =>
    button(label, () => {
      table.close();
      run();
    });
  const body = () => {
    const all = entries(table);
    /** @param {Entry["group"]} name @param {Parameters<typeof icon>[0]} sign @param {string} title @param {Child} [more] */
    const section = (name, sign, title, more) => {
      const own = all.filter(({ group = "game" }) => group === name).map((action) => entry(action));
      return own.length > 0 && h("section", { "aria-label": title }, h("h3", icon(sign), title), own, more);
    };
    const [record, home] = [table.link.fileAddress("record"), table.host.pageAddress("home")];
    const download = { href: record, download: `bedside-${table.id}.json` };
    const awake = isAwake()
      ? t("The screen stays on.")
      : t(
          "This browser can't keep the screen on here: turn off Auto-Lock or the screen timeout in the device's settings.",
        );
    return [
      h(
        ".row.leaving",
        home && h("a.button", { href: home }, icon("home"), t("Home")),
        table.scored &&
          !table.score &&
          !isLesson(table) &&
          entry({ label: t("Finish and score now"), run: () => finish(table) }),
      ),
      h(
        ".menu-groups",
        section("play", "book", t("Look up")),
        section("mend", "correct", t("Put it right")),
        section("device", "settings", t("How you play")),
        section("game", "flag", t("This game"), record && h("a.button", download, t("Download the record"))),
      ),
      h("small.faint", t("Every move is saved."), " ", awake),
    ];
  };
  table.open(t("Menu"), body, { lasting: true, wide: true });
}
