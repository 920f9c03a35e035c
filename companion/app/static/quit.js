// Quit: the question, and the screen that stays when Bedside has stopped.

import { place } from "/bedside/static/form/page.js";
import { call, troubleOf } from "/bedside/static/table/calls.js";
import { h, show } from "/bedside/static/table/dom.js";
import { button } from "/bedside/static/table/widgets.js";
import { t } from "/bedside/static/table/words.js";
import { host } from "./host.js";

/** @param {Element} parent @param {{ lang: string }} data */
export async function openQuit(parent, { lang }) {
  let trouble = "";
  let busy = false;
  const quit = async () => {
    if (busy) return;
    busy = true;
    try {
      await call(host, { name: "quit", query: { lang }, body: {} });
      showStopped(lang);
    } catch (error) {
      trouble = troubleOf(error).sentence;
    }
    busy = false;
    redraw?.();
  };
  const content = () =>
    h(
      ".stack",
      h("h1", t("Quit Bedside?")),
      h("p", t("Every move is saved."), " ", t("Tablets and phones wait until you start Bedside again.")),
      trouble && h("p.banner.trouble", { role: "alert" }, trouble),
      h(".row", button(t("Quit"), quit, { primary: true }), h("a.button", { href: "/" }, t("Cancel"))),
    );
  const redraw = await place(parent, host, lang, () => ({ content: content(), busy }));
  redraw?.();
}

/** It covers the window as a table does, which also hides the banner about the lost connection. @param {string} lang */
function showStopped(lang) {
  const root = Object.assign(document.createElement("div"), { className: "bedside", lang });
  const words = [t("Bedside has stopped."), t("You can close this window.")];
  show(root, h("main.lost", { role: "status" }, h("h1", words[0]), h("p", words[1])));
  document.body.append(root);
  document.body.classList.add("at-table");
  // Reloaded after the next start, this window should show Home.
  history.replaceState(null, "", "/");
}
