// The link to one game. Taps wait in an outbox that survives a reload, and are sent in order until answered.
// Once a tap has been missed for want of a connection, the link is stopped until that is back and all is sent.

import { call, newId, pause, troubleOf } from "./calls.js";
import { recall, remember } from "./memory.js";
import { keepUnsent, unsentTaps } from "./outbox.js";

/** @import { State, Tap } from "#views/table" */
/** @import { Trouble } from "./calls.js" */
/** @import { Call, Host, Outcome, Waiting } from "./types" */
/**
 * @typedef {object} Listener
 * @property {(state: State, own: boolean) => boolean} stateArrived Says whether the controls have changed their meaning.
 * @property {(tap: Waiting, answer: Outcome, dropped: Waiting[]) => void} answered
 * @property {() => void} redrawSoon
 */

const POLL_MS = 700;
const RETRY_MS = 500;
// A finger already on its way down was aiming at the screen as it was before another device moved.
export const REACTION_MS = 500;

export class Link {
  /** @type {State | null} */
  state = null;
  /** @type {Trouble | null} */
  trouble = null;
  closed = false;
  /** The id of this device's latest tap. */
  lastTap = "";
  /** Whether the latest change came from another device. */
  hasMovedElsewhere = false;
  #seen = { revision: 0, turn: 0 };
  /** The revision whose last move the player has had time to read. */
  #read = 0;
  /** @type {Map<string, (answer: Outcome) => void>} */
  #waiters = new Map();
  /** The move that each answered tap made. @type {Map<string, number>} */
  #nodes = new Map();
  #tapsSent = 0;
  #delivering = false;

  /** @param {Host} host @param {string} game @param {string} lang @param {Listener} listener */
  constructor(host, game, lang, listener) {
    this.host = host;
    this.game = game;
    this.lang = lang;
    this.listener = listener;
    // After a reload this is still the device that made the taps that are waiting.
    this.device = this.outbox[0]?.device ?? newId();
  }

  /** @returns {Waiting[]} */
  get outbox() {
    return unsentTaps(this.game);
  }

  set outbox(taps) {
    keepUnsent(this.game, taps);
  }

  get isStopped() {
    return recall(`stopped.${this.game}`, false);
  }

  set isStopped(isStopped) {
    if (isStopped !== this.isStopped) remember(`stopped.${this.game}`, isStopped);
  }

  /** Whether the screen can't be brought up to date. */
  get isCutOff() {
    return this.isStopped || (this.trouble !== null && this.outbox.length > 0);
  }

  /** Whether another device has only just changed what the controls mean, so that a tap was aimed at the old screen. */
  get isJustUpset() {
    return this.#seen.revision !== this.state?.revision;
  }

  get busy() {
    const { revision } = this.state ?? {};
    return this.outbox.length > 0 || this.isStopped || this.#seen.revision !== revision || this.#read !== revision;
  }

  /** The move that an answered tap made. @param {string} tap */
  nodeOf(tap) {
    return this.#nodes.get(tap);
  }

