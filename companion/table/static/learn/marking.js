// The lesson's mark. Whatever has been tapped, exactly one control has it, is in view, and leads on.

import { isLesson } from "./guidance.js";

/** @import { AnyTable } from "../table/types" */

// What the words may point to, besides the control.
const SUBJECTS = { line: ".stage .queue", lab: '[data-stack="lab"]' };

/** To be called after each drawing, so that no control has to know of the lesson. @param {HTMLElement} root @param {AnyTable} table */
export function markControl(root, table) {
  const { guidance } = table.state;
  if (!guidance || !isLesson(table)) return;
  const control = nextControl(root, table);
  for (const old of root.querySelectorAll("[data-marked]")) if (old !== control) old.removeAttribute("data-marked");
  if (!control) return;
  control.setAttribute("data-marked", "");
  if (guidance.about) bringIntoView(root.querySelector(SUBJECTS[guidance.about]));
  bringIntoView(control);
  placePointer();
  const notices = root.querySelector(".notices");
  notices?.removeAttribute("data-low");
  if (notices && control.getBoundingClientRect().top < notices.getBoundingClientRect().bottom)
    notices.setAttribute("data-low", "");
}

/** The arrow stands over the marked control, if that is on the table. */
function placePointer() {
  const pointer = document.querySelector(".guidance .pointer");
  const box = pointer && document.querySelector("main [data-marked]")?.getBoundingClientRect();
  pointer?.setAttribute("style", box ? `left: ${box.left + box.width / 2}px; top: ${box.top}px` : "display: none");
}
addEventListener("scroll", placePointer, { capture: true, passive: true });
addEventListener("resize", placePointer);
document.fonts.addEventListener("loadingdone", placePointer);

/** @param {Element | null} element */
const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest", inline: "nearest" });

/** @param {HTMLElement} root @param {AnyTable} table */
function nextControl(root, table) {
  const { guidance } = table.state;
  const dialog = root.querySelector("dialog");
  const isLearners = guidance?.steps && !guidance.isWatched && guidance.backTo === null && !table.past;
  const wanted = (isLearners && table.screen?.controlsFor?.(table, guidance)) || [];
  const shown = wanted
    .flatMap((selector) => [...(dialog ?? root).querySelectorAll(selector)])
    .find((one) => one.getClientRects().length > 0);
  if (shown) return shown;
  if (dialog) return dialog.querySelector(".top > button:last-child");
  return root.querySelector(table.past ? ".banner.past > button:last-child" : ".guidance .onward");
}
