// The bar on Streamlit's pages. Its links change the page without loading Streamlit again.

import { learnWords } from "/bedside/static/form/page.js";
import { bar } from "/bedside/static/home/bar.js";
import { addStyle } from "/bedside/static/table/calls.js";
import { show } from "/bedside/static/table/dom.js";
import { host } from "./host.js";

/** @param {Element} parent @param {{ lang: string, isHome: boolean, mayQuit: boolean }} data @param {(lang: string) => void} speak */
export async function openBar(parent, { lang, isHome, mayQuit }, speak) {
  const isNew = !parent.querySelector(".bedside");
  if (isNew) parent.append(Object.assign(document.createElement("div"), { className: "bedside inline" }));
  if (document.documentElement.lang !== lang) {
    fetch(`/bedside/language?lang=${lang}`, { method: "POST", keepalive: true }).catch(() => {});
    document.documentElement.lang = lang;
  }
  await Promise.all([learnWords(host, lang), addStyle(host, "table/table.css")]);
  const root = /** @type {Element} */ (parent.querySelector(".bedside"));
  show(root, bar(host, { lang, isHome, quit: mayQuit ? "/quit" : undefined, speak }));
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("nav.bar a, .site-menu a");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.href !== location.href) history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
});
