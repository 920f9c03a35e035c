// A file as a form's answer. It is read on the device, so none is lost while the connection is down.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { File as Field } from "#views/table" */
/** @import { Form } from "./fields.js" */

/** Why the last files chosen under a key weren't taken. @type {Map<string, string>} */
const refusals = new Map();

/** As an `Upload`. @param {File} file @returns {Promise<{ name: string, data: string }>} */
export function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * A button that reads files, the names of those in use, and why any weren't taken.
 * @typedef {Awaited<ReturnType<typeof upload>>} Upload
 * @param {Omit<Field, "is">} field
 * @param {{ names: string[], take: (files: Upload[]) => unknown, remove?: () => unknown, redraw: () => void }} use
 */
export function filePicker({ key, label, largest, accept, several }, { names, take, remove, redraw }) {
  /** @param {HTMLInputElement} input */
  const read = async (input) => {
    const files = [...(input.files ?? [])];
    if (!files.length) return;
    const file = files.map(({ name }) => name).join(" + ");
    refusals.delete(key);
    if (files.reduce((sum, { size }) => sum + size, 0) > largest) {
      refusals.set(key, t("{file} is larger than {n} MB, so it wasn't taken.", { file, n: largest / 1e6 }));
    } else {
      await Promise.all(files.map(upload)).then(
        (uploads) => void take(uploads),
        () => refusals.set(key, t("{file} can't be read.", { file })),
      );
    }
    // Or the same file, once mended, couldn't be chosen again.
    input.value = "";
    redraw();
    input.closest(".field")?.querySelector(".fault")?.scrollIntoView({ block: "center" });
  };
  const drop = () => {
    refusals.delete(key);
    remove?.();
  };
  return h(
    ".field.offering",
    { key },
    h("span.label", label),
    h(
      ".options",
      h(
        "label.button",
        t("Choose a file"),
        h("input", {
          type: "file",
          accept,
          multiple: several,
          "aria-label": label,
          onchange: ({ target }) => read(target),
        }),
      ),
      names.length > 0 && h("span.clip", names.join(", ")),
      names.length > 0 && remove && button(t("Remove"), drop),
    ),
    refusals.has(key) && h("p.note.fault", { role: "alert" }, refusals.get(key)),
  );
}

/** @param {Form} form @param {Field} field */
export function fileField(form, field) {
  return filePicker(field, {
    names: /** @type {Upload[]} */ ([form.answers[field.key] ?? []].flat()).map(({ name }) => name),
    take: (files) => form.set({ [field.key]: files }),
    remove: () => form.set({ [field.key]: undefined }),
    redraw: () => form.redraw(),
  });
}
