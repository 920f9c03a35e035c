// Which taps count. Every control passes through these two rules, so no game has a guard of its own.
//
// 1. A quick second tap on a control that wasn't under the finger when the first began is no move.
// 2. While an earlier tap is unanswered, the screen is old. A tap then waits for the fresh one, and counts if
//    its control is still there. A control inside `data-ahead` means the same on any screen, and works at once.
//
// A control is its element, its name and the turn. Give it, or what holds it, a `key` where those stay the same
// but it comes to mean something else, such as the next player's choice.

const CONTROLS = "button, a, summary, dialog, [role=button]";
const QUICK_MS = 400;
// How far a double tap strays, and how far beside a control a browser still takes a tap for it.
const NEAR_PX = 48;
const SLACK_PX = 12;

/**
 * @typedef {{ name: string, state: string }} Look
 * @typedef {{ began: number, x: number, y: number, near: Map<Element, Look & { box: DOMRect }> }} Press
 * @typedef {object} Screen
 * @property {() => number | undefined} turn
 * @property {(names: string[]) => void} dropped
 * @property {() => void} cutOff A tap needs a fresh screen, and none can be had.
 */

/** @param {Element} control */
export const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent ?? "";
/** @param {Element} control */
const isAhead = (control) => control.closest("[data-ahead]") !== null || control.localName === "dialog";
/** @param {DOMRect} box @param {{ x: number, y: number }} point @param {number} px */
const isWithin = (box, { x, y }, px) =>
  x > box.left - px && x < box.right + px && y > box.top - px && y < box.bottom + px;

export class Touch {
  /** The name of the control that was last tapped. */
  name = "";
  /** @type {Press[]} */
  #presses = [];
  /** @type {{ control: Element, look: Look, name: string, isRepeat: boolean }[]} */
  #held = [];
  /** @type {"fresh" | "old" | "cut off"} */
  #screen = "fresh";
  #releasing = false;

  /** @param {HTMLElement} root @param {Screen} table */
  constructor(root, table) {
    this.root = root;
    this.table = table;
    root.addEventListener("pointerdown", (event) => this.#press(event), true);
    root.addEventListener("click", (event) => this.#judge(event), true);
  }

  get isHolding() {
    return this.#held.length > 0;
  }

  /** To be told after each drawing. @param {"fresh" | "old" | "cut off"} screen */
  drawn(screen) {
    this.#screen = screen;
    if (screen === "fresh")
      for (const sent of this.root.querySelectorAll("[data-sent]")) sent.removeAttribute("data-sent");
    if (screen === "cut off") this.dropHeld();
    if (this.#releasing) return;
    this.#releasing = true;
    while (this.#held.length && (this.#screen === "fresh" || isAhead(this.#held[0].control))) {
      const [{ control, look }] = this.#held;
      if (!control.isConnected || !this.#isInReach(control) || !this.#isSame(control, look)) {
        if (this.#held[0].isRepeat) this.#held.shift();
        else this.dropHeld();
        continue;
      }
      this.#held.shift();
      control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    this.#releasing = false;
  }

  dropHeld() {
    const names = this.#held.filter(({ isRepeat }) => !isRepeat).map(({ name }) => name);
    this.#held = [];
    if (names.length) this.table.dropped(names);
  }

  /** @param {Element} control @returns {Look} */
  #look(control) {
    // A count in a name, such as the cubes left, changes with each tap.
    const name = control.getAttribute("data-control") ?? nameOf(control).replace(/\d+/g, "");
    return { name, state: `${this.table.turn()} ${control.classList.contains("off")}` };
  }

  /** @param {Element} control @param {Look} before */
  #isSame(control, before) {
    const now = this.#look(control);
    return now.name === before.name && (isAhead(control) || now.state === before.state);
  }

  /** @param {Element} control */
  #isInReach(control) {
    return this.root.querySelector("dialog")?.contains(control) ?? true;
  }

  /** @param {PointerEvent} event */
  #press({ timeStamp: began, clientX: x, clientY: y }) {
    const near = new Map();
    for (const control of (this.root.querySelector("dialog") ?? this.root).querySelectorAll(CONTROLS)) {
      const box = control.getBoundingClientRect();
      if (isWithin(box, { x, y }, NEAR_PX + SLACK_PX)) near.set(control, { ...this.#look(control), box });
    }
    this.#presses = [{ began, x, y, near }, ...this.#presses.slice(0, 1)];
  }

  /** @param {MouseEvent} event */
  #judge(event) {
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (!control) return;
    const ignore = () => {
      event.preventDefault();
      event.stopPropagation();
    };
    const [second, first] = this.#presses;
    // The keyboard's clicks, and those that were held, have no `detail`.
    const isRepeat =
      event.detail > 0 &&
      first !== undefined &&
      second.began - first.began < QUICK_MS &&
      Math.hypot(second.x - first.x, second.y - first.y) < NEAR_PX;
    if (isRepeat) {
      const before = first.near.get(control);
      if (!(before && isWithin(before.box, second, SLACK_PX) && this.#isSame(control, before))) return ignore();
    }
    const mustWait = isAhead(control) ? this.isHolding && !this.#releasing : this.#screen !== "fresh";
    if (!mustWait) {
      this.name = nameOf(control);
      return;
    }
    ignore();
    if (this.#screen === "cut off") return this.table.cutOff();
    control.setAttribute("data-sent", "");
    const isSameAgain = isRepeat && this.name === nameOf(control);
    this.#held.push({ control, look: this.#look(control), name: nameOf(control), isRepeat: isSameAgain });
  }
}
