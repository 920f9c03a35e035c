// Connecting tablets and phones: the switch, the QR code and the key. A table's dialog and a page both show this.

import { place } from "../form/page.js";
import { addStyle, call, pause, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { advice } from "./advice.js";

/** @import { Connection } from "#views/table" */
/** @import { AnyTable, Child, Host } from "../table/types" */
/** @typedef {{ on: "true" | "false" } | { stays: "true" | "false" } | { retire: string }} Change */

const STYLE = "connect/connect.css";
// The computer may join a network, or another device change the key, while the code is on show.
const POLL_MS = 2000;

/** @param {Element} parent @param {Host} host @param {{ lang: string }} data */
export async function openConnect(parent, host, { lang }) {
  const panel = new Panel(host, { lang });
  const redraw = await place(parent, host, lang, () => ({ content: panel.describe(), busy: panel.isBusy }), [STYLE]);
  const root = parent.querySelector(".bedside");
  if (redraw) panel.follow(redraw, () => Boolean(root?.isConnected));
}

/** A table's menu entry, on a host that other devices can reach. @param {AnyTable} table */
export const connectEntry = (table) =>
  table.host.pageAddress("connect") !== null && {
    label: t("Connect a tablet or phone"),
    run: () => showConnect(table),
  };

/** @param {AnyTable} table */
export async function showConnect(table) {
  const panel = new Panel(table.host, { lang: table.lang, game: table.id });
  await table.during(addStyle(table.host, STYLE));
  const body = () => panel.describe(table.score ? null : table.screen?.roleChoice?.(table));
  table.open(t("Connect a tablet or phone"), body, { wide: true, lasting: true });
  panel.follow(
    () => table.redraw(),
    () => table.dialog?.body === body && !table.link.closed,
  );
}

class Panel {
  /** @type {Connection | null} */
  #connection = null;
  #redraw = () => {};
  #isChanging = false;
  #asksKey = false;
  #trouble = "";
  #refusal = "";
  #shown = 0;
  #calls = 0;

  /** @param {Host} host @param {Record<string, string>} query */
  constructor(host, query) {
    this.host = host;
    this.query = query;
  }

  get isBusy() {
    return this.#isChanging || !(this.#connection || this.#trouble);
  }

  /** @param {() => void} redraw @param {() => boolean} isOnShow */
  async follow(redraw, isOnShow) {
    this.#redraw = redraw;
    for (; isOnShow(); await pause(POLL_MS)) if (!this.#isChanging) await this.ask();
  }

  /** @param {Change} [change] */
  async ask(change) {
    const number = ++this.#calls;
    try {
      const query = { ...this.query, ...change };
      const connection = await call(this.host, { name: "connection", query, body: change && {} });
      // An answer that a change has overtaken is out of date.
      if (number === this.#calls) [this.#connection, this.#trouble] = [connection, ""];
    } catch (error) {
      const { sentence } = troubleOf(error);
      if (change) this.#refusal = sentence;
      else if (number === this.#calls) this.#trouble = sentence;
    }
    if (change) this.#isChanging = false;
    this.#redraw();
  }

  /** @param {Change} change */
  #change(change) {
    if (this.#isChanging) return;
    [this.#isChanging, this.#asksKey, this.#refusal] = [true, false, ""];
    this.ask(change);
  }

  /** @param {Child} [seats] What this device can be at the table. */
  describe(seats) {
    const connection = this.#connection;
    const trouble = this.#trouble || this.#refusal;
    return h(
      ".connect",
      { "aria-busy": this.isBusy },
      trouble && h("p.banner.trouble", { role: "alert" }, trouble),
      connection && h(".stack", this.#switches(connection), connection.on && this.#code(connection)),
      connection?.on && h(".stack", seats, this.#typing(connection), advice(connection.port)),
      (connection ? !connection.on : trouble) && seats && h(".stack", seats),
    );
  }

  /** @param {Connection} connection */
  #switches({ on, stays, isOwn }) {
    /** @param {string} label @param {boolean} isOn @param {(to: "true" | "false") => Change} change @param {string} look */
    const flip = (label, isOn, change, look) =>
      button([h(`span.${look}`, isOn && icon("check")), label], () => this.#change(change(isOn ? "false" : "true")), {
        class: `flip with-${look}`,
        role: "switch",
        "aria-checked": isOn,
        // Once flipped it is another control, so a double tap doesn't flip it back.
        "data-control": `${look} ${isOn}`,
      });
    return (
      isOwn && [
        flip(t("Let tablets and phones in"), on, (to) => ({ on: to }), "slider"),
        on
          ? flip(t("Also whenever Bedside starts"), stays, (to) => ({ stays: to }), "box")
          : h(
              "p.faint",
              t(
                "They must be on the same Wi-Fi. If the computer asks whether Python may accept connections, allow it.",
              ),
            ),
      ]
    );
  }

  /** @param {Connection} connection */
  #invitation({ invitations }) {
    return invitations.at(this.#shown % invitations.length);
  }

  /** @param {Connection} connection */
  #code(connection) {
    const invitation = this.#invitation(connection);
    if (!invitation)
      return h("p.banner.dropped", t("This computer isn't on a network, so no tablet can reach it yet."));
    return [
      h("img", { src: invitation.picture, alt: t("QR code"), "data-address": invitation.address }),
      h(
        "p",
        t("Scan this with the camera of each tablet or phone."),
        " ",
        connection.hasGame && t("It opens the game that is being played."),
      ),
      connection.invitations.length > 1 && button(t("If one address fails, try the next"), () => this.#shown++),
    ];
  }

  /** @param {Connection} connection */
  #typing(connection) {
    const address = this.#invitation(connection)?.toType;
    /** @param {boolean} asks */
    const asking = (asks) => () => {
      this.#asksKey = asks;
    };
    return h(
      ".card.stack",
      address && h("p", t("With no camera, type this address in the browser:"), h("b.to-type", address)),
      h("p", t("Key"), h("b.to-type", connection.key.replace(/.{4}\B/g, "$& "))),
      this.#asksKey && h("p", t("Every other device will have to scan the new code. No game is lost.")),
      h(
        ".row",
        this.#asksKey
          ? [
              button(t("Change it now"), () => this.#change({ retire: connection.key }), { primary: true }),
              button(t("Cancel"), asking(false)),
            ]
          : button(t("Change the key"), asking(true)),
      ),
    );
  }
}
