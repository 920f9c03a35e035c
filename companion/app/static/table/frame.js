// What surrounds every game: the top bar, the menu, banners, notices and the dialog.

import { h } from "./dom.js";
import { pastBanner, showHistory } from "./history.js";
import { button, confirm, icon } from "./widgets.js";
import { t, tn } from "./words.js";

export function frame(table, content) {
  return [
    table.past ? pastBanner(table) : bar(table),
    troubleBanner(table.link),
    h("main", content),
    table.dialog ? dialog(table) : notice(table),
  ];
}

function bar(table) {
  const step = (type, name, move) =>
    button([icon(type), h("span", h("small", name), h("span.move", move ?? "–"))], () => move && table.send({ type }), {
      class: `step ${type}`,
      off: !move,
      "aria-label": move ? `${name}: ${move}` : name,
    });
  return h(
    "header",
    button(icon("menu"), () => showMenu(table), { "aria-label": t("Menu") }),
    h("h1", table.title),
    step("undo", t("Undo"), table.state.undo),
    step("redo", t("Redo"), table.state.redo),
    button([icon("history"), h("span.roomy", t("History"))], () => showHistory(table), { "aria-label": t("History") }),
  );
}

function finish(table) {
  confirm(table, t("Finish and score now?"), t("The score form is filled in from what was tracked. Undo brings the game back."), [
    t("Finish and score"),
    () => table.play({ do: "finish" }),
  ]);
}

function showMenu(table) {
  const entry = ({ label, run }) =>
    button(label, () => {
      table.close();
      run();
    });
  const link = (label, href, props) => h("a.button", { href, ...props }, label);
  table.open(t("Menu"), () => [
    h(
      ".menu",
      !table.score && table.screen?.menu?.(table).filter(Boolean).map(entry),
      table.scored && !table.score && entry({ label: t("Finish and score now"), run: () => finish(table) }),
      entry({ label: t("Rematch"), run: () => table.rematch() }),
      link(t("Download the record"), table.link.url("record"), { download: `bedside-${table.id}.json` }),
      link(t("Connect a tablet"), "/connect"),
      link(t("Home"), "/"),
    ),
    h(
      "p.faint",
      t("Every move is saved."),
      " ",
      table.awake
        ? t("The screen stays on.")
        : t("This browser can't keep the screen on here: turn off Auto-Lock or the screen timeout in the device's settings."),
    ),
  ]);
}

export function troubleBanner({ trouble, outbox }) {
  if (!trouble) return "";
  const text = {
    offline: t("No connection to the computer that runs Bedside."),
    key: t("The key has changed. Scan the new QR code."),
  }[trouble.kind];
  const waiting = tn("{n} tap is kept, and will be sent.", "{n} taps are kept, and will be sent.", outbox.length);
  return h(".banner.trouble", { role: "alert" }, text ?? trouble.message, " ", outbox.length ? waiting : t("Trying again…"));
}

function notice(table) {
  const { text, action } = table.notice ?? {};
  const dismiss = () => (table.notice = null);
  const act = () => {
    dismiss();
    action.run();
  };
  return h(
    ".notices",
    { role: "status" },
    text && h(".notice", h("span.grow", text), action && button(action.label, act), button(icon("close"), dismiss, { "aria-label": t("Dismiss") })),
  );
}

function dialog(table) {
  const { title, body, wide } = table.dialog;
  const close = () => table.close();
  return h(
    "dialog",
    {
      key: title,
      class: { wide },
      "aria-label": title,
      oncancel: close,
      onclick: (event) => event.target === event.currentTarget && close(),
    },
    h(".top", h("h2", title), button(icon("close"), close, { "aria-label": t("Close") })),
    h(".body", { tabindex: 0 }, body()),
    notice(table),
  );
}
