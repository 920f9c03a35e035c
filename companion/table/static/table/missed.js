// The list of taps that weren't used. Each stays until it is made again, or the list is dismissed.

import { recall, remember } from "./memory.js";

export class Missed {
  /** A refused tap that the table may yet overrule, or answer a question about. @type {string | null} */
  #refused = null;

  /** @param {string} game */
  constructor(game) {
    this.key = `dropped.${game}`;
  }

  /** @returns {string[]} */
  get titles() {
    return recall(this.key, []);
  }

  /** @param {string[]} titles @param {string | null} [refused] */
  add(titles, refused) {
    remember(this.key, [...this.titles, ...titles]);
    this.#refused = refused ?? this.#refused;
  }

  /** @param {string} title */
  strike(title) {
    const { titles } = this;
    if (title === this.#refused) this.#refused = null;
    if (!titles.includes(title)) return;
    titles.splice(titles.indexOf(title), 1);
    remember(this.key, titles);
  }

  /** Whatever is recorded after a refusal settles it, one way or the other. */
  recorded() {
    if (this.#refused !== null) this.strike(this.#refused);
  }

  clear() {
    remember(this.key, []);
  }
}
