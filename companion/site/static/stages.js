// What the start page says until the table can be used, or when it can't.

import { h } from "../../table/static/table/dom.js";
import { button } from "../../table/static/table/widgets.js";
import { t } from "../../table/static/table/words.js";

/** @import { Child } from "../../table/static/table/types" */
/** @import { Fault, Stage } from "./types" */

/** @param {Fault} fault */
export const faultSentence = (fault) =>
  fault === "full"
    ? t("This device's storage is full, so nothing can be saved. Free some space: no saved game is lost.")
    : t("This device isn't letting Bedside use its storage just now. No saved game is lost.");

/** @param {Stage} stage */
export const isHopeful = ({ is }) => is === "fetching" || is === "starting" || is === "ready";

/** @param {Stage} stage */
function sentence(stage) {
  switch (stage.is) {
    case "fetching":
      return t("Putting Bedside on this device. After this it needs no network.");
    case "elsewhere":
    case "shared":
      return t("Bedside is open in another tab or window. Close that one, and this one goes on.");
    case "forgetful":
      return t(
        "This window can't keep games. If it is a private one, open Bedside in an ordinary window. If not, use another browser.",
      );
    case "full":
    case "closed":
      return faultSentence(stage.is);
    case "insecure":
      return t("A browser keeps games only for a secure site. Open this page by an address that starts with https://.");
    case "unfetched":
      return t("Bedside couldn't be put on this device. Check the connection, and that 30 MB of storage are free.");
    case "refused":
      return t("Bedside couldn't start: {cause}", { cause: stage.why[document.documentElement.lang] });
    case "broken":
      return t("Bedside couldn't start: {cause}", { cause: stage.why });
    default:
      return t("Starting…");
  }
}

/** A home-screen app has no reload button, so each of these has its own. @param {Stage} stage @param {Child} waysOut */
export function stageBanner(stage, waysOut) {
  if (stage.is === "ready") return null;
  const again = button(t("Try again"), () => location.reload());
  if (isHopeful(stage)) {
    const progress = stage.is === "fetching" && h("progress", { value: stage.share });
    return h(".stage", h("label.grow", sentence(stage), progress), h(".late", again));
  }
  return h(
    ".banner.trouble.stopped",
    { role: "alert" },
    h("span.grow", sentence(stage)),
    h(".row", waysOut, stage.is !== "elsewhere" && again),
  );
}
