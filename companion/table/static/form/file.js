// A file as a form's answer. It is read on the device, so none is lost while the connection is down.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { File as Field } from "#views/table" */
/** @import { Form } from "./fields.js" */

/** Why the last file chosen for a field wasn't taken. @type {Map<string, string>} */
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

/** @param {Form} form @param {Field} field */
export function fileField(form, { key, label, largest, accept }) {
  const { name } = /** @type {{ name?: string }} */ (form.answers[key] ?? {});
  /** @param {HTMLInputElement} input */
  const take = async (input) => {
    const file = input.files?.[0];
    if (!file) return;
    refusals.delete(key);
    if (file.size > largest) {
      refusals.set(key, t("{file} is larger than {n} kB.", { file: file.name, n: Math.round(largest / 1000) }));
    } else {
      await upload(file).then(
        (read) => void form.set({ [key]: read }),
        () => refusals.set(key, t("{file} can't be read.", { file: file.name })),
      );
    }
    // Or the same file, once mended, couldn't be chosen again.
    input.value = "";
    form.redraw();
  };
  return h(
    ".field",
    { key },
    h("span.label", label),
    h(
      ".options",
      h(
        "label.button",
        t("Choose a file"),
        h("input", { type: "file", accept, "aria-label": label, onchange: ({ target }) => take(target) }),
      ),
      name && [h("span.clip", name), button(t("Remove"), () => form.set({ [key]: undefined }))],
    ),
    refusals.has(key) && h("p.note.fault", { role: "alert" }, refusals.get(key)),
  );
}
