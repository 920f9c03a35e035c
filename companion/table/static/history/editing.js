// The form that edits a game, in History's list and at the table.

import { fields } from "../form/fields.js";
import { Filling } from "../form/filling.js";
import { troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { EditView } from "#views/history" */
/** @import { Answers } from "../form/filling.js" */
/** @typedef {"names" | "occasion" | "details" | "totals"} Which */
/**
 * @typedef {object} Place
 * @property {(body: object) => Promise<EditView>} call Makes the game's `edit` call.
 * @property {() => void} redraw
 * @property {(saved: Answers | null) => unknown} close Gets the answers that were saved, or null after Cancel.
 */

/** @param {EditView["fields"]} all @returns {string[]} */
const notes = (all) =>
  all.flatMap((field) => (field.is === "group" ? notes(field.fields) : field.is === "note" ? [field.text] : []));

/** @extends {Filling<EditView>} */
export class Editing extends Filling {
  isSaving = false;
  #isClosed = false;
  /** Why the last tap on Save didn't save. */
  #refusal = "";

  /** @param {string} game @param {Which} form @param {Place} place */
  constructor(game, form, place) {
    super(`${form}.${game}`, (answers) => place.call({ form, answers }), place.redraw);
    this.game = game;
    this.form = form;
    this.place = place;
  }

  /** Keeps what a field showed before it was touched, which tells whether another device changes it. @param {Answers} answers */
  set(answers) {
    this.#refusal = "";
    const first = Object.keys(answers).filter((key) => !(key in this.answers));
    return super.set({ ...answers, ...Object.fromEntries(first.map((key) => [`was ${key}`, this.view?.stored[key]])) });
  }

  async #save() {
    if (this.isSaving) return;
    [this.isSaving, this.#refusal] = [true, ""];
    // The answers as they were at the tap: a warning that comes after it hasn't been seen.
    const { answers } = this;
    try {
      const { fault, dealt } = await this.place.call({ form: this.form, answers, save: true });
      if (fault === null) await this.#close(answers);
      else if (!this.#isClosed) await this.replace({ ...this.answers, ...dealt });
    } catch (error) {
      this.#refusal = troubleOf(error).sentence;
    }
    this.isSaving = false;
    this.redraw();
  }

  /** @param {Answers | null} saved */
  #close(saved) {
    // Or an answer that is still on its way would keep them again.
    [this.answers, this.#isClosed] = [{}, true];
    this.forget();
    return this.place.close(saved);
  }

  describe() {
    const { view } = this;
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => event.key === "Enter" && event.target instanceof HTMLInputElement && this.#save();
    const isSaid = view && notes(view.fields).includes(view.fault ?? "");
    const fault = this.trouble?.sentence || this.#refusal || (!isSaid && view?.fault);
    return h(
      ".form",
      { onkeydown },
      view && fields(this, view.fields),
      h(".stack", { key: "fault" }, fault && h("p.note.fault", { role: "alert" }, fault)),
      h(
        ".row",
        { key: "foot" },
        view && button(t("Save"), () => this.#save(), { primary: true, off: view.fault }),
        button(t("Cancel"), () => this.#close(null), { ahead: true }),
      ),
    );
  }
}
