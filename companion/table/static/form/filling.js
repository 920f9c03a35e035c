// A form that is being filled in. Its answers stay on this device, through a reload, until it is used.

import { pause, troubleOf } from "../table/calls.js";
import { recall, remember } from "../table/memory.js";

/** @import { FormView } from "#views/table" */
/** @import { Trouble } from "../table/calls.js" */
/** @import { Child } from "../table/types" */
/** @typedef {Record<string, unknown>} Answers */

const RETRY_MS = 1000;
// A browser keeps about 5 MB for a site, and unsent taps need some of that.
const LARGEST_KEPT = 1_000_000;

/** Large files are kept by name alone, and the form asks for them again. @param {unknown} answer */
const keepable = (answer) =>
  Array.isArray(answer) && answer.reduce((size, file) => size + (file?.data?.length ?? 0), 0) > LARGEST_KEPT
    ? answer.map(({ name }) => ({ name }))
    : answer;

/** @template {FormView} [V=FormView] */
export class Filling {
  /** The fields for the latest answers that the server has seen. @type {V | null} */
  view = null;
  /** @type {Trouble | null} */
  trouble = null;
  /** What the page itself draws in the form. @type {Record<string, () => Child>} */
  slots = {};
  /** Answers that `view` doesn't have yet. @type {Set<string>} */
  #fresh = new Set();
  #changes = 0;
  /** @type {Promise<void> | null} */
  #asking = null;

  /**
   * `name` is what the answers are kept under, and `ask` gets the fields for them.
   * @param {string} name @param {(answers: Answers) => Promise<V>} ask @param {() => void} redraw
   */
  constructor(name, ask, redraw) {
    this.name = `form.${name}`;
    this.ask = ask;
    this.redraw = redraw;
    /** @type {Answers} */
    this.answers = recall(this.name, {});
  }

  get busy() {
    return this.#asking !== null;
  }

  /** What a field shows: the latest tap, whether or not the server has seen it. @template T @param {{ key: string, value: T }} field */
  shown({ key, value }) {
    return this.#fresh.has(key) ? /** @type {T} */ (this.answers[key] ?? value) : value;
  }

  /** An answer of `undefined` is forgotten. @param {Answers} answers */
  set(answers) {
    for (const key of Object.keys(answers)) this.#fresh.add(key);
    return this.replace({ ...this.answers, ...answers });
  }

  /** @param {Answers} answers */
  replace(answers) {
    this.#keep(answers);
    return this.refresh();
  }

  /** Resolves once `view` is for the answers as they stand. */
  refresh() {
    this.#changes += 1;
    this.#asking ??= this.#catchUp();
    return this.#asking;
  }

  settled() {
    return this.#asking ?? Promise.resolve();
  }

  /** The form has been used: the next one starts with only the answers that last. @param {readonly string[]} lasting */
  forget(lasting = []) {
    remember(this.name, Object.fromEntries(lasting.map((key) => [key, this.answers[key]])));
  }

  /** @param {Answers} answers */
  #keep(answers) {
    this.answers = answers;
    remember(this.name, Object.fromEntries(Object.entries(answers).map(([key, one]) => [key, keepable(one)])));
  }

  async #catchUp() {
    for (let answered = -1; answered !== this.#changes; ) {
      const asked = this.#changes;
      try {
        const view = await this.ask(this.answers);
        this.trouble = null;
        if (asked !== this.#changes) continue;
        this.view = view;
        this.#keep({ ...this.answers, ...view.dealt });
        this.#fresh.clear();
      } catch (error) {
        this.trouble = troubleOf(error);
        if (this.trouble.kind !== "refused") {
          this.redraw();
          await pause(RETRY_MS);
          continue;
        }
      }
      answered = asked;
    }
    this.#asking = null;
    this.redraw();
  }
}
