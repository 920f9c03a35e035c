// A place in a host's page for a form.

import { call, pause, troubleOf, useStyles } from "../table/calls.js";
import { onEveryEvent, show } from "../table/dom.js";
import { Touch } from "../table/touch.js";
import { setWords } from "../table/words.js";

/** @import { Child, Host } from "../table/types" */

const RETRY_MS = 1000;

/**
 * Resolves with a function that redraws the place, or with null if `parent` already has it in this language.
 * While `describe` says `isOld`, taps wait for the fresh screen: see `touch.js`.
 * @param {Element} parent @param {Host} host @param {string} lang
 * @param {() => { content: Child, busy: boolean, isOld?: boolean }} describe @param {string[]} styles
 */
export async function place(parent, host, lang, describe, styles = []) {
  const old = parent.querySelector(".bedside");
  if (old?.getAttribute("lang") === lang) return null;
  old?.remove();
  const root = Object.assign(document.createElement("div"), { className: "bedside inline", lang });
  parent.append(root);
  await Promise.all([learnWords(host, lang), parent.isConnected && useStyles(host, styles)]);
  const touch = new Touch(root, { turn: () => 0 });
  const redraw = () => {
    const { content, busy, isOld } = describe();
    show(root, content);
    root.dataset.busy = String(busy);
    touch.drawn(isOld ? "ahead" : "all");
  };
  onEveryEvent(root, redraw);
  return redraw;
}

/** @param {Host} host @param {string} lang */
export async function learnWords(host, lang) {
  for (;;) {
    try {
      return setWords(lang === "en" ? {} : await call(host, { name: "words", query: { lang } }));
    } catch (error) {
      troubleOf(error);
      await pause(RETRY_MS);
    }
  }
}
