// The link to one game. Taps wait in an outbox that survives a reload, and are sent in order until answered.

import { call, newId, pause, troubleOf } from "./calls.js";
import { recall, remember } from "./memory.js";

/** @import { State, Tap } from "#views/table" */
/** @import { Trouble } from "./calls.js" */
/** @import { Call, Host, Outcome, Waiting } from "./types" */
/**
 * @typedef {object} Listener
 * @property {(state: State, own: boolean) => void} stateArrived
 * @property {(tap: Waiting, answer: Outcome, dropped: Waiting[]) => void} answered
 * @property {() => void} redrawSoon
 */

const POLL_MS = 700;
const RETRY_MS = 500;
// A finger already on its way down was aiming at the turn that another device has just ended.
const REACTION_MS = 500;

export class Link {
  /** @type {State | null} */
  state = null;
  /** @type {Trouble | null} */
  trouble = null;
  closed = false;
  #seen = { revision: 0, turn: 0 };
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
    return recall(`outbox.${this.game}`, []);
  }

  set outbox(taps) {
    remember(`outbox.${this.game}`, taps);
  }

  get busy() {
    return this.outbox.length > 0 || this.#seen.revision !== this.state?.revision;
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
   * Resolves with the server's answer, however long that takes. `amends` is a move's node, or the id of its tap.
   * @param {Tap["action"]} action @param {string} name @param {number | string} [amends] @returns {Promise<Outcome>}
   */
  send(action, name, amends) {
    const { outbox } = this;
    // Only controls that mean the same in any turn work while taps are waiting: see `touch.js`.
    const turn = outbox.length ? null : this.#seen.turn;
    const tap = { id: newId(), device: this.device, revision: this.#seen.revision, turn, action, name };
    const node = typeof amends === "string" ? this.#nodes.get(amends) : amends;
    if (node !== undefined) outbox.push(amending(tap, node));
    else outbox.push(typeof amends === "string" ? { ...tap, amends } : tap);
    this.outbox = outbox;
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
        const { answer, state } = await this.call("taps", {}, tap);
        this.#answered(tap, answer, state);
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
  #answered(tap, answer, state) {
    const later = this.outbox.filter((other) => other.id !== tap.id);
    const worked = state && Object.keys(answer).length === 0;
    if (worked) this.#nodes.set(tap.id, state.head);
    // The later taps counted on this one, and without it they might mean something else.
    this.outbox = worked ? later.map((other) => (other.amends === tap.id ? amending(other, state.head) : other)) : [];
    const dropped = worked ? [] : later;
    this.trouble = null;
    if (state) this.#arrive(state, answer.refusal?.rule !== "stale");
    this.listener.answered(tap, answer, dropped);
    for (const { id } of [tap, ...dropped]) {
      this.#waiters.get(id)?.(id === tap.id ? answer : { dropped: true });
      this.#waiters.delete(id);
    }
    this.listener.redrawSoon();
  }

  async follow() {
    while (!this.closed) {
      await this.catchUp();
      await pause(POLL_MS);
    }
  }

  async catchUp() {
    if (this.outbox.length) return this.#deliver();
    const [sent, known] = [this.#tapsSent, this.state];
    try {
      const state = await this.call("state", this.state ? { since: this.state.revision } : {});
      // A tap that overtook this poll brought a later state.
      if (sent !== this.#tapsSent || (!state && !this.trouble)) return;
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
    const turnPassed = !own && this.state && this.state.turn !== state.turn;
    const see = () => {
      const { revision, turn } = this.state ?? state;
      this.#seen = { revision, turn };
      this.listener.redrawSoon();
    };
    this.state = state;
    if (turnPassed) setTimeout(see, REACTION_MS);
    else see();
    this.listener.stateArrived(state, own);
  }

  /** @param {Trouble | null} trouble */
  #report(trouble) {
    this.trouble = trouble;
    this.listener.redrawSoon();
  }
}

/** @param {Waiting} tap @param {number} node @returns {Waiting} */
const amending = (tap, node) => ({
  ...tap,
  amends: undefined,
  action: { ...tap.action, type: "play", edit: { node } },
});
