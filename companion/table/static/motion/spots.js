// Where things are on the screen.

/** @import { Drawn, Place, Slot, Where } from "./types" */
/**
 * The middle of something, its top and its shorter side. It `isPiece` if it is the piece itself, and doesn't merely stand for its place.
 * @typedef {{ x: number, y: number, top: number, size: number, element: Element, isPiece?: boolean }} Spot
 */

// What stands for a place may be a whole card, and a piece there is no larger than this, in rem.
const LARGEST_STAND_IN = 2.2;

/** In px. It grows with the screen. */
export const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);

/** @param {number} n @param {number} least @param {number} most */
export const within = (n, least, most) => Math.max(least, Math.min(n, most));

/** What has scrolled out of the window is taken to be at its edge. @param {Element[]} elements @returns {Spot | undefined} */
function spotOf(elements) {
  const boxes = elements.map((element) => element.getBoundingClientRect()).filter(({ width }) => width > 0);
  if (!boxes.length) return;
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return {
    x: within((left + right) / 2, 0, innerWidth),
    y: within((top + bottom) / 2, 0, innerHeight),
    top,
    size: Math.min(right - left, bottom - top),
    element: elements[0],
  };
}

/** Of all that a selector matches or, with `index`, of that one. @param {Element} root @param {Where} where @param {number} [index] */
export function find(root, where = [], index = undefined) {
  for (const selector of where) {
    const all = [...root.querySelectorAll(selector)];
    const spot = spotOf(index === undefined ? all : all.slice(index, index + 1));
    if (spot) return spot;
  }
}

/** @param {Element} root @param {Drawn | undefined} drawn @param {string} kind @returns {Spot | undefined} */
function findPiece(root, drawn, kind, index = 0) {
  const own = find(root, drawn?.each, index);
  if (own) return { ...own, isPiece: true };
  const near = find(root, drawn?.near?.(kind), 0);
  return near && { ...near, size: Math.min(near.size, LARGEST_STAND_IN * rem()) };
}

/**
 * One end of a journey, while the view with these places is on the page. With no slot, it lies beyond the other end's place.
 * @param {Element} root @param {Place[]} places @param {string} kind @param {Slot} [slot] @param {Slot} [other]
 */
export const findEnd = (root, places, kind, slot, other) =>
  slot
    ? findPiece(root, slot.place, kind, slot.index)
    : findPiece(root, places.find(({ name }) => name === other?.place.name)?.beyond, kind);
