// The object that a game's screen draws from and acts through. It is sealed: a game's own things go in `ui` and `kept`.

import { troubleOf } from "./calls.js";
import { Link } from "./link.js";
import { showConflict } from "./mending.js";
import { Missed } from "./missed.js";
import { Touch } from "./touch.js";
import { t } from "./words.js";

/** @import * as views from "#views/table" */
/** @import { Action, Call, Child, DialogOptions, Game, Host, Outcome, PlayOptions, Screen, State, Waiting } from "./types" */

const NOTICE_MS = 6000;
// Too short to be felt as a delay, and long enough for most answers.
const ANSWER_MS = 100;

/** @template {Game} G */
export class Table {
  title = "";
  scored = false;
  /** @type {Record<string, string>} */
  notes = {};
  fixed = /** @type {G["fixed"]} */ (null);
  /** The game's `table.js`, and the score form's. @type {Screen | null} */
  screen = null;
  /** @type {Screen | null} */
  form = null;
  /** A screen's half-made choices. Emptied by a new turn, by undo, and if another device changes their basis. @type {Partial<G["ui"]>} */
  ui = {};
  /** A screen's own things that outlast those, until the page is left. @type {Partial<G["kept"]>} */
  kept = {};
  /** Values tapped in but not yet confirmed, so that quick taps on a stepper add up. */
  drafts = new Map();
  /** An earlier position on show. @type {{ node: number, number: number, state: views.State, edit?: views.Edit } | null} */
  past = null;
  /** @type {({ title: string, body: () => Child } & DialogOptions) | null} */
  dialog = null;
  /** @type {{ text: string, action?: Action, rule?: Action } | null} */
  notice = null;
  #asking = 0;
  /** The questions on their way that are steps of a move. */
  #stepping = 0;
  #turn = -1;
  /** What the half-made choices rested on when they were last drawn. */
  #shown = { basis: "", isChoosing: false };
  #isDue = false;
  /** Runs while the screen waits for an answer. @type {number | undefined} */
  #putOff;
  #draw;

  /** @param {HTMLElement} root @param {Host} host @param {string} id @param {string} lang @param {() => void} draw */
  constructor(root, host, id, lang, draw) {
    this.host = host;
    this.id = id;
    this.lang = lang;
    this.#draw = draw;
    /** @type {Link} */
    this.link = new Link(host, id, lang, this);
    this.missed = new Missed(id);
    /** @type {Touch} */
    this.touch = new Touch(root, {
      turn: () => this.link.state?.turn,
      taken: (title) => this.missed.strike(title),
      missed: (titles) => this.#miss(titles),
      redraw: () => this.redraw(),
    });
    Object.seal(this);
  }

  get state() {
    return /** @type {State<G>} */ (this.past?.state ?? this.link.state);
  }

  get players() {
    return this.state.players;
  }

  get view() {
    return this.state.view;
  }

  get score() {
    return this.state.score;
  }

  /** Whether the screen is older than this device's taps. */
  get isWaiting() {
    return this.link.outbox.length > 0 || this.#asking > 0;
  }

  /** The controls that work at once: see `touch.js`. */
  get takes() {
    const { isStopped, outbox } = this.link;
    if (isStopped || this.#stepping > 0 || outbox.some((tap) => tap.isAwaited)) return "none";
    return this.isWaiting ? "ahead" : "all";
  }

  /**
   * This device's taps that aren't answered yet, oldest first. Undo and the like have neither move nor wish.
   * @returns {{ id: string, move?: G["move"], wish?: G["wish"], amends: boolean }[]}
   */
  get pending() {
    return this.link.outbox.map(({ id, action, amends }) => {
      const play = /** @type {{ move?: G["move"], wish?: G["wish"], edit?: object }} */ (action);
      return { id, move: play.move, wish: play.wish, amends: Boolean(amends || play.edit) };
    });
  }

  /** The last thing tapped, answered or not, with the `id` to amend it by. @returns {{ id: string | number, move?: G["move"], wish?: G["wish"] }} */
  get latest() {
    return this.pending.at(-1) ?? { id: this.state.head, move: this.state.last ?? undefined };
  }

  /** @param {string[]} titles */
  #miss(titles) {
    this.missed.add(titles);
    if (this.link.trouble) this.link.isStopped = true;
    this.redrawSoon();
  }

  /** The tap that was just made can't be used without the connection. Nor can any behind it. */
  missTap() {
    this.touch.miss([this.touch.last.title]);
  }

  /** Make a move. A refusal is shown for you. @param {G["move"]} move @param {PlayOptions} [options] */
  play(move, options) {
    return this.#act({ move }, options);
  }

