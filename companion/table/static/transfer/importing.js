// An import, from choosing its files to storing its plays. Nothing is stored before the preview is confirmed.

import { upload } from "../form/file.js";
import { call, newId, pause, Trouble, troubleOf } from "../table/calls.js";
import { t } from "../table/words.js";

/** @import { Done, Preview, Working } from "#views/transfer" */
/** @import { Host } from "../table/types" */
/** @typedef {"add" | "replace" | "keep"} Decision */

const PIECE_BYTES = 4e6;
const LARGEST_BYTES = 500e6;
const MOST_FILES = 200;
const RETRY_MS = 1000;
/** The decision that settles every doubt that has none of its own. */
export const EVERY_DOUBT = "";

export class Importing {
  /** @type {Working | null} */
  working = null;
  /** @type {Preview | null} */
  preview = null;
  /** Why it can't go on. */
  failure = "";
  isStoring = false;
  /** @type {Record<string, Decision>} */
  decisions = {};
  /** @type {Record<string, string>[]} */
  answers = [];
  #upload = "";
  /** Each new wish ends the work on the last. */
  #wishes = 0;

  /**
   * @param {Element} parent @param {Host} host
   * @param {{ lang: string, atTheTable: boolean, redraw: () => void, done: (done: Done) => unknown }} use
   */
  constructor(parent, host, use) {
    this.parent = parent;
    this.host = host;
    this.use = use;
  }

  get isOpen() {
    return this.#upload !== "";
  }

  get hasOpenDoubts() {
    const sorted = this.preview?.sorted;
    if (!sorted || EVERY_DOUBT in this.decisions) return false;
    return sorted.doubts.filter(({ key }) => key in this.decisions).length < sorted.counts.doubt;
  }

  cancel() {
    this.#wishes += 1;
    [this.#upload, this.failure, this.working, this.preview, this.decisions] = ["", "", null, null, {}];
  }

  /** @param {File[]} files */
  async choose(files) {
    this.cancel();
    const total = files.reduce((sum, { size }) => sum + size, 0);
    const file = files.map(({ name }) => name).join(" + ");
    if (files.length > MOST_FILES) this.failure = t("Choose up to {n} files at once.", { n: MOST_FILES });
    else if (total > LARGEST_BYTES) {
      this.failure = t("{file} is larger than {n} MB, so it wasn't taken.", { file, n: LARGEST_BYTES / 1e6 });
    }
    if (this.failure) return this.use.redraw();
    [this.#upload, this.answers] = [newId(), files.map(() => ({}))];
    await this.#carryOut(async (send) => {
      let done = 0;
      for (const [at, one] of files.entries()) {
        for (let offset = 0; offset === 0 || offset < one.size; offset += PIECE_BYTES) {
          this.working = { is: "working", step: t("Reading {file}", { file: one.name }), done: done + offset, total };
          const { data } = await upload(new File([one.slice(offset, offset + PIECE_BYTES)], one.name)).catch(() => {
            throw new Trouble("refused", t("{file} can't be read.", { file: one.name }));
          });
          await send("upload", { file: at, name: one.name, offset, data });
        }
        done += one.size;
      }
      await this.#work(send, null);
    });
  }

  /** @param {number} file @param {string} key @param {string} answer */
  answer(file, key, answer) {
    if (this.isStoring) return;
    this.answers[file][key] = answer;
    this.decisions = {};
    this.#carryOut((send) => this.#work(send, null));
  }

  /** @param {string} key @param {Decision} decision */
  decide(key, decision) {
    if (!this.isStoring) this.decisions = { ...(key !== EVERY_DOUBT && this.decisions), [key]: decision };
  }

  async store() {
    if (this.working || !this.preview?.sorted || this.hasOpenDoubts) return;
    this.isStoring = true;
    await this.#carryOut((send) => this.#work(send, this.decisions));
    this.isStoring = false;
    this.use.redraw();
  }

  /** @typedef {(name: string, body: object) => Promise<Working | Preview | Done>} Send */
  /** @param {Send} send @param {Record<string, Decision> | null} decisions */
  async #work(send, decisions) {
    const wish = { answers: this.answers, atTheTable: this.use.atTheTable, decisions };
    this.working = { is: "working", step: decisions ? t("Saving the games") : t("Checking…"), done: 0, total: 0 };
    let view = await send("import", wish);
    for (; view.is === "working"; view = await send("import", wish)) this.working = view;
    if (view.is === "preview") this.preview = view;
    else {
      this.cancel();
      await this.use.done(view);
    }
  }

  /** Each call is sent until it is answered, and means the same the second time. @param {(send: Send) => Promise<void>} task */
  async #carryOut(task) {
    const [mine, token] = [++this.#wishes, this.#upload];
    const isWanted = () => mine === this.#wishes && this.parent.isConnected;
    this.failure = "";
    /** @type {Send} */
    const send = async (name, body) => {
      while (isWanted()) {
        this.use.redraw();
        try {
          const view = await call(this.host, {
            name,
            query: { lang: this.use.lang },
            body: { upload: token, ...body },
          });
          if (!isWanted()) break;
          this.failure = "";
          return view;
        } catch (error) {
          if (troubleOf(error).kind !== "offline") throw error;
          if (isWanted()) this.failure = troubleOf(error).sentence;
          this.use.redraw();
          await pause(RETRY_MS);
        }
      }
      throw new Trouble("refused");
    };
    try {
      await task(send);
    } catch (error) {
      if (isWanted()) this.failure = troubleOf(error).sentence;
    }
    if (isWanted()) this.working = null;
    this.use.redraw();
  }
}
