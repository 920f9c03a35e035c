// What the tablet edition says about keeping its games, which are on this device only.

import { filePicker } from "../../table/static/form/file.js";
import { place } from "../../table/static/form/page.js";
import { call, troubleOf } from "../../table/static/table/calls.js";
import { h } from "../../table/static/table/dom.js";
import { t } from "../../table/static/table/words.js";

/** @import { Host } from "../../table/static/table/types" */

/** @param {Host} host @param {string} lang */
export const exportLink = (host, lang) =>
  h("a.button", { href: host.fileAddress({ name: "export", query: { lang } }) }, t("Export all games"));

/** `isLasting` is whether the browser has promised to keep the games. @param {boolean} isLasting */
export const keepingAdvice = (isLasting) =>
  h(
    "p.keeping",
    t("Your games are on this device only."),
    " ",
    isLasting
      ? t("The browser has promised to keep them, unless you clear its data.")
      : t(
          "The browser may clear them: Safari does after a week unused, and a private window when it closes. Add Bedside to the home screen, and export now and then.",
        ),
    " ",
    t("The app on a computer imports the same file."),
  );

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openFiles(parent, host, { lang }) {
  let report = "";
  /** @param {unknown[]} body */
  const take = async (body) => {
    report = await call(host, { name: "import", query: { lang }, body }).then(
      ({ lines }) => lines.join(" "),
      (error) => troubleOf(error).sentence,
    );
    redraw?.();
  };
  const field = { key: "import", label: t("Import games"), largest: 50e6, accept: "", several: true };
  const picker = () => filePicker(field, { names: [], take, redraw: () => redraw?.() });
  const content = () =>
    h(".form", h(".group.row", exportLink(host, lang), picker()), h("p", { role: "status" }, report));
  const redraw = await place(parent, host, lang, () => ({ content: content(), busy: false }));
  redraw?.();
}
