// The tablet edition, as the table's scripts see it: calls go to a worker, and pages are parts of one address.

import { save } from "../../table/static/kit/files.js";
import { t } from "../../table/static/table/words.js";

/** @import { Call, Host, Page } from "../../table/static/table/types" */
/** @import { Answer, Asked, Stage, Told } from "./types" */

const SAVE = "#save=";
/** @type {Page[]} */
const PAGES = ["home", "new", "score", "table", "print", "rules", "history", "solo"];

export const fullSentence = () =>
  t("This device's storage is full, so nothing can be saved. Free some space: no saved game is lost.");

/** @implements {Host} */
export class DeviceHost {
  base = new URL("../../table/static/", import.meta.url).href;
  /** Called with each call whose file has been saved, or with why it couldn't be made. @type {(call: Call, why?: string) => void} */
  saved = () => {};
  /** @type {Map<number, (answer: Answer) => void>} */
  #waiting = new Map();
  #sent = 0;
  /** @type {(worker: Worker) => void} */
  #begin = () => {};
  /** @type {Promise<Worker>} */
  ready = new Promise((resolve) => {
    this.#begin = resolve;
  });

  constructor() {
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element ? event.target.closest("a") : null;
      if (!link?.hash.startsWith(SAVE)) return;
      event.preventDefault();
      this.#save(JSON.parse(decodeURIComponent(link.hash.slice(SAVE.length))), link.download);
    });
  }

  /** @param {string} lang @param {(stage: Stage) => void} report */
  start(lang, report) {
    const worker = new Worker(new URL("../workers/table.js", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => report({ is: "broken", why: message ?? "" });
    worker.onmessage = (/** @type {MessageEvent<Told>} */ { data: news }) => {
      if (news.is === "ready") this.#begin(worker);
      if (news.is !== "answer") return report(news);
      this.#waiting.get(news.id)?.(news);
      this.#waiting.delete(news.id);
    };
    worker.postMessage(lang);
  }

  /** @param {Call} call */
  async send(call) {
    // The start page needs its words before Python is there.
    if (call.name === "words") return fetch(new URL(`../../words-${call.query.lang}.json`, import.meta.url));
    const { data, status, type, isFull } = await this.#ask(call);
    if (isFull) return new Response(fullSentence(), { status: 503 });
    return new Response(status === 204 ? null : data, { status, headers: type ? { "Content-Type": type } : {} });
  }

  /** A picture needs libraries that the browser lacks. @param {Call} call */
  fileAddress(call) {
    return call.name.endsWith(".png") ? "" : SAVE + encodeURIComponent(JSON.stringify(call));
  }

  /** @type {Host["pageAddress"]} */
  pageAddress = (page, query) =>
    PAGES.includes(page) ? `#/${page === "home" ? "" : page}${query ? `?${new URLSearchParams(query)}` : ""}` : null;

  /** @param {Call} call @returns {Promise<Answer>} */
  async #ask({ name, game = "", query, body }) {
    const worker = await this.ready;
    this.#sent += 1;
    /** @type {Asked} */
    const asked = { id: this.#sent, name, game, query: JSON.stringify(query), body: JSON.stringify(body) ?? "" };
    worker.postMessage(asked);
    return new Promise((resolve) => this.#waiting.set(asked.id, resolve));
  }

  /** @param {Call} call @param {string} [name] */
  async #save(call, name) {
    const { data, status, type, fileName } = await this.#ask(call);
    const file = new Blob([data], { type });
    if (status !== 200) return this.saved(call, type ? JSON.parse(await file.text()).problem : await file.text());
    save(URL.createObjectURL(file), name || fileName || call.name);
    this.saved(call);
  }
}
