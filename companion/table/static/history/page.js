// The History page: a row of tabs, and the screen of the one that the address names.

import { place } from "../form/page.js";
import { call } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { choose, chosen, followChoices, tellFollowers } from "./address.js";
import { Asker } from "./asker.js";
import { FilterBar } from "./filters.js";
import { FILTERED, TABS } from "./tabs.js";

/** @import { FilterChoices } from "#views/history" */
/** @import { Child, Host } from "../table/types" */
/** @import { Tab } from "./tabs.js" */

/**
 * `tabs` are those that this host has, and `remark` is what it has to say above one of them.
 * @param {Element} parent @param {Host} host @param {{ lang: string, tabs: Tab[], remark?: (tab: Tab) => Child }} which
 */
export async function openHistory(parent, host, { lang, tabs, remark }) {
  // A host may call this again, which must not disturb what is being typed.
  if (parent.querySelector(".bedside")?.getAttribute("lang") === lang) return tellFollowers();
  const top = document.createElement("div");
  let screen = document.createElement("div");
  parent.replaceChildren(top, screen);
  let isLoading = false;
  /** How many plays may be stored twice. */
  let doubles = 0;
  const bar = new FilterBar(host);
  /** @type {Asker<FilterChoices>} */
  const choices = new Asker(top, host, lang, () => ({ name: "filters" }));

  const current = () => tabs.find((tab) => tab === chosen().tab) ?? tabs[0];
  /** @param {Tab} tab */
  const tabButton = (tab) =>
    button(TABS[tab].label(), () => choose(host, { tab, page: "", edit: "", search: "", player: "" }), {
      on: tab === current(),
    });
  const offer = () =>
    h(
      ".form.doubles-offer",
      h(
        ".row.note.warning",
        h("p.grow", tn("{n} play may be here twice", "{n} plays may be here twice", doubles)),
        button(t("Compare and merge"), () => choose(host, { tab: "transfer", page: "", edit: "", search: "" })),
      ),
    );
  const describe = () => ({
    content: [
      h("nav.tabs", { "aria-label": t("History") }, tabs.map(tabButton)),
      remark?.(current()),
      doubles > 0 && current() !== "transfer" && offer(),
      FILTERED.includes(current()) && bar.describe(choices.view),
    ],
    busy: isLoading || !choices.view,
  });
  const redraw = await place(top, host, lang, describe);
  if (!redraw || !top.isConnected) return;

  choices.begin(redraw);
  let mayChange = false;
  const update = async () => {
    const tab = current();
    // An edit, or another tab, may have brought a new name or place.
    if (mayChange) choices.load();
    mayChange = "edit" in chosen() || !FILTERED.includes(tab) || tab === "deleted";
    if (screen.dataset.tab === tab) return redraw();
    const mayHaveMerged = [undefined, "transfer"].includes(screen.dataset.tab);
    if (mayHaveMerged) doubles = 0;
    // A new element, so that a screen which is still loading has nowhere to draw.
    const fresh = Object.assign(document.createElement("div"), { className: "history-screen" });
    fresh.dataset.tab = tab;
    screen.replaceWith(fresh);
    [screen, isLoading] = [fresh, true];
    redraw();
    const open = await TABS[tab].load?.();
    if (fresh.isConnected) await open?.(fresh, host, { lang });
    if (fresh === screen) isLoading = false;
    redraw();
    if (!mayHaveMerged || tab === "transfer") return;
    // The tab itself says what is wrong, if this can't be asked.
    doubles = (await call(host, { name: "doubles-count", query: { lang } }).catch(() => null))?.total ?? 0;
    redraw();
  };
  followChoices(top, host, update);
  await update();
}
