// What is drawn over the table. It takes no taps, and animates only transforms and opacity, which need no repaint.

import { h, show } from "../table/dom.js";
import { rem, within } from "./spots.js";
import { FLIGHT_MS } from "./timetable.js";

/** @import { Child } from "../table/types" */
/** @import { Spot } from "./spots.js" */
/** @import { Timed } from "./types" */

const RING_MS = 900;
// In the air a piece is at least this large, in rem, so that it is seen between two small places.
const ALOFT = 2.6;
const CLEAR_OF_SMALL = 5.5;
const ARC_POINTS = 10;

/** As artwork, redrawing leaves what is in it alone. */
export const motionLayer = () => h(".motion-layer", { key: "motion", "aria-hidden": true, artwork: "" });

/** @param {Element} layer @param {string} kind @param {Child} content @param {number} [size] */
function add(layer, kind, content, size) {
  const element = Object.assign(document.createElement("div"), { className: kind });
  if (size) element.style.cssText = `width:${size}px;height:${size}px;margin:${-size / 2}px`;
  show(element, content);
  return layer.appendChild(element);
}

/** The element leaves the page afterwards. @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function run(element, frames, timing, done = () => {}) {
  const animation = element.animate(frames, { fill: "both", ...timing });
  animation.onfinish = animation.oncancel = () => {
    element.remove();
    done();
  };
}

/** @param {{ x: number, y: number }} point */
const at = ({ x, y }, scale = 1, turn = 0) => `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}deg)`;

/** The piece on the table stays out of sight, but can be tapped, until the returned function is called. @param {Spot} spot */
function awaiting({ element, isPiece }) {
  if (isPiece) element.setAttribute("data-in-flight", "");
  return () => element.removeAttribute("data-in-flight");
}

/** A later view may draw another piece with the same element. @param {Element} root */
export function showAwaited(root) {
  for (const element of root.querySelectorAll("[data-in-flight]")) element.removeAttribute("data-in-flight");
}

/** A piece is lifted, carried in an arc and put down. @param {Element} layer @param {Child} picture @param {Spot} from @param {Spot} to @param {number} delay */
export function fly(layer, picture, from, to, delay) {
  const size = Math.max(ALOFT * rem(), 1.12 * Math.max(from.size, to.size));
  const rise = Math.min(Math.hypot(to.x - from.x, to.y - from.y) / 5, from.y, to.y);
  const frames = Array.from({ length: ARC_POINTS + 1 }, (_, index) => {
    const part = index / ARC_POINTS;
    const height = 4 * part * (1 - part);
    const between = (/** @type {"x" | "y" | "size"} */ name) => from[name] + (to[name] - from[name]) * part;
    const point = { x: between("x"), y: between("y") - rise * height };
    const scale = (between("size") * (1 - height)) / size + height;
    return { transform: at(point, scale, Math.sign(to.x - from.x) * 14 * height) };
  });
  const ghost = add(layer, "in-flight", picture, size);
  // Only a piece that has been taken off the table waits its turn in sight.
  if (!from.isPiece && delay) ghost.animate({ opacity: [0, 0] }, delay);
  run(ghost, frames, { duration: FLIGHT_MS, delay, easing: "cubic-bezier(0.4, 0, 0.3, 1)" }, awaiting(to));
}

/** A piece moves along the table. @param {Element} layer @param {Child} picture @param {Spot} from @param {Spot} to @param {number} delay */
export function slide(layer, picture, from, to, delay) {
  const frames = [{ transform: at(from, from.size / to.size) }, { transform: at(to) }];
  const timing = { duration: FLIGHT_MS * 0.7, delay, easing: "ease-in-out" };
  run(add(layer, "sliding", picture, to.size), frames, timing, awaiting(to));
}

/** A piece from nowhere on the screen drops into its place. @param {Element} layer @param {Child} picture @param {Spot} to @param {number} delay */
export function drop(layer, picture, to, delay) {
  const frames = [
    { transform: at({ x: to.x, y: to.y - to.size }, 1.7, -50), opacity: 0 },
    { transform: at(to, 0.94, 4), opacity: 1, offset: 0.75 },
    { transform: at(to), opacity: 1 },
  ];
  run(
    add(layer, "in-flight", picture, to.size),
    frames,
    { duration: FLIGHT_MS, delay, easing: "ease-in" },
    awaiting(to),
  );
}

/** A piece is lifted away. @param {Element} layer @param {Child} picture @param {Spot} from @param {number} delay */
export function lift(layer, picture, from, delay) {
  const frames = [
    { transform: at(from) },
    { transform: at({ x: from.x, y: from.y - from.size }, 1.4, 12), opacity: 0 },
  ];
  run(add(layer, "in-flight", picture, from.size), frames, { duration: FLIGHT_MS, delay, easing: "ease-out" });
}

/** Two rings spread from a spot. @param {Element} layer @param {Timed} happening @param {Spot} spot */
export function ripple(layer, { isBad, delay }, spot) {
  const frames = [
    { transform: at(spot, 0.1), opacity: 0 },
    { opacity: 1, offset: 0.1 },
    { opacity: 0.9, offset: 0.7 },
    { transform: at(spot), opacity: 0 },
  ];
  const size = Math.max(1.3 * spot.size, 8 * rem());
  for (const later of [0, RING_MS / 4]) {
    const timing = { duration: RING_MS, delay: delay + later, easing: "ease-out" };
    run(add(layer, isBad ? "ripple bad" : "ripple", "", size), frames, timing);
  }
}

/** Shows an element for a while, wholly in the window. @param {HTMLElement} element @param {number} x @param {number} top @param {KeyframeAnimationOptions} timing */
function showAt(element, x, top, timing) {
  const { offsetWidth: width, offsetHeight: height } = element;
  element.style.left = `${within(x - width / 2, 4, innerWidth - width - 4)}px`;
  element.style.top = `${within(top, 4, innerHeight - height - 4)}px`;
  run(
    element,
    [0, 0.08, 0.88, 1].map((offset) => ({ offset, opacity: offset % 1 ? 1 : 0 })),
    timing,
  );
}

/**
 * A few words above a spot. They only fade, so reduced motion keeps them.
 * @param {Element} layer @param {Timed} happening @param {Spot} spot
 */
export function caption(layer, { caption: text, isBad, delay, duration }, spot) {
  const element = add(layer, isBad ? "motion-caption bad" : "motion-caption", "");
  element.dataset.text = text;
  // Over a small spot, it leaves room to see what flies out.
  const clearance = spot.size < ALOFT * rem() ? CLEAR_OF_SMALL * rem() : 0;
  showAt(element, spot.x, spot.top - clearance - element.offsetHeight, { delay, duration });
}

/** A card next to a spot, on the side that has room. @param {Element} layer @param {Child} picture @param {Spot} spot @param {number} duration */
export function closeUp(layer, picture, spot, duration) {
  layer.querySelector(".close-up")?.remove();
  const card = add(layer, "close-up", picture);
  const { left, right, top, bottom } = spot.element.getBoundingClientRect();
  const beside = spot.x < innerWidth / 2 ? right + card.offsetWidth / 2 + 4 : left - card.offsetWidth / 2 - 4;
  const isWide = innerWidth > innerHeight;
  showAt(card, isWide ? beside : spot.x, isWide ? top : bottom, { duration });
}
