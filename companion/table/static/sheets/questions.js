// What a reader asks about an uploaded file. An answer stays in sight, so that it can be changed.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";

/** @import { QuestionView } from "#views/table" */

/** @param {QuestionView[]} asked @param {(key: string, answer: string) => unknown} give */
export function questions(asked, give) {
  return asked.map(({ key, text, choices, answer: given }) =>
    h(
      ".file-question",
      { key, role: "group", "aria-label": text, class: { open: given === null } },
      h("p", text),
      h(
        ".row",
        choices.map(({ answer, label }) =>
          button(label, () => give(key, answer), { key: answer, on: answer === given }),
        ),
      ),
    ),
  );
}
