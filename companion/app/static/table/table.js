// The object that a game's screen draws from and acts through.

import { showConflict } from "./history.js";
import { Link } from "./link.js";
import { t } from "./words.js";

const NOTICE_MS = 6000;
const DOUBLE_TAP_MS = 500;

export class Table {
  constructor(id, lang, draw) {
    Object.assign(this, { id, lang, draw });
    this.link = new Link(id, lang, this);
    /** A screen's half-made choices. Emptied by a new turn, by undo and by another device's move. */
    this.ui = {};
    /** Values tapped in but not yet confirmed, so that quick taps on a stepper add up. */
    this.drafts = new Map();
    /** An earlier position on show: `{ node, number, state, edit? }`. */
    this.past = null;
  }

  get state() {
    return this.past?.state ?? this.link.state;
  }

  get view() {
    return this.state.view;
  }

  get score() {
    return this.state.score;
  }

  /** Make a move. Resolves with `{ ok, refusal?, shown? }`; a refusal is shown for you unless `quiet`. */
  play(move, options) {
    return this.act({ move }, options);
  }

  /** Ask the server's `Screen.resolve` for a move that depends on chance or on the very latest position. */
  wish(wish, options) {
    return this.act({ wish }, options);
  }

  /** Options: `amend` replaces the last move (or one that was `state.head`), `once` ignores a double tap, `anyway` overrides the rules. */
  async act(wanted, { amend, once, anyway, quiet } = {}) {
    if (this.past && !this.past.edit) {
      this.say(t("This is an earlier position. Go back to it, or return to the present, to play on."));
      return { ok: false };
    }
    if (once && this.resting) return { ok: false };
    if (once) {
      this.resting = true;
      setTimeout(() => {
        this.resting = false;
        this.redraw();
      }, DOUBLE_TAP_MS);
    }
    const edit = this.past?.edit ?? (amend ? { node: amend === true ? this.state.head : amend } : undefined);
    const answer = await this.send({ type: "play", ...wanted, anyway, edit });
    if (quiet) this.notice = null;
    return { ...answer, ok: Object.keys(answer).length === 0 };
  }

  /** Put a question to the server's `Screen.ask`. Resolves with null, having said why, if it can't answer. */
  ask(question) {
    return this.fetch("questions", this.past ? { at: this.past.node } : {}, question);
  }

  async fetch(path, query, body) {
    this.asking = (this.asking ?? 0) + 1;
    try {
      return await this.link.call(path, query, body);
    } catch (trouble) {
      this.say(trouble.message || t("No connection to the computer that runs Bedside."));
      return null;
    } finally {
      setTimeout(() => {
        this.asking -= 1;
        this.redraw();
      });
    }
  }

  send(action) {
    this.notice = null;
    return this.link.send(action);
  }

  /** Keep something in `notes`, for every later game of this kind. */
  note(name, value) {
    if (this.notes[name] === value) return;
    this.notes[name] = value;
    this.fetch("notes", {}, { name, value });
  }

  async rematch() {
    const made = await this.fetch("rematch", {}, {});
    if (made) location.assign(made.id ? `/table?game=${made.id}` : `/new?like=${encodeURIComponent(this.id)}`);
  }

  /** Open the game that `Screen.sequel` leads to. */
  async sequel() {
    const made = await this.fetch("sequel", {}, {});
    if (made) location.assign(`/table?game=${made.id}`);
  }

  /** A short message, with an optional `{ label, run }` button. */
  say(text, action) {
    const notice = (this.notice = { text, action });
    setTimeout(() => {
      if (this.notice === notice) this.notice = null;
      this.redraw();
    }, NOTICE_MS * (action ? 2 : 1));
  }

  /** Say why not and, if the move can be carried out at all, offer to `allow` it. */
  refuse(refusal, allow) {
    this.say(refusal.message, allow && !refusal.impossible && { label: t("Allow it anyway"), run: allow });
  }

  /** `body()` is drawn afresh on each change. Another device's move closes the dialog unless it is `lasting`. */
  open(title, body, { lasting, wide } = {}) {
    this.dialog = { title, body, lasting, wide };
    this.notice = null;
  }

  close() {
    this.dialog = null;
  }

  async look(node, number, edit) {
    const state = await this.fetch("state", { at: node });
    if (state) Object.assign(this, { past: { node, number, edit, state }, ui: {}, dialog: null });
  }

  present() {
    Object.assign(this, { past: null, ui: {} });
  }

  redraw() {
    if (!this.link.outbox.length) this.drafts.clear();
    if (!this.link.closed) this.draw();
  }

  stateArrived(state, own) {
    if ((!own && !this.past) || state.turn !== this.turn) this.ui = {};
    if (!own && !this.dialog?.lasting) this.close();
    if (!own && this.past?.edit) this.present();
    this.turn = state.turn;
  }

  answered(action, answer) {
    // A mended move is out of sight, so nothing else would show that it worked.
    const mended = action.edit && (this.past?.edit || !(action.move || action.wish));
    if (mended && !Object.keys(answer).length) this.say(t("The game is mended. History also keeps it as it was."));
    if (answer.refusal) this.refuse(answer.refusal, () => this.send({ ...action, anyway: true }));
    else if (answer.conflict) showConflict(this, action, answer.conflict);
    else if (!answer.shown && (action.type !== "play" || action.anyway || this.past)) this.present();
  }
}
