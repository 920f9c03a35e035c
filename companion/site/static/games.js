// The page of finished games, with export and import.

import { filePicker } from "../../table/static/form/file.js";
import { place } from "../../table/static/form/page.js";
import { call, troubleOf } from "../../table/static/table/calls.js";
import { h } from "../../table/static/table/dom.js";
import { t } from "../../table/static/table/words.js";

/** @import { Listed, Report, Shelf } from "#views/table" */
/** @import { Host } from "../../table/static/table/types" */

const LARGEST_IMPORT = 50e6;

/** @param {Host} host @param {string} lang */
export const exportLink = (host, lang) =>
  h("a.button", { href: host.fileAddress({ name: "export", query: { lang } }) }, t("Export all games"));

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openGames(parent, host, { lang }) {
  const query = { lang };
  /** @type {Shelf | null} */
  let shelf = null;
  /** @type {string[]} */
  let report = [];
  let isImporting = false;
  const isLasting = await navigator.storage?.persisted?.();

  const list = async () => {
    shelf = await call(host, { name: "list", query });
    redraw?.();
  };
  /** @param {unknown[]} body */
  const take = async (body) => {
    [isImporting, report] = [true, [t("Importing…")]];
    report = await call(host, { name: "import", query, body }).then(
      (/** @type {Report} */ { lines }) => lines,
      (error) => [troubleOf(error).sentence],
    );
    isImporting = false;
    await list();
  };
  /** @param {Listed} game */
  const row = ({ id, title, players, when }) =>
    h(
      "a.button.played",
      { key: id, href: host.pageAddress("table", { game: id }) },
      h("b.clip.grow", players.join(", ")),
      h("span.faint", `${title} · ${new Date(when).toLocaleDateString(lang, { dateStyle: "medium" })}`),
    );
  const describe = () => {
    const field = { key: "import", label: t("Import games"), largest: LARGEST_IMPORT, accept: "", several: true };
    const content = h(
      ".form",
      h("h3", t("Keep your games safe")),
      h(
        "p",
        t("Your games are on this device only."),
        " ",
        isLasting
          ? t("The browser has promised to keep them, unless you clear its data.")
          : t(
              "The browser may clear them: Safari does after a week unused, and a private window when it closes. Add Bedside to the home screen, and export now and then.",
            ),
        " ",
        t("The app on a computer imports the same file."),
      ),
      h(".group.row", exportLink(host, lang), filePicker(field, { names: [], take, redraw: () => redraw?.() })),
      h(
        ".stack",
        { role: "status" },
        report.map((line) => h("p.note.success", line)),
      ),
      h("h3", t("Finished games")),
      shelf &&
        (shelf.finished.length ? h(".stack", shelf.finished.map(row)) : h("p.faint", t("There are no games yet."))),
    );
    return { content, busy: !shelf || isImporting };
  };
  const redraw = await place(parent, host, lang, describe);
  redraw?.();
  await list();
}
