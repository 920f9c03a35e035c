// Opens a game over the whole window, and keeps it drawn.

import { markControl } from "../learn/marking.js";
import { withMotion } from "../motion/motion.js";
import { summon } from "../sound/summons.js";
import { addStyle, pause, troubleOf, useStyles } from "./calls.js";
import { h, onEveryEvent, show } from "./dom.js";
import { frame, troubleBanner } from "./frame.js";
import { Table } from "./table.js";
import { letSleep, stayAwake } from "./wake.js";
import { setWords, t } from "./words.js";

/** @import { About } from "#views/table" */
/** @import { AnyTable, Host } from "./types" */

const RETRY_MS = 1000;

/** @type {{ root: HTMLElement, table: AnyTable } | null} */
let current = null;

/**
 * Resolves with the table's element once it has something to show. A host may call this again, which must not disturb a game.
 * @param {string} id @param {string} lang @param {Host} host
 */
export async function open(id, lang, host) {
  if (current?.table.id === id) return;
  close();
  const root = Object.assign(document.createElement("div"), { className: "bedside", lang });
  /** @type {AnyTable} */
  const table = new Table(root, host, id, lang, () => draw(root, table));
  current = { root, table };
  // Streamlit's own "connection lost" dialog would otherwise make everything else inert.
  root.dataset.reactAriaTopLayer = "true";
  await useStyles(host);
  if (table.link.closed) return;
  document.body.append(root);
  document.body.classList.add("at-table");
  if (!(await load(root, table))) return;
  onEveryEvent(root, (event) => afterEvent(root, table, event));
  // Until the server confirms a move, the button that made it shows that it was heard.
  root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && table.link.outbox.length) target.closest("button")?.setAttribute("data-sent", "");
  });
  stayAwake();
  await Promise.race([table.link.follow(), pause(RETRY_MS)]);
  table.redraw();
  return root;
}

export function close() {
  if (!current) return;
  current.table.link.closed = true;
  current.root.remove();
  document.body.classList.remove("at-table");
  current = null;
  letSleep();
  summon(false);
}

/** @param {Host} host */
const wayHome = (host, why = "") =>
  h("main.lost", why && h("p", why), h("a.button", { href: host.pageAddress("home") }, t("Home")));

/** @param {HTMLElement} root @param {AnyTable} table */
async function load(root, table) {
  const { host, link } = table;
  /** @param {string} script @param {string} style */
  const part = async (script, style) => (await Promise.all([import(host.base + script), addStyle(host, style)]))[0];
  while (!link.closed) {
    try {
      /** @type {About} */
      const { words, folder, title, scored, fixed, notes } = await link.call("fixed");
      setWords(words);
      const [screen, form] = await Promise.all([
        folder && part(`${folder}/table.js`, `${folder}/table.css`),
        scored && part("score/form.js", "score/form.css"),
      ]);
      Object.assign(table, { title, scored, fixed, notes, screen, form });
      return true;
    } catch (error) {
      const trouble = troubleOf(error);
      if (trouble.kind === "refused") {
        show(root, wayHome(host, trouble.message));
        return false;
      }
      show(root, troubleBanner({ trouble, outbox: link.outbox, isStopped: link.isStopped }), wayHome(host));
      await pause(RETRY_MS);
    }
  }
}

/** @param {HTMLElement} root @param {AnyTable} table */
function draw(root, table) {
  const { link, touch } = table;
  if (!link.state) return show(root, troubleBanner(link), link.trouble && wayHome(table.host));
  withMotion(root, table, () => show(root, frame(table, (table.score ? table.form : table.screen)?.render(table))));
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  markControl(root, table);
  root.classList.toggle("cut-off", link.isCutOff);
  root.classList.toggle("halted", link.isCutOff && table.takes === "none");
  touch.drawn(table.takes, link.isCutOff);
  root.dataset.revision = String(link.state.revision);
  root.dataset.busy = String(link.busy || table.isWaiting || touch.isBusy);
}

/** @param {HTMLElement} root @param {AnyTable} table @param {Event} event */
function afterEvent(root, table, event) {
  const { link, touch } = table;
  // A script's click, such as a drag's, may be followed by another at once. A finger's next begins with a press.
  const isFirstSent =
    event.isTrusted && event.type === "click" && root.dataset.busy === "false" && link.outbox.length === 1;
  if (!isFirstSent || link.trouble) return table.redraw();
  table.redrawWithAnswer();
  root.dataset.busy = "true";
  touch.drawn(table.takes);
}

// No tap is judged by a screen that is behind the one before it.
for (const type of ["pointerdown", "keydown", "click"])
  addEventListener(type, () => current?.table.redrawIfPutOff(), true);
addEventListener("popstate", close);
