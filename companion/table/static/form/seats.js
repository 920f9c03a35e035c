// The fields about players: an emblem, the recent names, and the draw for who starts.

import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { popup } from "./popup.js";

/** @import * as views from "#views/table" */
/** @import { Form } from "./fields.js" */

const DRAW_MS = 1500;
// The time keys the row of players, so that a draw with the same result is seen to happen too.
let drawnAt = 0;
let isDrawn = false;

/** @param {Form} form @param {views.Choice} field */
export function emblem(form, field) {
  const { key, label, options } = field;
  const worn = options.find(({ value }) => value === form.shown(field));
  const open = () => {
    /** @param {views.Option} option */
    const one = (option) => {
      const choose = () => {
        // Whoever chose it earlier gives it up.
        const rivals = Object.keys(form.answers).filter(
          (k) => k.startsWith("look-") && form.answers[k] === option.value,
        );
        form.set({ ...Object.fromEntries(rivals.map((rival) => [rival, undefined])), [key]: option.value });
        choice.close();
        form.redraw();
      };
      return button(option.badge && badge(option.badge), choose, { on: option === worn, "aria-label": option.label });
    };
    const choice = popup(label, () => h(".look-choice", options.map(one)));
  };
  return button(worn?.badge && badge(worn.badge), open, { class: "emblem", "aria-label": label });
}

/** A name goes to the first empty seat. If all are taken, it adds one. @param {Form} form @param {views.Suggestions} field */
export function suggestions(form, { label, texts, keys, counts, count }) {
  const seats = Math.min(keys.length, Number(form.shown({ key: "seats", value: count })));
  const typed = keys.slice(0, seats).map((key) => String(form.answers[key] ?? "").trim());
  const free = typed.includes("") ? typed.indexOf("") : seats;
  const one = (/** @type {string} */ text) =>
    button(text, () => form.set({ [keys[free]]: text, seats: counts.find((n) => n >= seats && n > free) }), {
      disabled: typed.includes(text) || free === keys.length,
    });
  return h(".group.row.suggestions", h("span.faint", label), texts.map(one));
}

/** @param {Form} form @param {views.Choice} field */
export function lots(form, field) {
  const { key, label, options } = field;
  const chosen = form.shown(field);
  const isFresh = isDrawn && performance.now() - drawnAt < DRAW_MS;
  const drawLots = () => {
    [drawnAt, isDrawn] = [performance.now(), true];
    form.set({ [key]: options[Math.floor(Math.random() * options.length)].value });
  };
  const choose = (/** @type {views.Option} */ { value }) => {
    isDrawn = false;
    form.set({ [key]: value });
  };
  /** @param {views.Option} option @param {number} place */
  const one = (option, place) =>
    button([option.badge && badge(option.badge), h("span.clip", option.label)], () => choose(option), {
      role: "radio",
      "aria-checked": option.value === chosen,
      style: `--place: ${place / options.length}`,
    });
  const die = h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("rect", { x: 3, y: 3, width: 18, height: 18, rx: 4 }),
    h("path", { d: "M8 8h0M16 8h0M12 12h0M8 16h0M16 16h0", "stroke-width": 3 }),
  );
  const name = options.find(({ value }) => value === chosen)?.label;
  return h(
    ".lots",
    { key },
    h(".row", { key: drawnAt, class: { drawn: isFresh }, role: "radiogroup", "aria-label": label }, options.map(one)),
    button([die, t("Draw lots")], drawLots, { key: "draw" }),
    h("span.unseen", { key: "said", role: "status" }, isFresh && t("The lot falls on {name}.", { name })),
  );
}
