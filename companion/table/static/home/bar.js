// The bar above every page on both hosts, and its menu of whatever Home has no door for.

import { popup } from "../form/popup.js";
import { call, newId, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { Child, Host, Page } from "../table/types" */
/**
 * @typedef {object} Bar
 * @property {string} lang
 * @property {boolean} isHome
 * @property {(lang: string) => unknown} speak Changes this device's language.
 * @property {string} [quit] The address of the page that stops Bedside, where this device may.
 * @property {string} [licences] The address of the licence and notices, on a host that has them.
 */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", el: "Ελληνικά", hu: "Magyar" };

/** @param {Host} host @param {Bar} which */
export function bar(host, which) {
  const name = h("img", { src: `${host.base}home/wordmark.svg`, alt: "Bedside" });
  return h(
    "nav.bar",
    which.isHome
      ? h("h1.name", name)
      : h("a.button.name", { href: host.pageAddress("home"), "aria-label": t("Home") }, h("span.back", "‹"), name),
    h("a.button", { href: host.pageAddress("history") }, icon("history"), h("span", t("History"))),
    button([icon("menu"), h("span", t("Menu"))], () => openMenu(host, which), { "aria-haspopup": "dialog" }),
  );
}

/** @param {Host} host @param {Bar} which */
function openMenu(host, { lang, speak, quit, licences }) {
  const id = newId();
  const edge = document.querySelector("nav.bar")?.getBoundingClientRect().right ?? innerWidth;
  let trouble = "";
  const showExample = async () => {
    try {
      await call(host, { name: "begin", query: { lang }, body: { opening: "example", id } });
      menu.close();
      location.assign(host.pageAddress("table", { game: id }) ?? "");
    } catch (error) {
      trouble = troubleOf(error).sentence;
      menu.redraw();
    }
  };
  /** @param {string} label @param {string | null | undefined} href */
  const link = (label, href) => href && h("a.button", { href, onclick: () => setTimeout(menu.close) }, label);
  /** @param {string} label @param {Page} name */
  const page = (label, name) => link(label, host.pageAddress(name));
  /** @param {string} title @param {Child[]} entries */
  const group = (title, ...entries) => entries.some(Boolean) && h("section", h("h3", title), entries);
  /** @param {[string, string]} language */
  const language = ([tag, name]) => {
    const choose = () => {
      menu.close();
      speak(tag);
    };
    return button(name, choose, { on: tag === lang, lang: tag });
  };
  const menu = popup(
    t("Menu"),
    () => [
      group(
        t("Look up"),
        page(t("Rules"), "rules"),
        button(t("Example game"), showExample),
        page(t("Check a hospital"), "check"),
        link(t("Licence and notices"), licences),
      ),
      trouble && h("p.banner.trouble", { role: "alert" }, trouble),
      group(t("Make"), page(t("Print"), "print"), page(t("Design your own tiles"), "design")),
      group(t("Devices"), page(t("Connect a tablet"), "connect"), link(t("Quit"), quit)),
      group(t("Language"), h(".languages", Object.entries(LANGUAGES).map(language))),
    ],
    { look: "site-menu", style: `--beside-bar: ${Math.max(6, innerWidth - edge)}px` },
  );
}
