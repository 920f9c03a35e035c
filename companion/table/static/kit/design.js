// The Design page: a tile set's rooms, one at a time, beside the tile as it will be printed.

import { fields } from "../form/fields.js";
import { filePicker } from "../form/file.js";
import { Filling } from "../form/filling.js";
import { place } from "../form/page.js";
import { call } from "../table/calls.js";
import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { Errands } from "./errands.js";
import { pictured } from "./files.js";

/** @import { DesignView, Saved } from "#views/kit" */
/** @import { Upload } from "../form/file.js" */
/** @import { Answers } from "../form/filling.js" */
/** @import { Host } from "../table/types" */

/** @param {Element} parent @param {Host} host @param {{ lang: string }} which */
export async function openDesign(parent, host, { lang }) {
  const page = new DesignPage(host, lang);
  const redraw = await place(parent, host, lang, () => page.describe(), ["kit/kit.css"]);
  if (!redraw) return;
  page.redraw = redraw;
  page.filling.refresh();
}

class DesignPage {
  redraw = () => {};
  /** Another set, which would replace unsaved changes. @type {Answers | null} */
  #next = null;
  /** Can be undone until something else changes. @type {{ name: string, before: Answers, after: Answers } | null} */
  #removed = null;
  /** The set that has just been deleted. @type {{ name: string, id: string, answers: Answers } | null} */
  #deleted = null;
  /** What the last save has to say. @type {string[]} */
  #remarks = [];

  /** @param {Host} host @param {string} lang */
  constructor(host, lang) {
    this.host = host;
    this.query = { lang };
    const send = (/** @type {string} */ name, /** @type {unknown} */ body) =>
      call(host, { name, query: this.query, body });
    /** @type {Filling<DesignView>} */
    this.filling = new Filling(
      "design",
      (body) => send("design", body),
      () => this.redraw(),
    );
    this.errands = new Errands(this.filling, send);
  }

  describe() {
    const { filling } = this;
    const { view } = filling;
    const busy = filling.busy || this.errands.waiting > 0;
    if (!view) return { content: h(".form", filling.trouble && h("p.note.fault", filling.trouble.sentence)), busy };
    filling.slots = {
      sets: () => this.#sets(view),
      rooms: () => this.#rooms(view),
      picture: () => this.#picker(view.pictureField, ([file]) => this.#picture(view.room.id, file)),
      remove: () => this.#remove(view),
    };
    const file = this.#picker(view.setField, (set) => this.#open({ set }));
    const tile = view.preview && h("img", { src: pictured(view.preview), alt: view.room.name });
    const content = h(
      ".form.kit.designing",
      h(".group.stack.asking", fields(filling, view.fields), h("hr"), file),
      h(".beside", h(".tile", { class: { old: filling.busy } }, tile), this.#foot(view)),
    );
    return { content, busy };
  }

  /** @param {DesignView["setField"]} field @param {(files: Upload[]) => unknown} take */
  #picker(field, take) {
    return filePicker(field, { names: [], take, redraw: () => this.redraw() });
  }

