// A dialog over a host's page. It is in the document only while it is open.

import { h, onEveryEvent, show } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { Child } from "../table/types" */
/** @typedef {{ redraw(): void, close(): void }} Popup */

// The second tap of a double tap lands on whatever has just opened under the finger.
const DOUBLE_TAP_MS = 400;
const NEAR_PX = 48;
let lastPress = { timeStamp: 0, clientX: 0, clientY: 0 };
let isRepeat = false;
addEventListener(
  "pointerdown",
  (press) => {
    const apart = Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY);
    isRepeat = press.timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS && apart < NEAR_PX;
    lastPress = press;
  },
  true,
);

/** @param {string} title @param {() => Child} describe @param {{ look?: string, style?: string }} options @returns {Popup} */
export function popup(title, describe, { look, style } = {}) {
  const root = Object.assign(document.createElement("div"), { className: "bedside inline popup" });
  const opening = lastPress;
  const close = () => {
    if (!root.isConnected) return;
    root.querySelector("dialog")?.close();
    root.remove();
    for (const leaving of ["popstate", "pagehide"]) removeEventListener(leaving, close);
  };
  /** @param {MouseEvent} event */
  const onclick = ({ target, currentTarget }) => target === currentTarget && close();
  const redraw = () => {
    const top = h(".top", h("h2", title), button(icon("close"), close, { "aria-label": t("Close") }));
    show(
      root,
      h("dialog", { class: look, style, "aria-label": title, onclose: close, onclick }, top, h(".body", describe())),
    );
  };
  root.addEventListener(
    "click",
    (tap) => {
      if (!(tap.detail && isRepeat && lastPress.timeStamp - opening.timeStamp < DOUBLE_TAP_MS)) return;
      tap.preventDefault();
      tap.stopPropagation();
    },
    true,
  );
  for (const leaving of ["popstate", "pagehide"]) addEventListener(leaving, close);
  onEveryEvent(root, redraw);
  document.body.append(root);
  redraw();
  root.querySelector("dialog")?.showModal();
  return { redraw, close };
}
