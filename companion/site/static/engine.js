// The page's end of the worker that runs Python. A worker that has lost its files or its Python is replaced.

import { takeTurns } from "./tab.js";

/** @import { Call } from "../../table/static/table/types" */
/** @import { Answer, Asked, Stage, Start, Told } from "./types" */

export class Engine {
  /** @type {Stage} */
  stage = { is: "starting" };
  /** Called when the stage has changed. */
  changed = () => {};
  /** Take the games from the tab that has them open. */
  takeOver = () => {};
  /** @type {Worker | null} */
  #worker = null;
  #isAnswering = false;
  /** The calls that have no answer yet, in order. @type {Map<number, { asked: Asked, resolve: (answer: Answer) => void, isRepeat?: boolean }>} */
  #waiting = new Map();
  #sent = 0;

  start() {
    this.report({ is: "starting" });
    this.takeOver = takeTurns(
      () => this.restart(),
      () => {
        this.#stop();
        this.report({ is: "elsewhere" });
      },
    );
  }

  /** `isAfresh` sets the stored games aside first. */
  restart({ isAfresh = false } = {}) {
    this.#stop();
    // An open table goes on as it is, and its taps wait a moment.
    if (this.stage.is !== "ready") this.report({ is: "starting" });
    const worker = new Worker(new URL("../workers/table.js", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => this.report({ is: "broken", why: message ?? "" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.postMessage(/** @satisfies {Start} */ ({ isAfresh }));
    this.#worker = worker;
  }

  /** @param {Stage} stage */
  report(stage) {
    this.stage = stage;
    this.changed();
  }

  /** `isRescue` is for a call that is answered even though the database was refused. @param {Call} call @returns {Promise<Answer>} */
  ask({ name, game = "", query, body }, { isRescue = false } = {}) {
    this.#sent += 1;
    const asked = { id: this.#sent, name, game, query: JSON.stringify(query), body: JSON.stringify(body) ?? "" };
    if (this.#isAnswering || isRescue) this.#worker?.postMessage(asked);
    return new Promise((resolve) => this.#waiting.set(asked.id, { asked, resolve }));
  }

  #stop() {
    this.#worker?.terminate();
    [this.#worker, this.#isAnswering] = [null, false];
  }

  /** @param {Told} news */
  #hear(news) {
    if (news.is !== "answer") {
      this.#isAnswering = news.is === "ready";
      if (this.#isAnswering) for (const { asked } of this.#waiting.values()) this.#worker?.postMessage(asked);
      return this.report(news);
    }
    const call = this.#waiting.get(news.id);
    if (call && (news.fault === "closed" || news.isFatal) && !call.isRepeat) {
      // The worker's copy of the database may be ahead of the files, so a new one reads them again.
      call.isRepeat = true;
      return this.restart();
    }
    this.#waiting.delete(news.id);
    call?.resolve(news);
  }
}
