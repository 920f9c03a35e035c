// A button looks pressed from the moment that a finger is on it.
//
// With `:active` alone, a quick tap is shown only as the finger lifts, and that frame holds the tap up.

// The click follows the lifting, unless the finger has slid off.
const CLICK_MS = 150;

/** @type {Element | null} */
let pressed = null;
/** @type {number | undefined} */
let lapse;

function release() {
  clearTimeout(lapse);
  pressed?.removeAttribute("data-pressed");
  pressed = null;
}

/** @param {PointerEvent} event */
function press({ target }) {
  release();
  pressed = target instanceof Element ? target.closest("button:enabled") : null;
  pressed?.setAttribute("data-pressed", "");
}

function lift() {
  clearTimeout(lapse);
  lapse = setTimeout(release, CLICK_MS);
}

/** @param {HTMLElement} root */
export function showPresses(root) {
  root.addEventListener("pointerdown", press, true);
  root.addEventListener("pointerup", lift, true);
  for (const type of ["click", "pointercancel"]) root.addEventListener(type, release, true);
}
