// What an import would do: its questions, what is new, known and changed, and each doubt with both plays.

import { preview as sheetPreview } from "../sheets/preview.js";
import { questions } from "../sheets/questions.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { cardList, sideBySide } from "./cards.js";
import { EVERY_DOUBT } from "./importing.js";

/** @import { DoubtView, SortedView } from "#views/transfer" */
/** @import { Child } from "../table/types" */
/** @import { Decision, Importing } from "./importing.js" */

/** `chooser` takes a file in place of one that is refused. @param {Importing} importing @param {Child} chooser */
export function previewOf(importing, chooser) {
  const { preview, working, failure } = importing;
  const { files = [], problem = null, sorted = null } = preview ?? {};
  /** @param {string} name */
  const named = (name) => files.length > 1 && h("p.faint", name);
  const hasOnlySheets = files.every(({ sheet }) => sheet);
  const isAsking = files.some((file) => file.questions.some(({ answer }) => answer === null));
  return h(
    ".import-preview",
    files.length > 0 && h("h3.clip", files.map(({ name }) => name).join(", ")),
    problem && [h("p.note.fault", { role: "alert" }, problem), chooser],
    files.map(
      ({ name, questions: asked }, at) =>
        asked.length > 0 && [named(name), questions(asked, (key, answer) => importing.answer(at, key, answer))],
    ),
    sorted && outcome(importing, sorted, hasOnlySheets),
    files.map(({ name, sheet }) => sheet && [named(name), sheetPreview(sheet)]),
    sorted?.remarks.map((remark) => h("p.note.hint", remark)),
    h(
      ".form-foot",
      { key: "foot" },
      failure && h("p.note.fault", { role: "alert" }, failure),
      working && progress(working),
      !working && isAsking && h("p", { role: "status" }, t("Answer the questions to go on.")),
      !working && importing.hasOpenDoubts && h("p", { role: "status" }, t("Say of each doubt whether it is one play.")),
      !importing.isStoring && button(t("Cancel"), () => importing.cancel(), { key: "cancel", class: "cancel" }),
      sorted && !working && confirmation(importing, sorted),
    ),
  );
}

/** @param {{ step: string, done: number, total: number }} working */
const progress = ({ step, done, total }) =>
  h("label.progress", h("span.clip", step), h("progress", total > 1 ? { key: "known", max: total, value: done } : {}));

/** @param {Importing} importing @param {SortedView} sorted */
function confirmation(importing, { counts, hasSets }) {
  const plays = counts.new + counts.known + counts.changed + counts.doubt;
  const isIdle = plays === counts.known && !hasSets;
  let label = isIdle ? t("Done") : t("Import");
  if (importing.use.atTheTable && plays === 1) label = t("Score it");
  const isOff = importing.hasOpenDoubts;
  return button(label, () => importing.store(), { key: "store", primary: !isOff, off: isOff, "aria-disabled": isOff });
}

/** @param {Importing} importing @param {SortedView} sorted @param {boolean} hasOnlySheets */
function outcome(importing, sorted, hasOnlySheets) {
  const { counts, doubts, changed } = sorted;
  const { lang } = importing.use;
  const tallies = [
    [counts.new, t("New plays")],
    [counts.known, t("Here already")],
    [counts.changed, t("Changed plays")],
    [counts.doubt, t("In doubt")],
  ];
  /** @param {number} n */
  const more = (n) => n > 0 && h("p.faint", tn("{n} more play isn't shown.", "{n} more plays aren't shown.", n));
  return [
    h(
      ".tallies",
      { role: "status" },
      tallies.map(([n, label], at) => h("p", { class: { none: !n, unsure: at === 3 && n } }, h("b", n), " ", label)),
    ),
    sorted.besides.length > 0 && h("p", sorted.besides.join(" ")),
    sorted.warnings.map((warning) => h("p.note.warning", warning)),
    counts.doubt > 1 &&
      h(".doubt", h("p.asked", t("The same answer for every doubt:")), answers(importing, EVERY_DOUBT)),
    doubts.map((one) => doubt(importing, one)),
    more(counts.doubt - doubts.length),
    changed.map(({ before, after, what }) =>
      h(
        ".change",
        h("p", t("What changes: {what}.", { what })),
        sideBySide({ title: t("Here"), play: before }, { title: t("After the import"), play: after }, lang),
      ),
    ),
    more(counts.changed - changed.length),
    !hasOnlySheets &&
      sorted.new.length > 0 && [
        h("h3", t("New plays")),
        cardList(sorted.new, lang),
        more(counts.new - sorted.new.length),
      ],
  ];
}

/** @param {Importing} importing @param {DoubtView} one */
function doubt(importing, { key, here, there, isDeleted, isDeletedThere }) {
  const isOpen = !(key in importing.decisions || EVERY_DOUBT in importing.decisions);
  return h(
    ".doubt",
    { key, class: { open: isOpen } },
    h("p.asked", t("Is this one play, or two?")),
    sideBySide(
      { title: isDeleted ? t("Here, under Deleted") : t("Here"), play: here },
      { title: isDeletedThere ? t("In the file, deleted") : t("In the file"), play: there },
      importing.use.lang,
    ),
    answers(importing, key),
  );
}

/** @param {Importing} importing @param {string} key */
function answers(importing, key) {
  const given = importing.decisions[key] ?? importing.decisions[EVERY_DOUBT];
  /** @type {[Decision, string][]} */
  const choices = [
    ["keep", t("One, as it is here")],
    ["replace", t("One, as in the file")],
    ["add", t("Two plays")],
  ];
  return h(
    ".row.answers",
    choices.map(([decision, label]) =>
      button(label, () => importing.decide(key, decision), { on: decision === given }),
    ),
  );
}
