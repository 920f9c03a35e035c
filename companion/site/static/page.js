// The start page: a bar, what the device has to say, and the page that the address names.

import { LANGUAGES, bar as navigation } from "../../table/static/home/bar.js";
import { call } from "../../table/static/table/calls.js";
import { h, show } from "../../table/static/table/dom.js";
import { recall, remember } from "../../table/static/table/memory.js";
import { button } from "../../table/static/table/widgets.js";
import { setWords, t } from "../../table/static/table/words.js";
import { DeviceHost } from "./host.js";
import { isInstalled } from "./installing.js";
import { Keeping } from "./keeping.js";
import { isRecent, keepScreen, lastScreen, leaveScreen, showScreen } from "./last-screen.js";
import { isHopeful, stageBanner } from "./stages.js";
import { engine, update } from "./starting.js";

const PICTURE_MS = 3000;
const STARTS_A_GAME = ["", "new", "score", "solo"];

const [bar, main, below] = ["#bar", "#page", "#below"].map(
  (id) => /** @type {HTMLElement} */ (document.querySelector(id)),
);
export const host = new DeviceHost(engine);
const keeping = new Keeping(host, draw);
const wished = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);
let lang = recall("language", wished ?? "en");
/** The table as it was last seen, until the real one is drawn. @type {HTMLElement | undefined} */
let picture;
let closeTable = () => {};
/** @type {(() => void) | null} */
let redrawHome = null;
let isStopped = false;
/** Whether a database that can't be opened has been offered as a file. */
let isRescued = false;

/** @type {Record<string, (parent: Element, query: Record<string, string>) => Promise<unknown>>} */
const PAGES = {
  "": async (parent) => {
    const { openHome } = await import("../../table/static/home/home.js");
    redrawHome = await openHome(parent, host, { lang, notices });
    draw();
  },
  new: async (parent, query) =>
    (await import("../../table/static/form/start.js")).openStart(parent, host, { ...query, form: "new-game", lang }),
  score: async (parent) => (await import("../../table/static/sheets/page.js")).openScore(parent, host, { lang }),
  print: async (parent) => (await import("../../table/static/kit/print.js")).openPrint(parent, host, { lang }),
  rules: async (parent) => (await import("../../table/static/learn/page.js")).openRules(parent, host, { lang }),
  solo: async (parent) => (await import("../../table/static/solo/page.js")).openSolo(parent, host, { lang }),
  history: async (parent) => {
    const { openHistory } = await import("../../table/static/history/page.js");
    const remark = (/** @type {string} */ tab) => tab === "transfer" && keeping.advice();
    await openHistory(parent, host, { lang, tabs: ["games", "names", "transfer", "deleted", "backups"], remark });
  },
  licences: async (parent) => (await import("./licences.js")).openLicences(parent),
  table: async (parent, { game }) => {
    const { open, close } = await import("../../table/static/table/main.js");
    if (!parent.isConnected || isStopped) return;
    closeTable = close;
    const root = await open(game ?? "", lang, host);
    dropPicture();
    if (root) keepScreen(root);
    keeping.askBrowser("persist");
  },
};

function address() {
  const [page, search] = location.hash.replace(/^#\/?/, "").split("?");
  return { page: Object.hasOwn(PAGES, page) ? page : "", query: Object.fromEntries(new URLSearchParams(search)) };
}

function dropPicture() {
  picture?.remove();
  picture = undefined;
}

/** What else there is to do when Bedside can't start. */
function waysOut() {
  const { is } = engine.stage;
  return [
    update.use && button(t("Use the new version"), update.use),
    is === "elsewhere" && button(t("Use it here"), engine.takeOver),
    is === "refused" &&
      h("a.button", { href: host.fileAddress({ name: "rescue", query: {} }) }, t("Save the database")),
    is === "refused" && isRescued && button(t("Start with no games"), () => engine.restart({ isAfresh: true })),
  ];
}

/** Home has room for two more controls. */
function notices() {
  const { use } = update;
  const news = use && h(".banner.past", h("span.grow", t("A new version is ready.")), button(t("Use it now"), use));
  return keeping.question() ? null : news || keeping.reminder();
}

function draw() {
  const { page } = address();
  const { stage } = engine;
  const canStart = STARTS_A_GAME.includes(page) && !isStopped;
  const isLeading = canStart && keeping.isLeading;
  main.hidden = isStopped || isLeading;
  document.body.dataset.stage = stage.is;
  show(
    bar,
    navigation(host, {
      lang,
      isHome: page === "",
      licences: "#/licences",
      speak: (chosen) => speak(chosen).then(visit),
    }),
    isStopped && stageBanner(stage, waysOut()),
    isLeading ? keeping.steps() : canStart && keeping.warning(),
  );
  // Elsewhere it would cover the buttons at the foot of the screen.
  const question = (page === "" || page === "history") && keeping.question();
  show(below, isStopped || stage.is === "ready" ? question : stageBanner(stage, null));
  if (page === "") redrawHome?.();
}

function visit() {
  const { page, query } = address();
  const parent = document.createElement("div");
  main.replaceChildren(parent);
  draw();
  PAGES[page](parent, query);
  if (STARTS_A_GAME.includes(page)) keeping.count();
  if (page === "table") return;
  dropPicture();
  if (isInstalled()) leaveScreen();
}

/** @param {string} chosen */
async function speak(chosen) {
  if (chosen !== lang) remember("language", chosen);
  document.documentElement.lang = lang = chosen;
  setWords(lang === "en" ? {} : await call(host, { name: "words", query: { lang } }));
}

/** A table covers the page, so it gives way to whatever has stopped it, and comes back afterwards. */
function followStage() {
  const wasStopped = isStopped;
  isStopped = !isHopeful(engine.stage);
  if (isStopped) {
    closeTable();
    dropPicture();
  }
  // A table that is slow to open has something to say, which the picture would hide.
  if (engine.stage.is === "ready") setTimeout(dropPicture, PICTURE_MS);
  if (wasStopped && !isStopped) visit();
  else draw();
}

/** A home-screen app starts with no address, even if the system closed it in the middle of a game. */
async function showLastScreen() {
  const screen = await lastScreen();
  if (!screen) return;
  if (!location.hash && isRecent(screen)) history.replaceState(null, "", screen.address);
  if (location.hash !== screen.address) return;
  picture = showScreen(screen);
  // A table asks for these only once Python has named its game.
  for (const style of screen.styles) if (/(table|score\/form)\.css$/.test(style)) import(style.replace(/css$/, "js"));
}

host.offered = ({ name }, saving) => {
  if (name === "export") keeping.exported(saving);
  if (name === "rescue") isRescued ||= saving !== "refused";
  draw();
};
// Safari clears a site's games together with the site, so a tab that lacks the one has none of the other.
if (!isInstalled()) keeping.games = 0;
await Promise.all([speak(lang), keeping.askBrowser("persisted"), isInstalled() && showLastScreen()]);
engine.changed = followStage;
isStopped = !isHopeful(engine.stage);
addEventListener("hashchange", visit);
visit();
