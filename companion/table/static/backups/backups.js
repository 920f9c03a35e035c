// The Backups screen: the copies that there are, restoring from them, and the second folder.

import { place } from "../form/page.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { Warnings } from "./warnings.js";

/** @import { BackupRow, BackupsView, Folder } from "#views/backups" */
/** @import { Host } from "../table/types" */

const SHOWN_AT_FIRST = 3;

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openBackups(parent, host, { lang }) {
  const screen = new BackupsScreen(host, lang);
  const redraw = await place(parent, host, lang, () => screen.describe(), ["backups/backups.css"]);
  if (!redraw) return;
  screen.warnings.redraw = redraw;
  await screen.warnings.ask("backups");
}

class BackupsScreen {
  #typed = "";
  #isChanging = false;

  /** @param {Host} host @param {string} lang */
  constructor(host, lang) {
    this.host = host;
    this.lang = lang;
    this.warnings = new Warnings(host, lang, () => {});
  }

  describe() {
    const { warnings } = this;
    const { view } = warnings;
    const parts =
      view &&
      (view.isAutomatic
        ? h(".folders", { key: "folders" }, this.#own(view), this.#second(view))
        : this.#onTablet(view));
    return { content: h(".form.backups", warnings.describe(), parts), busy: Boolean(warnings.doing) };
  }

  /** @param {BackupsView} view */
  #own({ own }) {
    return h(
      "section.card.stack",
      h("h3", t("Beside your games")),
      h(
        "p",
        t(
          "Bedside backs up by itself as you play, and checks each copy. Restoring adds what is missing, and keeps what you have played since.",
        ),
      ),
      this.#list(own),
      h(
        ".row",
        button(t("Back up now"), () => this.warnings.ask("backups-make", "")),
      ),
    );
  }

  /** @param {BackupsView} view */
  #second({ second, suggestions }) {
    const why = t(
      "So far, every backup would be lost along with the games' own folder. Choose a second one: on another drive, or one that a cloud service copies.",
    );
    const change = () => {
      [this.#isChanging, this.#typed] = [true, second?.path ?? ""];
    };
    let controls = h("p.note.hint", t("Only the computer that runs Bedside can choose the second folder."));
    if (suggestions && second && !this.#isChanging) {
      const stop = () => {
        // It stays in the field, as the way back.
        this.#typed = second.path;
        return this.#choose("");
      };
      controls = h(".row", { key: "chosen" }, button(t("Change the folder"), change), button(t("Stop using it"), stop));
    } else if (suggestions) controls = this.#question(suggestions);
    return h(
      "section.card.stack",
      h("h3", t("A second folder")),
      second ? this.#list(second) : h("p.note.warning", why),
      controls,
    );
  }

  /** @param {string[]} suggestions */
  #question(suggestions) {
    const type = (/** @type {string} */ path) => {
      this.#typed = path;
    };
    const use = () => this.#typed.trim() && this.#choose(this.#typed);
    const cancel = () => {
      this.#isChanging = false;
    };
    return h(
      ".stack",
      { key: "question" },
      h(
        ".row.places",
        suggestions.map((path) => button(path, () => type(path), { on: path === this.#typed })),
      ),
      h(
        "label.field",
        h("span.label", t("The folder's whole path")),
        h("input", {
          value: this.#typed,
          spellcheck: "false",
          autocapitalize: "none",
          oninput: ({ target }) => type(target.value),
          onkeydown: ({ key }) => key === "Enter" && use(),
        }),
      ),
      h(
        ".row",
        button(t("Use this folder"), use, { primary: this.#typed.trim(), off: !this.#typed.trim() }),
        this.#isChanging && button(t("Cancel"), cancel),
      ),
    );
  }

  /** @param {string} path */
  async #choose(path) {
    if (await this.warnings.ask("backups-folder", path)) this.#isChanging = false;
    this.warnings.redraw();
  }

  /** @param {BackupsView} view */
  #onTablet({ own }) {
    const { host, lang } = this;
    /** @param {BackupRow} backup */
    const download = ({ id }) =>
      h(
        "a.button",
        { href: host.fileAddress({ name: "backups-file", query: { lang, file: id } }), download: "" },
        t("Download"),
      );
    return h(
      "section.card.stack",
      h("p", t("Your games are only on this device. To back them up, export them and keep the file somewhere else.")),
      h(".row", h("a.button", { href: host.pageAddress("history", { tab: "transfer" }) }, t("Export and import"))),
      own.backups.map((backup) => [this.#row(backup), h(".row", download(backup))]),
    );
  }

  /** Older ones are folded away, unless they have something to restore. @param {Folder} folder */
  #list({ path, backups }) {
    const older = backups.filter(({ offer }, index) => index >= SHOWN_AT_FIRST && !this.#offers(offer));
    return [
      h("p.path", path),
      backups.length === 0 && h("p.faint", t("There is no backup here yet.")),
      h(
        ".copies",
        backups.filter((backup) => !older.includes(backup)).map((backup) => this.#row(backup)),
      ),
      older.length > 0 &&
        h(
          "details",
          h("summary", t("Older backups")),
          h(
            ".copies",
            older.map((backup) => this.#row(backup)),
          ),
        ),
    ];
  }

  /** While something is missing, the one Restore at the top takes it from whichever backup has it. @param {string | null} offer */
  #offers(offer) {
    return Boolean(offer) && !this.warnings.safety?.loss;
  }

  /** @param {BackupRow} backup */
  #row({ id, when, hasTime, facts, offer }) {
    const date = new Date(when).toLocaleString(this.lang === "en" ? "en-GB" : this.lang, {
      dateStyle: "medium",
      timeStyle: hasTime ? "short" : undefined,
    });
    const restore = async () => {
      await this.warnings.ask("backups-restore", id);
      document.querySelector(".backup-warnings")?.scrollIntoView({ block: "nearest" });
    };
    return h(
      ".row.copy",
      { key: id },
      h(".grow", h("b", date), " ", h("span.faint", facts.join(" · ")), offer && h("p.offer", offer)),
      this.#offers(offer) && button(t("Restore"), restore, { "aria-label": `${t("Restore")}: ${date}` }),
    );
  }
}
