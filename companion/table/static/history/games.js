// The Games and Deleted tabs: a list to search and page through, whose games can be opened, edited and deleted.

import { place } from "../form/page.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { choose, chosen, followChoices } from "./address.js";
import { Asker } from "./asker.js";
import { Editing } from "./editing.js";
import { filters, isFiltered } from "./filters.js";
import { byEvening, dayName, summary } from "./rows.js";

/** @import { GamesView, Row } from "#views/history" */
/** @import { Host } from "../table/types" */

// Safari refuses a page that changes its address at every key.
const TYPING_PAUSE_MS = 250;
const LONGEST_SEARCH = 100;

/** @param {Element} parent @param {Host} host @param {{ lang: string, deleted?: boolean }} which */
export async function openGames(parent, host, { lang, deleted = false }) {
  const list = new GameList(parent, host, lang, deleted);
  const redraw = await place(parent, host, lang, () => list.describe(), ["history/history.css"]);
  if (!redraw) return;
  followChoices(parent, host, () => list.follow());
  list.asker.begin(redraw);
  list.follow();
}

/** @type {typeof openGames} */
export const openDeleted = (parent, host, { lang }) => openGames(parent, host, { lang, deleted: true });

/** The part of the address that says which games are listed. */
function selection() {
  const { page = "", search = "" } = chosen();
  const number = /^\d{1,9}$/.test(page) ? Number(page) : 1;
  return { page: number, search: search.slice(0, LONGEST_SEARCH), filters: filters() };
}

class GameList {
  #selection = selection();
  #typed = this.#selection.search;
  /** The timer that puts what is typed into the address. */
  #typing = 0;
  /** Deleted or restored on this visit. They keep their places, so that the way back is under the finger. @type {Set<string>} */
  #kept = new Set();
  /** @type {Editing | null} */
  #editing = null;

  /** @param {Element} parent @param {Host} host @param {string} lang @param {boolean} deleted */
  constructor(parent, host, lang, deleted) {
    this.host = host;
    this.lang = lang;
    this.deleted = deleted;
    const wanted = () => ({ name: "list", body: { ...this.#selection, deleted, kept: [...this.#kept] } });
    /** @type {Asker<GamesView>} */
    this.asker = new Asker(parent, host, lang, wanted);
  }

  /** Brings the list up to date with the address. */
  follow() {
    const [now, { edit }] = [selection(), chosen()];
    if (edit !== this.#editing?.game) this.#editing = edit ? this.#edit(edit) : null;
    if (JSON.stringify(now) === JSON.stringify(this.#selection)) return this.asker.redraw();
    this.#selection = now;
    if (!this.#typing) this.#typed = now.search;
    this.asker.forget();
    this.asker.load();
  }

  /** @param {string} game */
  #edit(game) {
    const { asker } = this;
    const editing = new Editing(game, "details", {
      call: (body) => asker.call({ name: "edit", game, body }),
      redraw: () => asker.redraw(),
      close: async (saved) => {
        asker.forget();
        if (saved) await asker.load();
        // A new date or name may take the game to another page.
        const isListed = asker.view?.rows.some(({ id }) => id === game);
        if (saved && !isListed) asker.done = t("It is saved, and is no longer on this page.");
        if (this.#editing === editing && asker.parent.isConnected) choose(this.host, { edit: "" }, { replace: true });
      },
    });
    editing.refresh();
    return editing;
  }

  /** @param {string} typed */
  #search(typed) {
    this.#typed = typed;
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      if (this.asker.parent.isConnected) choose(this.host, { search: typed, page: "", edit: "" }, { replace: true });
      this.#typing = 0;
      this.asker.redraw();
    }, TYPING_PAUSE_MS);
  }

  /** @param {Row} row */
  #flip({ id, isDeleted }) {
    this.#kept.add(id);
    this.asker.send({ name: "set-deleted", game: id, body: !isDeleted }, () => {
      for (const row of this.asker.view?.rows ?? []) if (row.id === id) row.isDeleted = !isDeleted;
    });
  }

  /** @param {Row} row */
  #row(row) {
    const { id, play, isDeleted } = row;
    const isLive = play && !isDeleted;
    if (isLive && this.#editing?.game === id) return h("li.card.editing", { key: id }, this.#editing.describe());
    const edit = () => choose(this.host, { edit: id }, { replace: true });
    return h(
      "li.card",
      { key: id },
      summary(row, this.deleted && play ? [dayName(play.evening, this.lang, "medium")] : []),
      h(
        ".row.actions",
        isLive && [
          h("a.button", { href: this.host.pageAddress("table", { game: id }) }, t("Open")),
          button(t("Edit"), edit),
        ],
        button(isDeleted ? t("Restore") : t("Delete"), () => this.#flip(row), { key: "flip", class: "flip" }),
      ),
    );
  }

  /** @param {GamesView} view */
  #games({ rows }) {
    /** @param {Row[]} some */
    const list = (some) =>
      h(
        "ul.stack",
        some.map((row) => this.#row(row)),
      );
    if (rows.length === 0) {
      if (isFiltered()) return h("p.note.hint", t("No game matches these filters."));
      const none = this.deleted ? t("No game has been deleted.") : t("Finished games will be listed here.");
      return h("p.note.hint", this.#selection.search ? t("No game has that in its names, place or note.") : none);
    }
    // Deleted games are in the order of their deletion.
    if (this.deleted) return list(rows);
    return byEvening(rows).map((group) =>
      h("section", { key: group.evening ?? "" }, h("h2", dayName(group.evening, this.lang, "full")), list(group.rows)),
    );
  }

  /** @param {GamesView} view */
  #pager({ page, pages }) {
    /** @param {string} label @param {number} to */
    const turn = (label, to) => {
      const go = () => {
        choose(this.host, { page: to > 1 ? String(to) : "", edit: "" });
        this.asker.parent.scrollIntoView();
      };
      return button(label, go, { disabled: to < 1 || to > pages });
    };
    return pages > 1 && h(".row.pager", turn(t("Newer"), page - 1), `${page} / ${pages}`, turn(t("Older"), page + 1));
  }

  describe() {
    const { view, isLoading, isSending } = this.asker;
    const search = h("input", {
      type: "search",
      value: this.#typed,
      placeholder: t("Name, place or note"),
      "aria-label": t("Search by name, place or note"),
      maxlength: LONGEST_SEARCH,
      autocomplete: "off",
      oninput: ({ target }) => this.#search(target.value),
    });
    const isEmpty = view?.total === 0 && !this.#typed && !this.#selection.search && !isLoading;
    const gone = view?.rows.filter(({ isDeleted }) => isDeleted !== this.deleted).length ?? 0;
    const content = h(
      ".form.past-games",
      view && [
        !isEmpty && h(".row.search", search, h("span.faint", tn("{n} game", "{n} games", view.total - gone))),
        h(".evenings", this.#games(view)),
        this.#pager(view),
      ],
      this.asker.outcome(),
    );
    const isEditing = Boolean(this.#editing?.busy || this.#editing?.isSaving);
    return { content, busy: isLoading || isSending || isEditing || this.#typing > 0, isOld: isSending };
  }
}
