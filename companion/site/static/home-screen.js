// Leading people on an iPad or iPhone to the home screen, which is the only place where Safari keeps games.

import { h } from "../../table/static/table/dom.js";
import { button } from "../../table/static/table/widgets.js";
import { t, tn } from "../../table/static/table/words.js";

/** @import { Child } from "../../table/static/table/types" */

const shareSign = () =>
  h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: "M12 15V3M8 6.5 12 3l4 3.5M8 10H5v11h14V10h-3" }),
  );

/** `games` is how many this tab has. @param {number} games @param {Child} exporting @param {() => void} stay */
export function homeScreenSteps(games, exporting, stay) {
  /** @param {Child[]} parts */
  const step = (...parts) => h("li", h(".row", parts));
  return h(
    "section.card.stack.steps",
    h("h1", games ? t("Move your games to the Home Screen") : t("First put Bedside on the Home Screen")),
    h(
      "p",
      t("In a browser tab, this device clears your games after a week unused. On the Home Screen it keeps them."),
      " ",
      games > 0 &&
        tn(
          "Bedside starts empty there, so take your {n} game along.",
          "Bedside starts empty there, so take your {n} games along.",
          games,
        ),
    ),
    h(
      "ol",
      games > 0 && step(h("span", t("Export your games, and choose Save to Files.")), exporting),
      step(h("span", t("Tap the browser's Share button, then Add to Home Screen.")), shareSign()),
      step(t("Open Bedside from the Home Screen, while you are still online.")),
      games > 0 && step(t("There, tap Import games, and choose the file.")),
    ),
    h(".row", button(t("Go on in this tab"), stay)),
  );
}
