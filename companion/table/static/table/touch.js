// Which taps count. Every control passes through these rules, so no game has a guard of its own.
//
// 1. A quick second tap on a control that wasn't under the finger when the first began is no move.
// 2. While an earlier tap is unanswered, the screen is old. A tap then waits for the fresh one, and counts if
//    its control is still there. A control inside `data-ahead` means the same on any screen, and works at once,
//    unless the earlier tap's answer has to be seen first.
// 3. What counts is always the start of what was tapped. Once a tap is missed, so are those behind it: until the
//    connection is back, and until the fingers have paused. A control with `data-free` records nothing, and is spared.
//
// A control is its element, its name and the turn. Give it, or what holds it, a `key` where those stay the same
// but it comes to mean something else, such as the next player's choice.

import { REACTION_MS } from "./link.js";
import { showPresses } from "./pressing.js";

const CONTROLS = "button, a, summary, dialog, [role=button]";
const QUICK_MS = 400;
// How far a double tap strays, and how far beside a control a browser still takes a tap for it.
const NEAR_PX = 48;
const SLACK_PX = 12;

/**
 * @typedef {{ name: string, state: string }} Look
 * @typedef {{ began: number, x: number, y: number, near: Map<Element, Look & { box: DOMRect }> }} Press
 * @typedef {"all" | "ahead" | "none"} Takes The controls that work at once.
 * @typedef {object} Screen
 * @property {() => number | undefined} turn
 * @property {(title: string) => void} [taken]
 * @property {(titles: string[]) => void} [missed] A page with no moves keeps no list, and needs no pause.
 * @property {() => void} [redraw]
 */

/** @param {Element} control */
const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent ?? "";
/** @param {Element} control */
const isAhead = (control) => control.closest("[data-ahead]") !== null;
/** @param {Element} control */
const isFree = (control) => control.matches("a, dialog, [data-free]");

/** What a tap is called in a list. A control's other texts are its counts and captions. @param {Element} control */
function titleOf(control) {
  const texts = document.createTreeWalker(control, NodeFilter.SHOW_TEXT);
  while (texts.nextNode() && !/\p{L}/u.test(texts.currentNode.textContent ?? ""));
  return (
    control.getAttribute("data-title") ?? control.getAttribute("aria-label") ?? texts.currentNode.textContent ?? ""
  );
}

/** @param {DOMRect} box @param {{ x: number, y: number }} point @param {number} px */
const isWithin = (box, { x, y }, px) =>
  x > box.left - px && x < box.right + px && y > box.top - px && y < box.bottom + px;

export class Touch {
  /** The control that was last tapped. */
  last = { name: "", title: "", isDimmed: false };
  /** @type {Press[]} */
  #presses = [];
  /** @type {{ control: Element, look: Look, title: string, isRepeat: boolean }[]} */
  #held = [];
  /** @type {Takes} */
  #takes = "all";
  #isCutOff = false;
  /** Runs for a moment after each missed tap. @type {number | undefined} */
  #pause;
  #releasing = false;

  /** @param {HTMLElement} root @param {Screen} table */
  constructor(root, table) {
    this.root = root;
    this.table = table;
    root.addEventListener("pointerdown", (event) => this.#press(event), true);
    root.addEventListener("click", (event) => this.#judge(event), true);
    showPresses(root);
  }

  /** Whether a tap made now would have to wait, or be missed, because of earlier ones. */
  get isBusy() {
    return this.#held.length > 0 || this.#pause !== undefined;
  }

  /** To be told after each drawing. @param {Takes} takes */
  drawn(takes, isCutOff = false) {
    this.#takes = takes;
    this.#isCutOff = isCutOff;
    if (takes === "all")
      for (const sent of this.root.querySelectorAll("[data-sent]")) sent.removeAttribute("data-sent");
    if (isCutOff && this.#held.length) this.miss(this.#held.splice(0).map(({ title }) => title));
    if (this.#releasing) return;
    this.#releasing = true;
    while (this.#held.length && this.#worksNow(this.#held[0].control)) {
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
    const held = this.#held.splice(0).filter(({ isRepeat }) => !isRepeat);
    this.miss(held.map(({ title }) => title));
  }

  /** These taps aren't used, so neither are those that follow at once. @param {string[]} titles */
  miss(titles) {
    if (!titles.length || !this.table.missed) return;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.table.redraw?.();
    }, REACTION_MS);
    this.table.missed(titles);
  }

  /** @param {Element} control */
  #worksNow(control) {
    return this.#takes === "all" || (this.#takes === "ahead" && isAhead(control));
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
    return now.name === before.name && (isAhead(control) || isFree(control) || now.state === before.state);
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
    if (isFree(control)) return;
    const [name, title] = [nameOf(control), titleOf(control)];
    const mustWait = !this.#worksNow(control) || (this.#held.length > 0 && !this.#releasing);
    if (this.#pause !== undefined || (mustWait && this.#isCutOff)) {
      ignore();
      return this.miss([title]);
    }
    if (!mustWait) {
      this.last = { name, title, isDimmed: control.classList.contains("off") };
      return this.table.taken?.(title);
    }
    ignore();
    control.setAttribute("data-sent", "");
    this.#held.push({ control, look: this.#look(control), title, isRepeat: isRepeat && this.last.name === name });
  }
}