  /** Have the server make a `Wish` into a move. @param {G["wish"]} wish @param {PlayOptions} [options] */
  wish(wish, options) {
    return this.#act({ wish }, options);
  }

  /** @param {object} wanted @param {PlayOptions} options @returns {Promise<Outcome<G> & { ok: boolean }>} */
  async #act(wanted, { amend, anyway, quiet, awaited } = {}) {
    if (awaited && this.link.trouble) {
      this.missTap();
      return { ok: false, dropped: true };
    }
    if (this.past && !this.past.edit) {
      this.say(t("This is an earlier position. Go back to it, or return to the present, to play on."));
      return { ok: false };
    }
    const amends = this.past ? undefined : amend === true ? this.latest.id : amend;
    const action = /** @type {const} */ ({ type: "play", ...wanted, anyway, edit: this.past?.edit });
    const answer = await this.send(action, { amends, isAboutLast: amend === true, awaited });
    if (quiet) this.notice = null;
    return { ...answer, ok: Object.keys(answer).length === 0 };
  }

  /**
   * Put a `Question` to the server, as a step of a move: later taps wait for its answer, and it waits for the
   * connection. One that `isAside` does neither. Resolves with null, having said why, if there is no answer.
   * @template {G["question"]} Q @param {Q} question @returns {Promise<G["answers"][Q["type"] & keyof G["answers"]] | null>}
   */
  async ask(question, { isAside = false } = {}) {
    /** @type {Call["query"]} */
    const query = this.past ? { at: this.past.node } : {};
    if (isAside) return this.fetch("questions", query, question);
    this.#stepping += 1;
    const answer = await this.during(this.link.ask(query, question)).finally(() => this.#stepping--);
    if (!answer) this.touch.dropHeld();
    return answer;
  }

  /** @param {string} name @param {Call["query"]} [query] @param {unknown} [body] */
  fetch(name, query, body) {
    return this.during(this.link.call(name, query, body));
  }

  /** The screen is old until the work is done. @template T @param {Promise<T>} work */
  async during(work) {
    this.#asking += 1;
    try {
      return await work;
    } catch (error) {
      this.say(troubleOf(error).sentence);
      return null;
    } finally {
      this.#asking -= 1;
      this.redrawSoon();
    }
  }

  /** @param {views.Tap["action"]} action @param {{ amends?: number | string, isAboutLast?: boolean, awaited?: boolean }} options */
  send(action, { amends, isAboutLast = action.type === "undo" || action.type === "redo", awaited } = {}) {
    const { title, isDimmed } = this.touch.last;
    // On a fresh screen, a dimmed control expects a refusal, and any taps behind it would be kept for nothing.
    const isAwaited = awaited || (isDimmed && !this.link.outbox.length);
    this.notice = null;
    return this.link.send(action, { name: title, isAwaited }, { amends, isAboutLast });
  }

  /** Keep something in `notes`, for every later game of this kind. @param {string} name @param {string} value */
  note(name, value) {
    if (this.notes[name] === value) return;
    this.notes[name] = value;
    this.fetch("notes", {}, { name, value });
  }

  /** @param {Parameters<Host["pageAddress"]>} page */
  leave(...page) {
    // The page stays for a moment, and no tap counts on it.
    this.#asking += 1;
    addEventListener("pagehide", () => this.#asking--, { once: true });
    location.assign(this.host.pageAddress(...page) ?? "");
  }

  async rematch() {
    /** @type {views.Made | null} */
    const made = await this.fetch("rematch", {}, {});
    if (made?.id) this.leave("table", { game: made.id });
    else if (made) this.leave("new", { like: this.id });
  }

  /** Open the game that `Screen.sequel` leads to. */
  async sequel() {
    const made = await this.fetch("sequel", {}, {});
    if (made) this.leave("table", { game: made.id });
  }

  /** A short message, with an optional button. @param {string} text @param {Action} [action] @param {Action} [rule] */
  say(text, action, rule) {
    const notice = { text, action, rule };
    const lapse = () => {
      if (this.notice === notice) this.notice = null;
      this.redraw();
    };
    this.notice = notice;
    this.redrawSoon();
    setTimeout(lapse, NOTICE_MS * (action || rule ? 2 : 1));
  }

  /** Say why not and, if the move can be carried out at all, offer to `allow` it. @param {views.Refusal} refusal @param {() => unknown} [allow] */
  refuse(refusal, allow) {
    const mayAllow = !refusal.impossible && !this.state.guidance?.steps;
    const anyway = allow && mayAllow ? { label: t("Allow it anyway"), run: allow } : undefined;
    // Whoever has read the rule may still overrule it.
    this.say(refusal.message, anyway, this.ruleFor(refusal, anyway && (() => this.refuse(refusal, allow))));
  }

  /** The way to the rule behind a refusal, if the game's rules are here. @param {views.Refusal} refusal @param {() => unknown} [back] @returns {Action | undefined} */
  ruleFor(refusal, back) {
    const show = this.screen?.showRules;
    if (show && !["stale", "lesson"].includes(refusal.rule))
      return { label: t("See the rule"), run: () => show(this, { refusal, back }) };
  }

  /** `body()` is drawn afresh on each change. @param {string} title @param {() => Child} body @param {DialogOptions} [options] */
  open(title, body, options) {
    this.dialog = { title, body, ...options };
    this.notice = null;
  }

  close() {
    this.dialog = null;
  }

  /** @param {number} node @param {number} number @param {views.Edit} [edit] */
  async look(node, number, edit) {
    const state = await this.fetch("state", { at: node });
    if (state) Object.assign(this, { past: { node, number, edit, state }, ui: {}, dialog: null });
  }

  present() {
    Object.assign(this, { past: null, ui: {} });
  }

  redraw() {
    this.#isDue = false;
    clearTimeout(this.#putOff);
    this.#putOff = undefined;
    if (!this.link.outbox.length) this.drafts.clear();
    if (!this.link.closed) this.#draw();
    this.#noteShown();
  }

  /** Drawing a move as sent would hold up drawing it as made, so that waits a moment, or for `redrawIfPutOff`. */
  redrawWithAnswer() {
    clearTimeout(this.#putOff);
    this.#putOff = setTimeout(() => this.redraw(), ANSWER_MS);
    this.#noteShown();
  }

  redrawIfPutOff() {
    if (this.#putOff !== undefined) this.redraw();
  }

  /** In a task of its own, so that whoever awaited an answer has acted on it first. */
  redrawSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#isDue && this.redraw());
  }

  /** What the controls' meaning rests on. A screen that doesn't say counts on the whole position. */
  #basis() {
    const { screen, form, score, state } = this;
    const facts = score ? ["score", form?.basis?.(this)] : (screen?.basis?.(this) ?? state.revision);
    return JSON.stringify([facts, this.dialog?.holds?.()]);
  }

  #noteShown() {
    if (!this.link.state) return;
    this.#shown = { basis: this.#basis(), isChoosing: !this.score && Boolean(this.screen?.isChoosing?.(this)) };
  }

  /** Another device's move leaves all that is half chosen here, unless it takes away its basis. @param {views.State} state @param {boolean} own */
  stateArrived(state, own) {
    const isUpset = !own && this.#shown.basis !== "" && this.#shown.basis !== this.#basis();
    if (isUpset || (own && state.turn !== this.#turn)) this.ui = {};
    this.#turn = state.turn;
    if (isUpset) this.#giveWay(state);
    else if (!own) this.dialog?.renew?.();
    this.#noteShown();
    return isUpset;
  }

  /** @param {views.State} state */
  #giveWay({ undo }) {
    const isClosed = this.dialog !== null && !this.dialog.lasting;
    if (isClosed) this.close();
    this.touch.dropHeld();
    if (isClosed || this.#shown.isChoosing)
      this.say(t("Another device has changed what you were working on. Last move: {move}", { move: undo ?? "–" }));
  }

  /** @param {Waiting} tap @param {Outcome} answer @param {Waiting[]} dropped */
  answered(tap, answer, dropped) {
    const { action } = tap;
    const worked = Object.keys(answer).length === 0;
    if (worked) this.missed.recorded();
    else {
      // Its notice will lapse, and the player may have looked away since.
      const isStale = answer.refusal?.rule === "stale";
      const title = tap.name || "?";
      if (isStale) this.missed.add([title]);
      else if (answer.refusal && tap.turn === null && dropped.length) this.missed.add([title], title);
      this.touch.miss(dropped.map(({ name }) => name || "?"));
      this.touch.dropHeld();
    }
    if (action.type !== "play") return answer.refusal ? this.refuse(answer.refusal) : this.present();
    // A mended move is out of sight, so nothing else would show that it worked.
    const mended = action.edit?.marked;
    if (mended && worked) this.say(t("The game is mended. Moves also keeps it as it was."));
    if (answer.refusal) this.refuse(answer.refusal, () => this.send({ ...action, anyway: true }));
    else if (answer.conflict) showConflict(this, answer.conflict);
    else if (worked && (action.anyway || this.past)) this.present();
  }
}
