// Opens a game over the whole window, and keeps it drawn.

import { h, onEveryEvent, patch } from "./dom.js";
import { frame, troubleBanner } from "./frame.js";
import { Table } from "./table.js";
import { setWords, t } from "./words.js";

let current = null;

/** Streamlit calls this again whenever it reconnects, which must not disturb a game. */
export async function open(id, lang) {
  if (current?.table.id === id) return;
  close();
  const root = Object.assign(document.createElement("div"), { className: "bedside", lang });
  const table = new Table(id, lang, () => draw(root, table));
  current = { root, table, styles: [] };
  // Streamlit's own "connection lost" dialog would otherwise make everything else inert.
  root.dataset.reactAriaTopLayer = "true";
  await addStyle("table/table.css");
  document.body.append(root);
  if (!(await load(root, table))) return;
  onEveryEvent(() => table.redraw());
  table.link.follow();
  stayAwake(table);
}

function close() {
  if (!current) return;
  current.table.link.closed = true;
  for (const element of [current.root, ...current.styles]) element.remove();
  current = null;
}

function addStyle(path) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: `/bedside/static/${path}` });
  current.styles.push(link);
  document.head.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

async function load(root, table) {
  while (!table.link.closed) {
    try {
      const { words, folder, ...about } = await table.link.call("fixed");
      setWords(words);
      const [screen, form] = await Promise.all([
        folder && import(`../${folder}/table.js`),
        about.scored && import("../score/form.js"),
        folder && addStyle(`${folder}/table.css`),
        about.scored && addStyle("score/form.css"),
      ]);
      Object.assign(table, about, { screen, form });
      return true;
    } catch (trouble) {
      if (!trouble.kind) throw trouble;
      if (trouble.kind === "refused") {
        patch(root, [h("main.lost", h("p", trouble.message), h("a.button", { href: "/" }, t("Home")))]);
        return false;
      }
      patch(root, [troubleBanner({ trouble, outbox: table.link.outbox })]);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

function draw(root, table) {
  if (!table.state) return patch(root, [troubleBanner(table.link)]);
  const content = (table.score ? table.form : table.screen).render(table);
  patch(root, frame(table, content));
  const dialog = root.querySelector("dialog");
  if (dialog && !dialog.open) dialog.showModal();
  root.dataset.revision = table.link.state.revision;
  root.dataset.busy = table.link.busy || table.asking > 0;
  if (!table.link.outbox.length) for (const tapped of root.querySelectorAll("[data-sent]")) delete tapped.dataset.sent;
}

async function stayAwake(table) {
  table.awake = await navigator.wakeLock?.request("screen").catch(() => null);
}

// Until the server confirms a move, the button that made it shows that it was heard.
document.addEventListener("click", (event) => {
  const tapped = event.target.closest?.(".bedside button");
  if (tapped && current.table.link.outbox.length) tapped.dataset.sent = "";
});
document.addEventListener("visibilitychange", () => {
  if (current?.table.state && !document.hidden) stayAwake(current.table);
});
addEventListener("popstate", close);
