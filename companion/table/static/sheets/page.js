// The Score page: the form that starts a count and, folded away under it, the way in for spreadsheets.

import { openStart } from "../form/start.js";
import { Asker } from "../history/asker.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { openImport } from "../transfer/transfer.js";

/** @import { EmptySheets } from "#views/table" */
/** @import { Child, Host } from "../table/types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openScore(parent, host, { lang }) {
  // A host may call this again, which must not disturb what is being typed.
  if (parent.querySelector(".bedside")?.getAttribute("lang") === lang) return;
  const [form, sheets] = [document.createElement("div"), document.createElement("div")];
  parent.replaceChildren(form, sheets);
  /** @type {Asker<EmptySheets[]>} */
  const empty = new Asker(sheets, host, lang, () => ({ name: "blank-sheets" }));
  let isUnfolded = false;

  const flip = () => {
    isUnfolded = !isUnfolded;
    if (isUnfolded) empty.load().then(() => sheets.scrollIntoView({ block: "nearest" }));
  };
  /** A sheet that is being looked at has the page to itself. @param {Child} upload @param {boolean} isChosen */
  const frame = (upload, isChosen) => {
    form.hidden = isChosen;
    if (isChosen) return upload;
    const label = [h("span.arrow", { "aria-hidden": true }, "▸"), t("Scores in a spreadsheet")];
    return h(
      ".group.fold.spreadsheets",
      button(label, flip, { "aria-expanded": isUnfolded }),
      isUnfolded && h(".stack", h(".ways", upload, empty.view && emptySheets(empty.view, host, lang))),
    );
  };

  // The later place settles which style sheets stay, so it must be the upload.
  await openStart(form, host, { form: "score-only", lang });
  if (sheets.isConnected) empty.redraw = await openImport(sheets, host, { lang, frame });
}

/** @param {EmptySheets[]} games @param {Host} host @param {string} lang */
function emptySheets(games, host, lang) {
  /** @param {EmptySheets} sheets */
  const row = ({ game, title, endings }) =>
    h(
      ".row",
      h("span.grow", title),
      endings.map((ending) => {
        const href = host.fileAddress({ name: "blank-sheet", query: { lang, file: `${game}.${ending}` } });
        const format = ending.toUpperCase();
        return h("a.button", { href, download: "", "aria-label": `${title}: ${format}` }, format);
      }),
    );
  return h("section.empty-sheets", h("p.faint", t("An empty sheet, to fill in with a spreadsheet")), games.map(row));
}
