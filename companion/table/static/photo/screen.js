// A review on the screen: the camera at first, and then the photo with its tools beside it.

import { sprites } from "../quarantine/board/art.js";
import { h } from "../table/dom.js";
import { button, choice } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { camera } from "./camera.js";
import { mending } from "./mending.js";
import { overlay } from "./overlay.js";
import { drawingTable } from "./review.js";

/** @import { AnyTable, Child } from "../table/types" */
/** @import { Review } from "./review.js" */
/** @import { Use } from "./types" */

/** A file input, since a page on plain HTTP may not open the camera itself. @param {Review} review @param {string} label @param {boolean} isCamera */
function picker(review, label, isCamera) {
  return h(
    "label.button",
    { class: { camera: isCamera } },
    isCamera && camera(),
    label,
    h("input", {
      type: "file",
      accept: isCamera ? "image/*" : "image/*,.heic,.heif",
      capture: isCamera && "environment",
      onchange: ({ target }) => {
        const [file] = target.files ?? [];
        if (file) review.read(file);
        target.value = "";
      },
      // Or leaving the camera would close the dialog around it.
      oncancel: (/** @type {Event} */ event) => event.stopPropagation(),
    }),
  );
}

/** @param {Review} review @param {Child} heading */
function beginning(review, heading) {
  const { kit, trouble, isReading } = review;
  if (isReading || (review.shot && review.calls > 0))
    return h(".photo-start", { key: "reading" }, h("h3", { role: "status" }, t("Reading the photo…")));
  /** @type {[string, string][]} */
  const sets = (kit?.sets ?? []).map((name) => [name, name]);
  return h(
    ".photo-start",
    { key: "start" },
    h("h3", heading),
    h("p", t("Stand over the hospital, with all of it in the frame and some table on every side.")),
    trouble && h("p.fault", { role: "alert" }, trouble),
    h(".row", picker(review, t("Take a photo"), true), picker(review, t("Choose a file"), false)),
    sets.length > 0 &&
      choice(t("Tile set"), [["", t("Standard tiles")], ...sets], review.set, (set) => review.useSet(set)),
    h("p.faint", t("Only tiles printed by Bedside can be read. The photo isn't kept.")),
  );
}

/** @param {Review} review @param {Child} heading @param {() => Use} use Called once there are tiles. */
export function reviewScreen(review, heading, use) {
  const { shot, kit, picked } = review;
  review.keep(true);
  if (!shot || !kit) return beginning(review, heading);
  const [table, extra, doubts] = [drawingTable(kit), use(), review.doubts.length];
  return h(
    ".photo-review",
    { key: "review" },
    sprites(table),
    h(".photo", overlay(review, shot, table, extra)),
    h(
      ".stack.beside",
      h(
        "p",
        { role: "status", class: { doubt: doubts } },
        doubts
          ? tn("{n} place needs a look. It is marked ?.", "{n} places need a look. They are marked ?.", doubts)
          : t("Tap any tile that is wrong."),
      ),
      review.trouble &&
        h(
          ".row.fault",
          { role: "alert" },
          h("span.grow", review.trouble),
          button(t("Try again"), () => review.askAgain()),
        ),
      picked && mending(review, shot, table, picked, !extra.hidesPatients),
      h(".stack.findings", { key: "findings" }, extra.findings),
    ),
    h(
      ".row.ways-on",
      picker(review, t("Take another"), true),
      button(t("Discard"), () => review.clear()),
      h("a.button", { href: shot.url, download: "hospital.jpg" }, t("Save the photo")),
      extra.accept,
    ),
  );
}

/**
 * It waits for the answer about the tiles as they now are.
 * @param {Review} review @param {string} label @param {() => unknown} run @param {{ primary?: boolean, isBarred?: boolean }} [options]
 */
export const acceptButton = (review, label, run, { primary = true, isBarred = false } = {}) =>
  button(label, run, { primary, class: "accept", disabled: isBarred || !review.isAnswered });

/** Closing the dialog keeps the photo for when it is opened again. @param {AnyTable} table @param {Review} review @param {string} title @param {() => Child} body */
export const openDialog = (table, review, title, body) =>
  table.open(title, body, { lasting: true, whole: true, closed: () => review.keep(false) });
