// The start page: a bar, what the device has to say, and the page that the address names.

import { LANGUAGES, bar as navigation } from "../../table/static/home/bar.js";
import { call } from "../../table/static/table/calls.js";
import { h, show } from "../../table/static/table/dom.js";
import { recall, remember } from "../../table/static/table/memory.js";
import { button } from "../../table/static/table/widgets.js";
import { setWords, t, tn } from "../../table/static/table/words.js";
import { DeviceHost } from "./host.js";
import { install } from "./installing.js";
import { exportLink, keepingAdvice } from "./keeping.js";
import { isHopeful, stageBanner } from "./stages.js";

/** @import { Stage } from "./types" */

const REMINDER_AFTER_GAMES = 3;

const [bar, main] = ["#bar", "#page"].map((id) => /** @type {HTMLElement} */ (document.querySelector(id)));
export const host = new DeviceHost();
const wished = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
let lang = recall("language", wished ?? "en");
/** @type {Stage} */
let stage = { is: "starting" };
/** @type {(() => void) | null} */
let update = null;
let unexported = 0;

/** @type {Record<string, (parent: Element, query: Record<string, string>) => Promise<unknown>>} */
const PAGES = {
  "": async (parent) => (await import("../../table/static/home/home.js")).openHome(parent, host, { lang }),
  new: async (parent, query) =>
    (await import("../../table/static/form/start.js")).openStart(parent, host, { ...query, form: "new-game", lang }),
  score: async (parent) => (await import("../../table/static/sheets/page.js")).openScore(parent, host, { lang }),
  print: async (parent) => (await import("../../table/static/kit/print.js")).openPrint(parent, host, { lang }),
  rules: async (parent) => (await import("../../table/static/learn/page.js")).openRules(parent, host, { lang }),
  solo: async (parent) => (await import("../../table/static/solo/page.js")).openSolo(parent, host, { lang }),
  history: async (parent) => {
    const [{ openHistory }, isLasting] = await Promise.all([
      import("../../table/static/history/page.js"),
      navigator.storage?.persisted?.(),
    ]);
    const remark = (/** @type {string} */ tab) => tab === "transfer" && keepingAdvice(isLasting);
    await openHistory(parent, host, { lang, tabs: ["games", "names", "transfer", "deleted", "backups"], remark });
  },
  table: async (parent, { game }) => {
    const [{ open }] = await Promise.all([import("../../table/static/table/main.js"), host.ready]);
    // Only now, since Firefox asks the player, who by now has a game to lose.
    navigator.storage.persist?.();
    if (parent.isConnected) await open(game ?? "", lang, host);
  },
};

function address() {
  const [page, search] = location.hash.replace(/^#\/?/, "").split("?");
  return { page: Object.hasOwn(PAGES, page) ? page : "", query: Object.fromEntries(new URLSearchParams(search)) };
}

function draw() {
  const { page } = address();
  const isAtHome = page === "" && stage.is === "ready";
  main.hidden = !isHopeful(stage);
  document.body.dataset.stage = stage.is;
  show(
    bar,
    navigation(host, { lang, isHome: page === "", speak }),
    stageBanner(stage),
    h(
      ".reminders",
      isAtHome &&
        update &&
        h(".banner.past", h("span.grow", t("A new version is ready.")), button(t("Use it now"), update)),
      isAtHome &&
        unexported >= REMINDER_AFTER_GAMES &&
        h(
          ".banner.past",
          h(
            "span.grow",
            tn("{n} finished game is on this device only.", "{n} finished games are on this device only.", unexported),
          ),
          exportLink(host, lang),
        ),
    ),
  );
}

async function countUnexported() {
  unexported = await call(host, { name: "finished-since", query: { lang }, body: new Date(recall("exported", 0)) });
  draw();
}

function visit() {
  const { page, query } = address();
  const parent = document.createElement("div");
  main.replaceChildren(parent);
  draw();
  PAGES[page](parent, query);
  if (page === "") countUnexported();
}

/** @param {string} chosen */
async function speak(chosen) {
  if (chosen !== lang) remember("language", chosen);
  document.documentElement.lang = lang = chosen;
  setWords(await call(host, { name: "words", query: { lang } }));
  visit();
}

host.saved = ({ name }, why) => {
  if (why) return alert(why);
  if (name !== "export") return;
  remember("exported", Date.now());
  countUnexported();
};
const words = speak(lang);
addEventListener("hashchange", visit);
/** @param {Stage} now */
const report = (now) =>
  words.then(() => {
    stage = now;
    draw();
  });
/** @param {() => void} change */
const offer = (change) => {
  update = change;
  draw();
};
if (await install(report, offer)) {
  report({ is: "starting" });
  host.start(lang, report);
}
