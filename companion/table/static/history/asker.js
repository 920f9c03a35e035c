// How a screen of History fetches its view and sends its changes.

import { call, pause, Trouble, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { t } from "../table/words.js";

/** @import { Call, Host } from "../table/types" */
/** @typedef {Omit<Call, "query">} Asked */

const RETRY_MS = 1000;

/** @template V */
export class Asker {
  /** @type {V | null} */
  view = null;
  redraw = () => {};
  /** A change is on its way, so the screen is old. */
  isSending = false;
  isLoading = true;
  /** What became of the last change. */
  done = "";
  /** @type {Trouble | null} */
  #trouble = null;
  #loads = 0;

  /** `wanted` gives the call for the view. @param {Element} parent @param {Host} host @param {string} lang @param {() => Asked} wanted */
  constructor(parent, host, lang, wanted) {
    this.parent = parent;
    this.host = host;
    this.lang = lang;
    this.wanted = wanted;
  }

  /** @param {Asked} asked */
  call(asked) {
    return call(this.host, { ...asked, query: { lang: this.lang } });
  }

  /** Loads the view now, and whenever the page is looked at again: other devices go on playing. @param {() => void} redraw */
  begin(redraw) {
    this.redraw = redraw;
    const again = () => {
      if (!this.parent.isConnected) document.removeEventListener("visibilitychange", again);
      else if (!document.hidden) this.load();
    };
    document.addEventListener("visibilitychange", again);
    return this.load();
  }

  /** Asks until it is answered. Of several loads, the latest wins. */
  async load() {
    const mine = ++this.#loads;
    this.isLoading = true;
    this.redraw();
    while (mine === this.#loads && this.parent.isConnected) {
      try {
        const view = await this.call(this.wanted());
        if (mine !== this.#loads) return;
        this.view = view;
        if (this.#trouble?.kind !== "refused") this.#trouble = null;
        break;
      } catch (error) {
        this.#trouble = troubleOf(error);
        if (this.#trouble.kind === "refused") break;
        this.redraw();
        await pause(RETRY_MS);
      }
    }
    if (mine === this.#loads) this.isLoading = false;
    this.redraw();
  }

  /**
   * Sends a change once, and says why if it isn't made. The screen stays old until `use` is done with the answer.
   * @template A @param {Asked} asked @param {(answer: A) => unknown} use
   */
  async send(asked, use) {
    this.forget();
    this.isSending = true;
    try {
      await use(await this.call(asked));
    } catch (error) {
      this.#trouble = troubleOf(error);
      // Another device may have got there first.
      if (this.#trouble.kind === "refused") await this.load();
    }
    this.isSending = false;
    this.redraw();
  }

  /** @param {string} why */
  refuse(why) {
    [this.done, this.#trouble] = ["", new Trouble("refused", why)];
  }

  /** What was said of the last change no longer holds. */
  forget() {
    [this.done, this.#trouble] = ["", null];
  }

  /** What was done or went wrong. It sticks to the window's foot, so it moves nothing. A tap puts it away. */
  outcome() {
    const trouble = this.#trouble;
    const rescue = trouble?.rescue && h("a.button", { href: trouble.rescue, download: "" }, t("Export all games"));
    return h(
      ".outcome",
      { onclick: () => this.forget() },
      h("div", { role: "status" }, this.done && h("p.note.success", this.done)),
      trouble && h("p.note.fault", { role: "alert" }, trouble.sentence, " ", rescue),
    );
  }
}
