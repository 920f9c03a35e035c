// Controls that every game's screen shares.

import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Refusal } from "#views/table" */
/** @import { AnyTable, Child, Props } from "./types" */

/**
 * `off` dims a button but leaves it tappable, so that it can say why not. `on` marks it as chosen. `ahead` lets it
 * work before earlier taps are answered: see `touch.js`.
 * @param {Child} label @param {Props["onclick"]} onclick
 * @param {Props & { class?: string, off?: unknown, on?: boolean | null, primary?: unknown, ahead?: boolean }} options
 */
export function button(label, onclick, { off, on, primary, ahead, ...props } = {}) {
  const classes = { off, primary, [props.class ?? "plain"]: true };
  return h(
    "button",
    { type: "button", "data-ahead": ahead, ...props, class: classes, "aria-pressed": on, onclick },
    label,
  );
}

/** @param {AnyTable} table @param {Refusal | null | undefined} refusal */
export function ruleButton(table, refusal) {
  const rule = refusal && table.ruleFor(refusal);
  return rule && button(rule.label, rule.run, { ahead: true });
}

/** Makes an SVG shape act as a button, from the keyboard too. @param {string} label @param {() => unknown} run */
export function tappable(label, run) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };
  return { role: "button", tabindex: 0, "aria-label": label, onclick: run, onkeydown };
}

/**
 * Minus, a number, plus. `label` must be unique on the screen; `change(n)` should make a move or keep `n`.
 * @param {AnyTable} table
 * @param {{ label: string, value: number, min?: number, max?: number, ahead?: boolean, change: (n: number) => unknown }} count
 */
export function stepper(table, { label, value, min = 0, max = Infinity, ahead = true, change }) {
  const now = table.drafts.get(label) ?? value;
  const step = (/** @type {number} */ by) => () => {
    if (by < 0 ? now <= min : now >= max) return;
    table.drafts.set(label, now + by);
    change(now + by);
  };
  return h(
    ".stepper",
    { role: "group", "aria-label": label, "data-ahead": ahead },
    button("−", step(-1), { "aria-label": t("{what}: one less", { what: label }), off: now <= min }),
    h("span", now),
    button("+", step(1), { "aria-label": t("{what}: one more", { what: label }), off: now >= max }),
  );
}

/**
 * A row of buttons, one of them chosen.
 * @template T @param {string} label @param {(readonly [T, Child])[]} options @param {unknown} chosen @param {(value: T) => unknown} choose
 */
export function choice(label, options, chosen, choose) {
  return h(
    ".row",
    { role: "group", "aria-label": label },
    options.map(([value, text]) => button(text, () => choose(value), { on: value === chosen })),
  );
}

/**
 * Ask before doing. The first answer is the usual one.
 * @typedef {[label: string, run: () => unknown]} Answer
 * @param {AnyTable} table @param {string} question @param {Child} detail @param {(Answer | false)[]} answers
 */
export function confirm(table, question, detail, ...answers) {
  /** @param {Answer} answer @param {number} index */
  const answer = ([label, run], index) =>
    button(
      label,
      () => {
        table.close();
        run();
      },
      { primary: index === 0 },
    );
  table.open(question, () => [
    detail && h("p", detail),
    h(
      ".row",
      answers.filter((one) => one !== false).map(answer),
      button(t("Cancel"), () => table.close(), { ahead: true }),
    ),
  ]);
}

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  history: "M12 7v5l3 2M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  home: "m3 11 9-8 9 8M6 9v11h12V9",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  settings: "M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4v6M8.5 14v6",
  bed: "M3 5v15M3 16h18v4m0-4v-3a3 3 0 0 0-3-3h-7v6M7 12h.1",
  spray: "M7 10h6l1 4v7H6v-7zM9 10V5h3M17 3h.1M17 7h.1M20.5 5h.1",
  swap: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  hammer: "m4 20 9-9M9 6l4-3 8 8-3.5 3.5z",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  sound: "M3 9h4l5-4v14l-5-4H3zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  muted: "M3 9h4l5-4v14l-5-4H3zM16.5 9.5l5 5m0-5-5 5",
  close: "m6 6 12 12M18 6 6 18",
  turn: "M20 4v5h-5m5 0a8.5 8.5 0 1 0 .5 4",
  check: "m4 13 5 5L20 7",
  correct: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
