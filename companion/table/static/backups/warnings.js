// What is wrong with the database or its backups, and the buttons that mend it. Home shows this too.

import { call, troubleOf } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

/** @import { BackupsView, Safety } from "#views/backups" */
/** @import { Host } from "../table/types" */

export class Warnings {
  /** @type {Safety | null} */
  safety = null;
  /** The whole screen, once a call has given it. @type {BackupsView | null} */
  view = null;
  /** The call that is under way. */
  doing = "";
  trouble = "";

  /** `changed` hears of each answer to a button. @param {Host} host @param {string} lang @param {() => void} redraw */
  constructor(host, lang, redraw, changed = () => {}) {
    this.host = host;
    this.query = { lang };
    this.redraw = redraw;
    this.changed = changed;
  }

  /** For a page that only shows the warnings, and has its own way to say that the computer doesn't answer. */
  async look() {
    try {
      this.safety = await call(this.host, { name: "backups-warnings", query: this.query });
    } catch (error) {
      troubleOf(error);
    }
    this.redraw();
  }

  /** Resolves with whether it was done. A tap while another call is under way does nothing. @param {string} name @param {string} [body] */
  async ask(name, body) {
    if (this.doing) return false;
    [this.doing, this.trouble] = [name, ""];
    this.redraw();
    try {
      const view = /** @type {BackupsView} */ (await call(this.host, { name, query: this.query, body }));
      [this.view, this.safety] = [view, view.safety];
      this.changed();
    } catch (error) {
      this.trouble = troubleOf(error).sentence;
    }
    this.doing = "";
    this.redraw();
    return !this.trouble;
  }

  /** Null while there is nothing to say. */
  describe() {
    const { safety, doing } = this;
    const said = this.trouble || doing ? [] : (this.view?.said ?? []);
    const notes = [
      safety?.loss &&
        h(
          ".note.fault.row",
          { key: "loss", role: "alert" },
          h("b", safety.loss),
          button(doing === "backups-restore" ? t("Restoring…") : t("Restore"), () => this.ask("backups-restore", ""), {
            primary: true,
          }),
          safety.canLeave && button(t("Go on without them"), () => this.ask("backups-leave-out", "")),
        ),
      safety?.failures.length &&
        h(
          ".note.warning.row",
          { key: "failed", role: "alert" },
          h("b", safety.failures.join(" ")),
          button(t("Try again"), () => this.ask("backups-make", "")),
        ),
      this.trouble && h("p.note.fault", { key: "trouble", role: "alert" }, this.trouble),
      said.length && h("p.note.success", { key: "said", role: "status" }, said.join(" ")),
    ].filter((note) => typeof note === "object");
    return notes.some(Boolean) ? h(".form.backup-warnings", { key: "backup-warnings" }, notes) : null;
  }

  /** A quiet line, for as long as a lost folder would take every backup with it. */
  reminder() {
    const href = this.safety?.needsSecondFolder && this.host.pageAddress("history", { tab: "backups" });
    return (
      href &&
      h(
        "p.row.faint",
        { key: "backup-reminder" },
        t("Your games and their backups are all in one folder."),
        h("a.button", { href }, t("Choose a second folder")),
      )
    );
  }
}
