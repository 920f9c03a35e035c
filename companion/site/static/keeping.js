// What the tablet edition says about keeping its games, which are on this device only.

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