  /** @param {string} name @param {Call["query"]} query @param {unknown} [body] @returns {Call} */
  #about(name, query = {}, body = undefined) {
    return { name, game: this.game, query: { lang: this.lang, ...query }, body };
  }

  /** @param {string} name */
  fileAddress(name) {
    return this.host.fileAddress(this.#about(name));
  }

  /** @param {string} name @param {Call["query"]} [query] @param {unknown} [body] */
  call(name, query, body) {
    return call(this.host, this.#about(name, query, body));
  }

  /**
   * Like `call`, for a step of a move. With no connection, the link stops, and it is asked again once that is back.
   * @param {Call["query"]} query @param {unknown} question
   */
  async ask(query, question) {
    for (;;) {
      try {
        return await this.call("questions", query, question);
      } catch (error) {
        if (troubleOf(error).kind === "refused") throw error;
        await this.catchUp();
        if (!this.trouble || this.closed) throw error;
        this.isStopped = true;
        while (this.isStopped && !this.closed) await pause(RETRY_MS);
      }
    }
  }

  /**
   * Resolves with the server's answer, however long that takes. `amends` is a move's node, or the id of its tap.
   * `isAboutLast` is for a tap that acts on whichever move is the last.
   * @param {Tap["action"]} action @param {Pick<Waiting, "name" | "isAwaited">} about
   * @param {{ amends?: number | string, isAboutLast?: boolean }} options @returns {Promise<Outcome>}
   */
  send(action, about, { amends, isAboutLast }) {
    const { outbox } = this;
    // Only controls that mean the same in any turn work while taps are waiting: see `touch.js`.
    const turn = outbox.length ? null : this.#seen.turn;
    const revision = isAboutLast ? Math.min(this.#read, this.#seen.revision) : this.#seen.revision;
    const tap = { id: newId(), device: this.device, revision, turn, action, ...about };
    const node = typeof amends === "string" ? this.#nodes.get(amends) : amends;
    if (node !== undefined) outbox.push(amending(tap, node));
    else outbox.push(typeof amends === "string" ? { ...tap, amends } : tap);
    this.outbox = outbox;
    this.lastTap = tap.id;
    this.#deliver();
    return new Promise((resolve) => this.#waiters.set(tap.id, resolve));
  }

  async #deliver() {
    if (this.#delivering) return;
    this.#delivering = true;
    while (!this.closed && this.outbox.length) {
      const [tap] = this.outbox;
      try {
        this.#tapsSent += 1;
        const { answer, state, node } = await this.call("taps", {}, tap);
        this.#answered(tap, answer, state, node ?? state.head);
      } catch (error) {
        const trouble = troubleOf(error);
        if (trouble.kind === "refused") {
          this.#answered(tap, { refusal: { rule: "bad-move", message: trouble.message, impossible: true } });
        } else {
          this.#report(trouble);
          await pause(RETRY_MS);
        }
      }
    }
    this.#delivering = false;
  }

  /** @param {Waiting} tap @param {Outcome} answer @param {State} [state] */
  #answered(tap, answer, state, node = 0) {
    const later = this.outbox.filter((other) => other.id !== tap.id);
    const worked = state && Object.keys(answer).length === 0;
    if (worked) this.#nodes.set(tap.id, node);
    // The later taps counted on this one, and without it they might mean something else.
    this.outbox = worked ? later.map((other) => (other.amends === tap.id ? amending(other, node) : other)) : [];
    const dropped = worked ? [] : later;
    this.#report(null);
    if (state) this.#arrive(state, answer.refusal?.rule !== "stale");
    this.listener.answered(tap, answer, dropped);
    for (const { id } of [tap, ...dropped]) {
      this.#waiters.get(id)?.(id === tap.id ? answer : { dropped: true });
      this.#waiters.delete(id);
    }
    this.listener.redrawSoon();
  }

  /** Resolves after the first look, and goes on looking. */
  async follow() {
    if (this.closed) return;
    await this.catchUp();
    setTimeout(() => this.follow(), POLL_MS);
  }

  async catchUp() {
    if (this.outbox.length) return this.#deliver();
    const [sent, known] = [this.#tapsSent, this.state];
    try {
      const state = await this.call("state", this.state ? { since: this.state.revision } : {});
      // A tap that overtook this poll brought a later state.
      if (sent !== this.#tapsSent || (!state && !this.trouble && !this.isStopped)) return;
      const isOvertaken = this.state !== known && state?.revision <= (this.state?.revision ?? -1);
      if (state && !isOvertaken) this.#arrive(state, false);
      this.#report(null);
    } catch (error) {
      const trouble = troubleOf(error);
      if (sent === this.#tapsSent) this.#report(trouble);
    }
  }

  /** @param {State} state @param {boolean} own */
  #arrive(state, own) {
    const earlier = this.state;
    this.state = state;
    const isUpset = this.listener.stateArrived(state, own) || earlier?.turn !== state.turn;
    const isSudden = !own && earlier !== null;
    this.hasMovedElsewhere = isSudden;
    const see = () => {
      this.#seen = { revision: (this.state ?? state).revision, turn: (this.state ?? state).turn };
    };
    const read = () => {
      this.#read = (this.state ?? state).revision;
    };
    /** @param {() => void} run @param {boolean} isLate */
    const note = (run, isLate) => {
      if (!isLate) return run();
      setTimeout(() => {
        run();
        this.listener.redrawSoon();
      }, REACTION_MS);
    };
    note(see, isSudden && isUpset);
    // Undo takes the computer's steps back all at once, so it means the same after each.
    note(read, isSudden && !state.computer?.steps.length);
    this.listener.redrawSoon();
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    this.trouble = trouble;
    if (!trouble && !this.outbox.length) this.isStopped = false;
    this.listener.redrawSoon();
  }
}

/** @param {Waiting} tap @param {number} node @returns {Waiting} */
const amending = (tap, node) => ({
  ...tap,
  amends: undefined,
  action: { ...tap.action, type: "play", edit: { node } },
});
