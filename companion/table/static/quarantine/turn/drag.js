// A drag is two taps: one where it begins and one where it ends. Both are clicks, so `touch.js` judges them.
//
// A control with `data-drag="patient"`, `"grey"` or `"tile"` can be dragged.

import { carriedByHand } from "../../motion/motion.js";
import { h } from "../../table/dom.js";

const START_PX = 12;
const TARGETS = { patient: ".seat, .stage", grey: ".floor .room", tile: ".floor .target" };

/** @type {{ source: HTMLElement, pointer: number, x: number, y: number, picture?: HTMLElement } | null} */
let drag = null;

/** The players' cards that a patient was let go on. A mere tap on a card only looks. @type {WeakSet<EventTarget>} */
const droppedOn = new WeakSet();

/** Whether this tap ends a drag. It says so only once. @param {Event} event */
export const isDrop = ({ currentTarget }) => currentTarget !== null && droppedOn.delete(currentTarget);

/** Safari ends a touch whose element has left the page, so what is dragged must stay. */
export const isDragging = () => Boolean(drag?.picture);

/** Holds the picture under the finger. As artwork, redrawing leaves it alone. */
export const dragLayer = () => h(".drag-layer", { key: "drag", artwork: "" });

/** @param {Element | null | undefined} control */
const tap = (control) => control?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
/** @param {HTMLElement} source */
const kindOf = (source) => /** @type {keyof typeof TARGETS} */ (source.dataset.drag);

/** @param {PointerEvent} event */
function press({ target, isPrimary, button, pointerId: pointer, clientX: x, clientY: y }) {
  if (!isPrimary) return;
  drop();
  const card = target instanceof Element && target.closest(".seat");
  if (card) droppedOn.delete(card);
  const source = button === 0 && target instanceof Element && target.closest("[data-drag]");
  if (!(source instanceof HTMLElement)) return;
  drag = { source, pointer, x, y };
  source.addEventListener("touchmove", noFling, { passive: false });
}

/** Chrome takes a quick drag for a fling, and then spends the next tap on stopping it. @param {TouchEvent} event */
function noFling(event) {
  if (isDragging()) event.preventDefault();
}

/** @param {PointerEvent} event */
function move({ pointerId, clientX: x, clientY: y }) {
  if (drag?.pointer !== pointerId) return;
  const { source } = drag;
  if (!drag.picture) {
    const root = source.closest(".bedside");
    if (!root || Math.hypot(x - drag.x, y - drag.y) < START_PX) return;
    drag.picture = document.createElement("div");
    drag.picture.append(source.querySelector("svg")?.cloneNode(true) ?? "");
    // The browser's own click, if it makes one, then goes to no control.
    root.setPointerCapture(pointerId);
    root.setAttribute("data-dragging", kindOf(source));
    root.querySelector(".drag-layer")?.append(drag.picture);
    // Tapping a patient is a move already, so that waits until they are let go.
    if (kindOf(source) !== "patient") tap(source);
  }
  drag.picture.style.translate = `${x}px ${y}px`;
}

/** @param {PointerEvent} event */
function release({ pointerId, clientX: x, clientY: y }) {
  if (drag?.pointer !== pointerId) return;
  const { source, picture } = drag;
  drop();
  if (!picture) return;
  const under = (/** @type {string} */ selector) => document.elementFromPoint(x, y)?.closest(selector);
  const target = under(TARGETS[kindOf(source)]);
  if (target) carriedByHand();
  if (kindOf(source) !== "patient") {
    tap(target);
    return;
  }
  // A finger that only slid on the button has tapped it.
  if (target || under("[data-drag]") === source) tap(source);
  if (!target) return;
  const place = target.matches(".stage")
    ? (under(".room.lit") ?? document.querySelector(".seat[aria-pressed=true]"))
    : target;
  if (place?.matches(".seat")) droppedOn.add(place);
  tap(place);
}

function drop() {
  drag?.picture?.remove();
  document.querySelector("[data-dragging]")?.removeAttribute("data-dragging");
  drag = null;
}

addEventListener("pointerdown", press);
addEventListener("pointermove", move);
addEventListener("pointerup", release);
addEventListener("pointercancel", drop);
