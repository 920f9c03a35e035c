// What surrounds every game: the top bar, banners, notices and the dialog.

import { guidanceBanner } from "../learn/guidance.js";
import { motionLayer } from "../motion/effects.js";
import { soundSwitch } from "../sound/speaker.js";
import { h } from "./dom.js";
import { showMenu } from "./menu.js";
import { pastBanner, showMoves } from "./moves.js";
import { button, icon } from "./widgets.js";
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
    motionLayer(),
  ];
}

/** @param {AnyTable} table */
function bar(table) {
  /** @param {"undo" | "redo"} type @param {string} name @param {string | null} move */
  const step = (type, name, move) =>
    button([icon(type), type === "undo" && h("span.move", move ?? name)], () => move && table.send({ type }), {
      class: `step ${type}`,
      off: !move,
      "aria-label": move ? `${name}: ${move}` : name,
      title: move ? `${name}: ${move}` : name,
      "data-control": type,
    });
  // Undo takes back the latest tap, which the screen may not show yet.
  const waiting = table.link.trouble && table.link.outbox.at(-1);
  const headline = !table.score && table.screen?.headline?.(table);
  return h(
    "header.felt",
    { "data-ahead": true, class: { "has-turn": headline } },
    button(icon("menu"), () => showMenu(table), { "aria-label": t("Menu"), "data-free": true }),
    h("h1", table.title),
    h(".headline", headline),
    step("undo", t("Undo"), (waiting && waiting.action.type === "play" && waiting.name) || table.state.undo),
    step("redo", t("Redo"), table.state.redo),
    rulesButton(table),
    button([icon("moves"), h("span.wordy", t("Moves"))], () => showMoves(table), {
      "aria-label": t("Moves"),
      class: "to-moves",
    }),
    soundSwitch(),
  );
}

/** Before the first move it is the checklist, which a phone then has room for. @param {AnyTable} table */
function rulesButton(table) {
  const show = table.screen?.showRules;
  const checklist = !table.state.undo && !table.state.redo && !table.state.guidance;
  const label = checklist ? t("Set-up checklist") : t("Rules");
  return (
    show &&
    button([icon("book"), h("span", { class: { wordy: !checklist } }, label)], () => show(table, { checklist }), {
      class: checklist ? "to-checklist" : "roomy",
      "aria-label": label,
    })
  );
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
