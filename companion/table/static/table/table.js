// The object that a game's screen draws from and acts through. It is sealed: a game's own things go in `ui` and `kept`.

import { troubleOf } from "./calls.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { showConflict } from "./mending.js";
import { Touch } from "./touch.js";
import { t } from "./words.js";

/** @import * as views from "#views/table" */
/** @import { Action, Call, Child, Game, Host, Outcome, PlayOptions, Screen, State, Waiting } from "./types" */

const NOTICE_MS = 6000;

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
  /** A screen's half-made choices. Emptied by a new turn, by undo and by another device's move. @type {Partial<G["ui"]>} */
  ui = {};
  /** A screen's own things that outlast those, until the page is left. @type {Partial<G["kept"]>} */
  kept = {};
  /** Values tapped in but not yet confirmed, so that quick taps on a stepper add up. */
  drafts = new Map();
  /** An earlier position on show. @type {{ node: number, number: number, state: views.State, edit?: views.Edit } | null} */
  past = null;
  /** @type {{ title: string, body: () => Child, lasting?: boolean, wide?: boolean, whole?: boolean, closed?: () => unknown } | null} */
  dialog = null;
  /** @type {{ text: string, action?: Action, rule?: Action } | null} */
  notice = null;
  awake = false;
  #asking = 0;
  #turn = -1;
  #isDue = false;
  #draw;

  /** @param {HTMLElement} root @param {Host} host @param {string} id @param {string} lang @param {() => void} draw */
  constructor(root, host, id, lang, draw) {
    this.host = host;
    this.id = id;
    this.lang = lang;
    this.#draw = draw;
    /** @type {Link} */
    this.link = new Link(host, id, lang, this);
    /** @type {Touch} */
    this.touch = new Touch(root, {
      turn: () => this.link.state?.turn,
      dropped: (names) => this.#drop(names),
      cutOff: () => this.say(t("That needs a fresh screen, so it has to wait for the connection.")),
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

  /** The names of taps that weren't used. They stay listed until dismissed. @returns {string[]} */
  get dropped() {
    return recall(`dropped.${this.id}`, []);
  }

  set dropped(names) {
    remember(`dropped.${this.id}`, names);
  }

  /** @param {string[]} names */
  #drop(names) {
    if (names.length) this.dropped = [...this.dropped, ...names];
    this.redrawSoon();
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
  async #act(wanted, { amend, anyway, quiet } = {}) {
    if (this.past && !this.past.edit) {
      this.say(t("This is an earlier position. Go back to it, or return to the present, to play on."));
      return { ok: false };
    }
    const amends = this.past ? undefined : amend === true ? this.latest.id : amend;
    const answer = await this.send({ type: "play", ...wanted, anyway, edit: this.past?.edit }, amends);
    if (quiet) this.notice = null;
    return { ...answer, ok: Object.keys(answer).length === 0 };
  }

  /**
   * Put a `Question` to the server. Resolves with null, having said why, if it can't answer.
   * @template {G["question"]} Q @param {Q} question @returns {Promise<G["answers"][Q["type"] & keyof G["answers"]] | null>}
   */
  ask(question) {
    return this.fetch("questions", this.past ? { at: this.past.node } : {}, question);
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

  /** @param {views.Tap["action"]} action @param {number | string} [amends] */
  send(action, amends) {
    this.notice = null;
    return this.link.send(action, this.touch.name, amends);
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
    const anyway = allow && !refusal.impossible ? { label: t("Allow it anyway"), run: allow } : undefined;
    // Whoever has read the rule may still overrule it.
    this.say(refusal.message, anyway, this.ruleFor(refusal, anyway && (() => this.refuse(refusal, allow))));
  }

  /** The way to the rule behind a refusal, if the game's rules are here. @param {views.Refusal} refusal @param {() => unknown} [back] @returns {Action | undefined} */
  ruleFor(refusal, back) {
    const show = this.screen?.showRules;
    if (show && !["stale", "lesson"].includes(refusal.rule))
      return { label: t("See the rule"), run: () => show(this, { refusal, back }) };
  }

  /**
   * `body()` is drawn afresh on each change. Another device's move closes the dialog unless it is `lasting`.
   * `closed` is called if the player dismisses it.
   * @param {string} title @param {() => Child} body @param {{ lasting?: boolean, wide?: boolean, whole?: boolean, closed?: () => unknown }} [options]
   */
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
    if (!this.link.outbox.length) this.drafts.clear();
    if (!this.link.closed) this.#draw();
  }

  /** In a task of its own, so that whoever awaited an answer has acted on it first. */
  redrawSoon() {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => this.#isDue && this.redraw());
  }

  /** @param {views.State} state @param {boolean} own */
  stateArrived(state, own) {
    if ((!own && !this.past) || state.turn !== this.#turn) this.ui = {};
    if (!own && !this.dialog?.lasting) this.close();
    if (!own && this.past?.edit) this.present();
    this.#turn = state.turn;
  }

  /** @param {Waiting} tap @param {Outcome} answer @param {Waiting[]} dropped */
  answered(tap, answer, dropped) {
    const { action } = tap;
    const worked = Object.keys(answer).length === 0;
    if (!worked) {
      // Its notice will lapse, and the player may have looked away since.
      const isLate = answer.refusal && (answer.refusal.rule === "stale" || (tap.turn === null && dropped.length > 0));
      this.#drop([...(isLate ? [tap] : []), ...dropped].map(({ name }) => name || "?"));
      this.touch.dropHeld();
    }
    if (action.type !== "play") return answer.refusal ? this.refuse(answer.refusal) : this.present();
    // A mended move is out of sight, so nothing else would show that it worked.
    const mended = action.edit?.marked;
    if (mended && worked) this.say(t("The game is mended. History also keeps it as it was."));
    if (answer.refusal) this.refuse(answer.refusal, () => this.send({ ...action, anyway: true }));
    else if (answer.conflict) showConflict(this, answer.conflict);
    else if (worked && (action.anyway || this.past)) this.present();
  }
}
