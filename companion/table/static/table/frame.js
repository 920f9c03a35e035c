// What surrounds every game: the top bar, the menu, banners, notices and the dialog.

import { connectEntry } from "../connect/connect.js";
import { guidanceBanner } from "../learn/guidance.js";
import { editActions } from "../score/editing.js";
import { h } from "./dom.js";
import { pastBanner, showHistory } from "./history.js";
import { showLooks } from "./looks.js";
import { button, confirm, icon } from "./widgets.js";
import { t, tn } from "./words.js";

/** @import { Trouble } from "./calls.js" */
/** @import { Action, AnyTable, Child } from "./types" */

/** @param {AnyTable} table @param {Child} content */
export function frame(table, content) {
  return [
    table.past ? pastBanner(table, table.past) : (table.screen?.bar?.(table) ?? bar(table)),
    !(table.dialog && table.link.isStopped) && troubleBanner(table.link),
    droppedBanner(table),
    guidanceBanner(table),
    h("main", content),
    table.dialog ? dialog(table, table.dialog) : notice(table),
  ];
}

/** @param {AnyTable} table */
function bar(table) {
  /** @param {"undo" | "redo"} type @param {string} name @param {string | null} move */
  const step = (type, name, move) =>
    button([icon(type), h("span", h("small", name), h("span.move", move ?? "–"))], () => move && table.send({ type }), {
      class: `step ${type}`,
      off: !move,
      "aria-label": move ? `${name}: ${move}` : name,
      "data-control": type,
    });
  // Undo takes back the latest tap, which the screen may not show yet.
  const waiting = table.link.trouble && table.link.outbox.at(-1);
  return h(
    "header",
    { "data-ahead": true },
    button(icon("menu"), () => showMenu(table), { "aria-label": t("Menu"), "data-free": true }),
    h("h1", table.title),
    step("undo", t("Undo"), (waiting && waiting.action.type === "play" && waiting.name) || table.state.undo),
    step("redo", t("Redo"), table.state.redo),
    rulesButton(table),
    button([icon("history"), h("span.roomy", t("History"))], () => showHistory(table), { "aria-label": t("History") }),
  );
}

/** Before the first move it is the checklist, which a phone then has room for. @param {AnyTable} table */
function rulesButton(table) {
  const show = table.screen?.showRules;
  const checklist = !table.state.undo && !table.state.redo && !table.state.guidance;
  const label = checklist ? t("Set-up checklist") : t("Rules");
  return (
    show &&
    button([icon("book"), label], () => show(table, { checklist }), { class: checklist ? "to-checklist" : "roomy" })
  );
}

/** @param {AnyTable} table */
function finish(table) {
  confirm(
    table,
    t("Finish and score now?"),
    t("The score form is filled in from what was tracked. Undo brings the game back."),
    [t("Finish and score"), () => table.play({ do: "finish" })],
  );
}

/** @param {AnyTable} table */
function showMenu(table) {
  /** @param {Action | false} action */
  const entry = (action) =>
    action &&
    button(action.label, () => {
      table.close();
      action.run();
    });
  /** @param {string} label @param {string | null} href @param {object} [props] */
  const link = (label, href, props) => href && h("a.button", { href, ...props }, label);
  const body = () => [
    h(
      ".menu",
      table.screen?.showRules && entry({ label: t("Rules"), run: () => table.screen?.showRules?.(table, {}) }),
      !table.score && table.screen?.menu?.(table).map(entry),
      table.scored && !table.score && entry({ label: t("Finish and score now"), run: () => finish(table) }),
      editActions(table).map(entry),
      entry({ label: t("Colours and emblems"), run: () => showLooks(table) }),
      entry({ label: t("Rematch"), run: () => table.rematch() }),
      link(t("Download the record"), table.link.fileAddress("record"), { download: `bedside-${table.id}.json` }),
      entry(connectEntry(table)),
      link(t("Home"), table.host.pageAddress("home")),
    ),
    h(
      "p.faint",
      t("Every move is saved."),
      " ",
      table.awake
        ? t("The screen stays on.")
        : t(
            "This browser can't keep the screen on here: turn off Auto-Lock or the screen timeout in the device's settings.",
          ),
    ),
  ];
  table.open(t("Menu"), body, { lasting: true });
}

/** @param {{ trouble: Trouble | null, outbox: unknown[], isStopped?: boolean }} link */
export function troubleBanner({ trouble, outbox, isStopped }) {
  if (!trouble && !isStopped) return "";
  const sentences = [
    isStopped && h("strong", t("Nothing more is being recorded.")),
    trouble?.sentence,
    outbox.length > 0 &&
      tn("{n} tap is kept, and will be sent.", "{n} taps are kept, and will be sent.", outbox.length),
    outbox.length && !isStopped ? t("What is dimmed needs a fresh screen.") : t("Trying again…"),
  ];
  return h(
    ".banner.trouble",
    { role: "alert" },
    h(
      "span.grow",
      sentences.map((sentence) => sentence && [sentence, " "]),
    ),
    trouble?.rescue && h("a.button", { href: trouble.rescue, download: "" }, t("Export all games")),
  );
}

/** @param {AnyTable} table */
function droppedBanner(table) {
  const names = table.missed.titles;
  return (
    names.length > 0 &&
    h(
      ".banner.dropped",
      { role: "status" },
      h("span", tn("{n} tap wasn't used:", "{n} taps weren't used:", names.length)),
      h(
        "ol.grow",
        names.map((name) => h("li.tag", name)),
      ),
      button(t("Got it"), () => table.missed.clear(), { "data-free": true }),
    )
  );
}

/** @param {AnyTable} table */
function notice(table) {
  const { text, action, rule } = table.notice ?? {};
  const dismiss = () => {
    table.notice = null;
  };
  /** @param {Action} [offered] */
  const offer = (offered) =>
    offered &&
    button(offered.label, () => {
      dismiss();
      offered.run();
    });
  const close = button(icon("close"), dismiss, { "aria-label": t("Dismiss"), "data-free": true });
  return h(
    ".notices",
    { role: "status" },
    text && h(".notice", { key: text }, h("span.grow", text), offer(rule), offer(action), close),
  );
}

/** @param {AnyTable} table @param {NonNullable<AnyTable["dialog"]>} shown */
function dialog(table, { title, body, wide, whole, closed }) {
  const close = () => {
    table.close();
    closed?.();
  };
  return h(
    "dialog",
    {
      key: title,
      class: { wide, whole },
      "aria-label": title,
      oncancel: close,
      onclick: (event) => event.target === event.currentTarget && close(),
    },
    h(".top", h("h2", title), button(icon("close"), close, { "aria-label": t("Close"), "data-free": true })),
    table.link.isStopped && troubleBanner(table.link),
    h(".body", { tabindex: 0 }, body()),
    notice(table),
  );
}
