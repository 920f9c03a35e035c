// One photo, from the camera to the tiles that the table agrees with.

import { upload } from "../form/file.js";
import { at } from "../quarantine/board/compass.js";
import { call, troubleOf } from "../table/calls.js";
import { recall, remember } from "../table/memory.js";
import { t } from "../table/words.js";
import { onlyPicture } from "./heic.js";
import { keepPhoto, keptPhoto } from "./keeping.js";
import { shrunk } from "./shrinking.js";

/** @import { Kit, Read } from "#views/photo" */
/** @import { Table } from "../quarantine/types" */
/** @import { Host } from "../table/types" */
/** @import { Cell, Purpose, Shot } from "./types" */

const LARGEST_MB = 50;

/** Enough of a table for Quarantine's scripts to draw tiles with. @param {Kit} kit */
export const drawingTable = ({ fixed }) => /** @type {Table} */ ({ fixed, notes: {} });

/** In base64. A file that can't be rid of its location isn't sent. @param {File} file */
async function bareHeic(file) {
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const bare = onlyPicture(new Uint8Array(bytes));
  return bare && (await upload(new File([bare], file.name))).data;
}

export class Review {
  /** @type {Kit | null} */
  kit = null;
  /** @type {Shot | null} */
  shot = null;
  /** The cell that is being mended. @type {Cell | null} */
  picked = null;
  isChoosing = false;
  isReading = false;
  trouble = "";
  /** The saved tile set, where no game has tiles of its own. */
  set = "";
  /** What the table has said of the tiles that are gone: whether each is set aside. @type {Record<string, boolean>} */
  aside = {};
  calls = 0;
  /** Tells an answer about this photo from one about the last. */
  #photos = 0;
  /** @type {{ to: string, answer: unknown, isFresh: boolean }} */
  #latest = { to: "", answer: null, isFresh: false };

  /**
   * It takes up the photo that was being mended for the same purpose, if there is one.
   * @param {Host} host @param {string} lang @param {{ game: string | null, purpose: Purpose, seat: number }} about
   * @param {() => unknown} redraw
   */
  constructor(host, lang, { game, purpose, seat }, redraw) {
    this.host = host;
    this.lang = lang;
    this.game = game;
    this.purpose = purpose;
    this.seat = seat;
    this.redraw = redraw;
    const kept = keptPhoto(game);
    // A player's part of the joining form has no way to another's.
    if (kept?.purpose === purpose && (purpose !== "join" || kept.seat === seat)) {
      const { shot, picked, set, aside } = kept;
      Object.assign(this, { shot, picked, set, aside, seat: kept.seat });
    }
    this.#begin();
  }

  async #begin() {
    this.kit = await this.ask("photo-kit", {});
    const usual = recall("photo-set", "");
    if (!this.shot && !this.isReading && this.kit?.sets.includes(usual)) await this.useSet(usual);
    this.redraw();
  }

  /** @param {string} set */
  async useSet(set) {
    this.clear();
    const kit = await this.ask("photo-kit", { set });
    if (kit) {
      Object.assign(this, { kit, set });
      remember("photo-set", set);
    }
    this.redraw();
  }

  /** @param {boolean} isOpen */
  keep(isOpen) {
    const { game, purpose, seat, set, shot, picked, aside } = this;
    if (shot) keepPhoto({ game, purpose, seat, set, shot, picked, aside, isOpen });
  }

  clear() {
    if (this.shot) keepPhoto(null);
    this.#photos += 1;
    this.#latest = { to: "", answer: null, isFresh: false };
    Object.assign(this, { shot: null, picked: null, aside: {}, isChoosing: false, isReading: false, trouble: "" });
  }

  /** Resolves with null, having said why, if there is no answer. @param {string} name @param {object} body */
  async ask(name, body) {
    const photo = this.#photos;
    this.calls += 1;
    this.trouble = "";
    try {
      const about = { game: this.game, set: this.set, ...body };
      return await call(this.host, { name, query: { lang: this.lang }, body: about });
    } catch (error) {
      const { sentence } = troubleOf(error);
      if (photo === this.#photos) this.trouble = sentence;
      return null;
    } finally {
      this.calls -= 1;
    }
  }

  /** @param {File} file */
  async read(file) {
    this.clear();
    const photo = this.#photos;
    this.isReading = true;
    this.redraw();
    const shot = await this.#shotOf(file);
    if (photo !== this.#photos) return;
    Object.assign(this, { shot, isReading: false });
    this.pickDoubt();
    // The dialog may have been closed meanwhile.
    this.keep(false);
    this.redraw();
  }

  /** @param {File} file @returns {Promise<Shot | null>} */
  async #shotOf(file) {
    const url = await shrunk(file);
    if (!url && file.size > LARGEST_MB * 1e6) {
      this.trouble = t("{file} is larger than {n} MB, so it wasn't taken.", { file: file.name, n: LARGEST_MB });
      return null;
    }
    const data = url ? url.split(",")[1] : await bareHeic(file);
    if (!data) {
      this.trouble = t("This isn't a JPEG, PNG, HEIC or WebP picture, or it is damaged.");
      return null;
    }
    this.kit ??= await this.ask("photo-kit", {});
    /** @type {Read | null} */
    const read = this.kit && (await this.ask("photo", { data, copy: !url }));
    return read && { ...read, url: url ?? `data:image/jpeg;base64,${read.copy}` };
  }

  /** The cells that nobody has looked at yet, with what is in doubt. */
  get doubts() {
    const { tiles = [], gaps = [] } = this.shot ?? {};
    return [...tiles, ...gaps.map((gap) => ({ at: gap.at, doubts: [gap.doubt] }))]
      .filter(({ doubts }) => doubts.length)
      .map(({ at, doubts }) => ({ at, doubts: doubts.map((doubt) => doubt[this.lang]) }));
  }

  /** @param {Cell | null} cell */
  pick(cell) {
    this.picked = cell;
    this.isChoosing = false;
  }

  pickDoubt() {
    this.pick(this.doubts[0]?.at ?? null);
  }

  /** The cell has been looked at. @param {Cell} cell */
  settle(cell) {
    if (!this.shot) return;
    const gap = at(this.shot.gaps, cell);
    this.shot.gaps = this.shot.gaps.filter((other) => other !== gap);
    Object.assign(at(this.shot.tiles, cell) ?? {}, { doubts: [] });
  }

  /** As the server takes them. */
  get tiles() {
    return (this.shot?.tiles ?? []).map(({ doubts: _doubts, runnersUp: _others, ...tile }) => tile);
  }

  /** The latest answer about the tiles, asked for again when they or `more` change. @param {string} name @param {object} more */
  answer(name, more = {}) {
    const body = { tiles: this.tiles, ...more };
    const to = JSON.stringify(body);
    if (this.shot && to !== this.#latest.to) {
      const latest = { ...this.#latest, to, isFresh: false };
      this.#latest = latest;
      this.ask(name, body).then((answer) => {
        Object.assign(latest, { answer, isFresh: true });
        this.redraw();
      });
    }
    return this.#latest.answer;
  }

  /** Whether the answer on show is about the tiles on show. */
  get isAnswered() {
    return this.#latest.isFresh && this.#latest.answer !== null;
  }

  askAgain() {
    this.#latest = { ...this.#latest, to: "" };
    this.trouble = "";
  }
}
