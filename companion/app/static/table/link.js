// The link to the server. Taps wait in an outbox that survives a reload, and are sent in order until answered.

import { recall, remember } from "./memory.js";

const POLL_MS = 700;
const RETRY_MS = 500;
const PATIENCE_MS = 4000;
// A finger already on its way down was aiming at the turn that another device has just ended.
const REACTION_MS = 500;

// Not crypto.randomUUID, which a page served over plain HTTP doesn't have.
const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("-");
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Trouble extends Error {
  /** `kind` is "offline", "key", "database" or "refused". Only the last is final. */
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }
}

export class Link {
  /** The listener has `stateArrived(state, own)`, `answered(action, answer)` and `redraw()`. */
  constructor(game, lang, listener) {
    Object.assign(this, { game, lang, listener });
    this.device = newId();
    this.waiting = new Map();
    this.tapsSent = 0;
    this.trouble = null;
  }

  get outbox() {
    return recall(`outbox.${this.game}`, []);
  }

  set outbox(taps) {
    remember(`outbox.${this.game}`, taps);
  }

  get busy() {
    return this.outbox.length > 0 || this.seen?.revision !== this.state?.revision;
  }

  url(path, query = {}) {
    const search = new URLSearchParams({ lang: this.lang, ...query });
    return `/bedside/games/${encodeURIComponent(this.game)}/${path}?${search}`;
  }

  async call(path, query, body) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), PATIENCE_MS);
    const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    let response, text;
    try {
      response = await fetch(this.url(path, query), { ...post, signal: timeout.signal });
      text = await response.text();
    } catch {
      throw new Trouble("offline");
    } finally {
      clearTimeout(timer);
    }
    if (response.ok) return text ? JSON.parse(text) : null;
    if (response.status === 403) throw new Trouble("key");
    const problem = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text).problem : text;
    throw new Trouble(response.status === 503 ? "database" : "refused", problem);
  }

  /** Resolves with the server's answer, however long that takes. */
  send(action) {
    const tap = { id: newId(), device: this.device, ...this.seen, action };
    this.outbox = [...this.outbox, tap];
    const answered = new Promise((resolve) => this.waiting.set(tap.id, resolve));
    this.deliver();
    return answered;
  }

  async deliver() {
    if (this.delivering) return;
    this.delivering = true;
    while (!this.closed && this.outbox.length) {
      const [tap] = this.outbox;
      let reply;
      try {
        this.tapsSent += 1;
        reply = await this.call("taps", {}, tap);
      } catch (trouble) {
        if (trouble.kind !== "refused") {
          this.report(trouble);
          await pause(RETRY_MS);
          continue;
        }
        reply = { answer: { refusal: { message: trouble.message, impossible: true } } };
      }
      this.outbox = this.outbox.filter((other) => other.id !== tap.id);
      this.trouble = null;
      if (reply.state) this.arrive(reply.state, reply.answer.refusal?.rule !== "stale");
      this.listener.answered(tap.action, reply.answer);
      this.waiting.get(tap.id)?.(reply.answer);
      this.waiting.delete(tap.id);
      // Let whoever waited for the answer act on it before the screen is drawn.
      await null;
      await null;
      this.listener.redraw();
    }
    this.delivering = false;
  }

  async follow() {
    while (!this.closed) {
      await this.catchUp();
      await pause(POLL_MS);
    }
  }

  async catchUp() {
    if (this.outbox.length) return this.deliver();
    const sent = this.tapsSent;
    try {
      const state = await this.call("state", this.state ? { since: this.state.revision } : {});
      // A tap that overtook this poll brought a later state.
      if (sent !== this.tapsSent || (!state && !this.trouble)) return;
      if (state) this.arrive(state, false);
      this.report(null);
    } catch (trouble) {
      if (!(trouble instanceof Trouble)) throw trouble;
      if (sent === this.tapsSent) this.report(trouble);
    }
  }

  arrive(state, own) {
    const turnPassed = !own && this.state && this.state.turn !== state.turn;
    const see = () => (this.seen = { revision: this.state.revision, turn: this.state.turn });
    this.state = state;
    if (turnPassed) setTimeout(() => see() && this.listener.redraw(), REACTION_MS);
    else see();
    this.listener.stateArrived(state, own);
  }

  report(trouble) {
    this.trouble = trouble;
    this.listener.redraw();
  }
}
