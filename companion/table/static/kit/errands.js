// Calls that go beside a form's answers. They run in the order of their taps, so that Save waits for a picture.

import { pause, troubleOf } from "../table/calls.js";

/** @import { Answers, Filling } from "../form/filling.js" */

const RETRY_MS = 1000;

export class Errands {
  waiting = 0;
  #queue = Promise.resolve();
  /** With `answers`, a refusal, which stands until one of them changes. @type {{ text: string, answers?: Answers } | null} */
  #trouble = null;

  /** @param {Pick<Filling, "answers" | "settled" | "refresh" | "redraw">} filling @param {(name: string, body: unknown) => Promise<unknown>} send */
  constructor(filling, send) {
    this.filling = filling;
    this.send = send;
  }

  get trouble() {
    const { answers } = this.filling;
    return (this.#trouble?.answers ?? answers) === answers && this.#trouble?.text;
  }

  /** Sends a call until it is answered. @param {string} name @param {() => unknown} body @param {(answer: unknown) => unknown} use */
  run(name, body, use) {
    const { filling } = this;
    this.waiting += 1;
    this.#queue = this.#queue.then(async () => {
      for (let again = true; again; ) {
        await filling.settled();
        try {
          await use(await this.send(name, body()));
          this.#trouble = null;
          again = false;
        } catch (error) {
          const { kind, sentence } = troubleOf(error);
          again = kind !== "refused";
          // What was refused may have been asked of a page that is out of date.
          if (!again) await filling.refresh();
          this.#trouble = { text: sentence, answers: again ? undefined : filling.answers };
          filling.redraw();
          if (again) await pause(RETRY_MS);
        }
      }
      this.waiting -= 1;
      filling.redraw();
    });
  }
}