  /** @param {DesignView} view */
  #sets({ sets, retired }) {
    const at = (/** @type {string} */ when) =>
      new Date(when).toLocaleString(this.query.lang, { dateStyle: "medium", timeStyle: "short" });
    /** @type {(readonly [string, () => unknown])[]} */
    const choices = [
      ...sets.map((set) => /** @type {const} */ ([set, () => this.#open({ set })])),
      [t("A new, empty set"), () => this.#leave({})],
      ...retired.map(({ id, name, when, isDeleted }) => {
        const label = isDeleted ? t("Deleted: {name}", { name }) : t("{name}, until {when}", { name, when: at(when) });
        return /** @type {const} */ ([label, () => this.#open({ retired: id })]);
      }),
    ];
    const list = menu(
      t("Open…"),
      choices.map(([label]) => label),
      (index) => choices[index][1](),
    );
    return h("label.field", h("span.label", t("Your sets")), list);
  }

  /** @param {DesignView} view */
  #rooms({ room, rooms, others, freeId }) {
    const { filling } = this;
    const edit = (/** @type {string} */ id) => filling.set({ room: id });
    const shown = filling.shown({ key: "room", value: room.id });
    return h(
      ".row.rooms",
      { role: "group", "aria-label": t("Rooms") },
      rooms.map(({ id, name }) => button(name, () => edit(id), { key: id, on: id === shown })),
      freeId && freeId !== room.id && button(t("Add a room"), () => edit(freeId), { key: "+", class: "add" }),
      menu(
        t("Change a standard room…"),
        others.map(({ name }) => name),
        (index) => edit(others[index].id),
      ),
    );
  }

  /** @param {DesignView} view */
  #remove({ room }) {
    const { filling } = this;
    const all = Object.entries(filling.answers);
    const its = all.filter(([key]) => key.startsWith(`${room.id} `));
    const { [room.id]: tile, ...tiles } = /** @type {Answers} */ (filling.answers.tiles ?? {});
    const remove = () => {
      const before = filling.answers;
      const rest = all.filter(([key]) => !key.startsWith(`${room.id} `) && !(room.isOwn && key === "room"));
      filling.replace({ ...Object.fromEntries(rest), tiles });
      filling.settled().then(() => {
        this.#removed = { name: room.name, before, after: filling.answers };
        this.redraw();
      });
    };
    const label = room.isOwn ? t("Remove this room") : t("Make this room standard again");
    return (its.length > 0 || tile !== undefined) && h(".row", button(label, remove, { key: room.id }));
  }

  /** @param {DesignView} view */
  #foot(view) {
    const { filling } = this;
    const next = this.#next;
    if (next) {
      const answer = (/** @type {boolean} */ leave) => () => {
        this.#next = null;
        if (leave) filling.replace(next);
      };
      return h(
        ".foot",
        { key: "leave" },
        h("p.note.warning", { role: "alert" }, t("This set has changes that aren't saved.")),
        h(
          ".row",
          button(t("Keep it open"), answer(false), { primary: true }),
          button(t("Drop the changes"), answer(true)),
        ),
      );
    }
    const why = filling.trouble?.sentence || this.errands.trouble;
    const removed = this.#removed?.after === filling.answers && this.#removed;
    const deleted = this.#deleted?.answers === filling.answers && this.#deleted;
    if (deleted)
      return h(
        ".foot",
        { key: "deleted" },
        h("p.note.warning", { role: "status" }, why || t("“{name}” is deleted.", { name: deleted.name })),
        button(t("Bring back {name}", { name: deleted.name }), () => this.#bringBack(deleted.id)),
      );
    return h(
      ".foot",
      { key: "foot" },
      view.warnings.map((text) => h("p.note.warning", text)),
      why && h("p.note.fault", { role: "alert" }, why),
      removed && button(t("Bring back {name}", { name: removed.name }), () => filling.replace(removed.before)),
      view.saved && !filling.busy
        ? this.#uses(view.saved)
        : [
            button(view.button, () => this.#save(view.replaces), {
              key: "save",
              primary: !view.fault,
              off: view.fault,
            }),
            h("p.note.hint", { role: "status" }, view.fault),
          ],
    );
  }

  /** @param {string} tiles */
  #uses(tiles) {
    const { host } = this;
    const link = (/** @type {string | null} */ href, /** @type {string} */ label, download = false) =>
      href && h("a.button", { href, download: download && "" }, label);
    return [
      h("p.note.success", { role: "status" }, [t("“{name}” is saved.", { name: tiles }), ...this.#remarks].join(" ")),
      h(
        ".row.uses",
        link(host.pageAddress("print", { tiles }), t("Print it")),
        link(host.pageAddress("new", { tiles }), t("Play with it")),
        link(host.fileAddress({ name: "design-file", query: { ...this.query, file: tiles } }), t("Download"), true),
        button(t("Delete"), () => this.#delete(tiles)),
      ),
    ];
  }

  /** `replaces` is as the page showed it at the tap. @param {string | null} replaces */
  #save(replaces) {
    const { filling } = this;
    this.errands.run(
      "design-save",
      () => ({ ...filling.answers, replaces }),
      (answer) => {
        const { answers, isMerged, remarks } = /** @type {Saved} */ (answer);
        this.#remarks = remarks;
        return isMerged ? filling.replace(answers) : filling.set(answers);
      },
    );
  }

  /** @param {string} name */
  #delete(name) {
    const { filling } = this;
    this.errands.run(
      "design-delete",
      () => name,
      async (id) => {
        await filling.replace({});
        if (id) this.#deleted = { name, id: String(id), answers: filling.answers };
      },
    );
  }

  /** @param {string} retired */
  #bringBack(retired) {
    this.errands.run(
      "design-open",
      () => ({ retired }),
      async (answers) => {
        await this.filling.replace(/** @type {Answers} */ (answers));
        this.#save(null);
      },
    );
  }

  /** @param {string} room @param {Upload} file */
  #picture(room, file) {
    this.errands.run(
      "design-picture",
      () => file,
      (image) => this.filling.set({ [`${room} image`]: image }),
    );
  }

  /** @param {{ set: string | Upload[] } | { retired: string }} wanted */
  #open(wanted) {
    this.#remarks = [];
    this.errands.run(
      "design-open",
      () => wanted,
      (answers) => this.#leave(/** @type {Answers} */ (answers)),
    );
  }

  /** @param {Answers} answers */
  async #leave(answers) {
    await this.filling.settled();
    if (this.filling.view?.unsaved) this.#next = answers;
    else await this.filling.replace(answers);
    this.redraw();
  }
}

/** A list that acts on a choice, and goes back to its title. @param {string} title @param {string[]} labels @param {(index: number) => unknown} run */
function menu(title, labels, run) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    if (target.value) run(Number(target.value));
    target.value = "";
  };
  const options = labels.map((label, index) => h("option", { value: index }, label));
  return h("select", { key: "menu", "aria-label": title, onchange }, h("option", { value: "" }, title), options);
}
