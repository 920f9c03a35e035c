// What the start page says until the table can be used, or when it can't.

import { h } from "../../table/static/table/dom.js";
import { button } from "../../table/static/table/widgets.js";
import { t } from "../../table/static/table/words.js";
import { fullSentence } from "./host.js";

/** @import { Stage } from "./types" */

/** @param {Stage} stage */
export const isHopeful = ({ is }) => is === "fetching" || is === "starting" || is === "ready";

/** @param {Stage} stage */
function sentence(stage) {
  switch (stage.is) {
    case "fetching":
      return t("Putting Bedside on this device. After this it needs no network.");
    case "elsewhere":
      return t("Bedside is open in another tab or window. Close that one, and this one goes on.");
    case "forgetful":
      return t(
        "This window can't keep games. If it is a private one, open Bedside in an ordinary window. If not, use another browser.",
      );
    case "full":
      return fullSentence();
    case "insecure":
      return t("A browser keeps games only for a secure site. Open this page by an address that starts with https://.");
    case "unfetched":
      return t("Bedside couldn't be put on this device. Check the connection, and that 30 MB of storage are free.");
    case "broken":
      return t("Bedside couldn't start: {cause}", { cause: stage.why });
    default:
      return t("Starting…");
  }
}

/** @param {Stage} stage */
export function stageBanner(stage) {
  if (stage.is === "ready") return null;
  if (isHopeful(stage))
    return h(
      "label.stage",
      sentence(stage),
      h("progress", { key: stage.is, ...(stage.is === "fetching" && { value: stage.share }) }),
    );
  const again = stage.is !== "elsewhere" && button(t("Try again"), () => location.reload());
  return h(".banner.trouble.stopped", { role: "alert" }, h("span.grow", sentence(stage)), again);
}
