// Draws the fields that `companion/table/form.py` describes.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { fileField } from "./file.js";
import { emblem, lots, suggestions } from "./seats.js";

/** @import * as views from "#views/table" */
/** @import { Child } from "../table/types" */
/** @import { Filling } from "./filling.js" */
/** @typedef {Pick<Filling, "answers" | "shown" | "set" | "redraw"> & Partial<Pick<Filling, "slots">>} Form */

/** @type {Record<string, (form: Form, field: views.Choice) => Child>} */
const CHOICES = { list, emblem, lots };

/** @param {Form} form @param {views.FormView["fields"]} all @returns {Child} */
export function fields(form, all) {
  return all.map((field) => {
    switch (field.is) {
      case "choice":
        return (CHOICES[field.look] ?? choice)(form, field);
      case "picks":
        return picks(form, field);
      case "switch":
        return toggle(form, field);
      case "words":
        return words(form, field);
      case "number":
        return number(form, field);
      case "file":
        return fileField(form, field);
      case "slot":
        return form.slots?.[field.name]?.();
      case "suggestions":
        return suggestions(form, field);
      case "again":
        return button(field.label, () => form.set(Object.fromEntries(field.keys.map((key) => [key, undefined]))));
      case "note":
        return h(
          field.tone === "heading" ? "h3" : "p",
          { class: `note ${field.tone}`, role: field.tone === "fault" && "alert" },
          field.text,
        );
      case "steps":
        return (
          field.steps.length > 0 &&
          h(
            "ol.steps",
            field.steps.map((step) => h("li", step)),
          )
        );
      default:
        return group(form, field);
    }
  });
}

/** @param {Form} form @param {views.Group} field */
function group(form, { look, title, fields: inner, unusual, isOpen }) {
  const content = fields(form, inner);
  if (look !== "fold")
    return h(`.group.${look}`, { role: title && "group", "aria-label": title }, title && h("h3", title), content);
  // Whether it is open is kept like an answer, so that a reload leaves the form as it was.
  const key = `fold ${title}`;
  const open = (form.answers[key] ?? isOpen) === true;
  const summary = h("span.detailed", title, !open && unusual.length > 0 && h("small", unusual.join(" · ")));
  const flip = button([h("span.arrow", { "aria-hidden": true }, "▸"), summary], () => form.set({ [key]: !open }), {
    "aria-expanded": open,
  });
  return h(".group.fold", { key }, flip, open && h(".group.stack", content));
}

/** @param {string} label @param {Child} controls @param {{ key?: string, role?: string, class?: string }} props */
const labelled = (label, controls, { key, role = "group", class: look } = {}) =>
  h(
    ".field.offering",
    { key, "data-key": key },
    h("span.label", label),
    h(".options", { role, class: look, "aria-label": label }, controls),
  );

/** @param {views.Option} option */
const face = ({ label, detail, artwork }) => [
  artwork && h("span.artwork", { artwork, "aria-hidden": true }),
  detail ? h("span.detailed", h("b", label), h("small", detail)) : h("span", label),
];

/** @param {Form} form @param {views.Choice} field */
function choice(form, field) {
  const one = (/** @type {views.Option} */ option) =>
    button(face(option), () => form.set({ [field.key]: option.value }), {
      class: option.look ?? undefined,
      role: "radio",
      "aria-checked": option.value === form.shown(field),
    });
  return labelled(field.label, field.options.map(one), { key: field.key, role: "radiogroup", class: field.look });
}

/** @param {Form} form @param {views.Choice} field */
function list(form, field) {
  const { key, label, options } = field;
  const value = options.findIndex((option) => option.value === form.shown(field));
  return h(
    "label.field",
    { key },
    h("span.label", label),
    h(
      "select",
      {
        value,
        "aria-label": label,
        onchange: ({ target }) => form.set({ [key]: options[Number(target.value)].value }),
      },
      options.map((option, index) => h("option", { value: index }, option.label)),
    ),
  );
}

/** @param {Form} form @param {views.Picks} field */
function picks(form, field) {
  const picked = form.shown(field);
  const one = (/** @type {views.Option} */ option) => {
    const place = picked.indexOf(option.value) + 1;
    const next = place ? picked.filter((value) => value !== option.value) : [...picked, option.value];
    const mark = field.numbered && place > 0 && h("span.place", { "aria-hidden": true }, place);
    return button([face(option), mark], () => form.set({ [field.key]: next }), {
      class: option.look ?? undefined,
      on: place > 0,
    });
  };
  const cards = field.options.some(({ detail }) => detail);
  const look = field.options[0]?.look?.startsWith("city") ? "cities" : cards ? "cards" : "buttons";
  return labelled(field.label, field.options.map(one), { key: field.key, class: look });
}

/** @param {Form} form @param {views.Switch} field */
function toggle(form, field) {
  const on = form.shown(field);
  const label = [
    h("span.box", on && icon("check")),
    h("span.detailed", field.label, field.detail && h("small", field.detail)),
  ];
  return button(label, () => form.set({ [field.key]: !on }), {
    key: field.key,
    class: "switch",
    role: "switch",
    "aria-checked": on,
  });
}

/** @param {Form} form @param {views.Words} field */
function words(form, field) {
  const { key, label, placeholder, longest, look } = field;
  const input = h(look === "lines" ? "textarea" : "input", {
    type: look !== "lines" && look,
    value: form.shown(field),
    placeholder,
    maxlength: longest,
    autocomplete: "off",
    "aria-label": label,
    oninput: ({ target }) => form.set({ [key]: target.value }),
  });
  return h("label.field", { key }, label !== placeholder && h("span.label", label), input);
}

/** What is typed goes as it is, so that "10," isn't rewritten on its way to "10,5". @param {Form} form @param {views.Number} field */
function number(form, { key, label, value, least, most, step }) {
  const typed = String(form.answers[key] ?? value ?? "");
  const now = typed.trim() ? Number(typed.replace(",", ".")) : Number.NaN;
  /** @param {string} sign @param {number} by @param {string} name */
  const nudge = (sign, by, name) => {
    // From nothing, minus gives the least and plus one more.
    const to = Number.isNaN(now) ? least + Math.max(by, 0) : Number((now + by).toFixed(3));
    return button(sign, () => form.set({ [key]: String(Math.min(most, Math.max(least, to))) }), {
      "aria-label": name,
      off: to < least || to > most,
    });
  };
  const input = h("input", {
    value: typed,
    placeholder: "?",
    inputmode: least < 0 ? "text" : "decimal",
    autocomplete: "off",
    "aria-label": label,
    oninput: ({ target }) => form.set({ [key]: target.value }),
  });
  const controls = [
    nudge("−", -step, t("{what}: one less", { what: label })),
    input,
    nudge("+", step, t("{what}: one more", { what: label })),
  ];
  return h(".field", { key, "data-key": key }, h("span.label", label), h(".stepper", controls));
}
