// Tonight's rooms on one screen. Where the app doesn't know the market, the table picks them.

import { h } from "../table/dom.js";
import { recall, remember } from "../table/memory.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { passage, picture } from "./passages.js";

/** @import { Book, Passage } from "#views/learn" */
/** @import { Reader } from "./reader.js" */

/** @param {Reader} reader @param {Book} book */
export function roomsPage(reader, { guide, marketSize }) {
  const [opening, ...all] = guide.passages;
  const name = `rooms.${reader.game}`;
  /** @type {(string | null)[]} */
  const kept = recall(name, []);
  const picked = all.length > marketSize ? all.filter(({ room }) => kept.includes(room)) : all;
  const isWhole = picked.length === marketSize;
  /** @param {Passage[]} rooms */
  const pick = (rooms) =>
    remember(
      name,
      rooms.map(({ room }) => room),
    );
  /** @param {Passage} one */
  const option = (one) =>
    button(
      [picture(one.picture), h("span", h("b", one.title), one.words)],
      () => pick(picked.includes(one) ? picked.filter((other) => other !== one) : [...picked, one]),
      { class: "passage", on: picked.includes(one), "aria-label": one.title },
    );
  const deal = () => {
    const left = [...all];
    pick(Array.from({ length: marketSize }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]));
  };
  const print = h(
    "a.button",
    { href: reader.guideAddress(isWhole ? picked : []), download: "", "data-ahead": true },
    isWhole ? t("Print (PDF)") : t("Print them all (PDF)"),
  );
  if (isWhole)
    return h(
      ".tonight",
      { key: "tonight" },
      h(
        ".row",
        h("p.grow.faint", opening.words),
        all.length > marketSize && button(t("Pick others"), () => pick([])),
        print,
      ),
      h(
        ".room-cards",
        picked.map((one) => passage(one)),
      ),
    );
  const advice = t("Tap the {needed} rooms on your market. You have {n}.", { needed: marketSize, n: picked.length });
  return h(
    ".tonight",
    { key: "picking" },
    h(".row", h("strong.grow", { role: "status" }, advice), button(t("Deal them at random"), deal), print),
    h(".room-cards", all.map(option)),
  );
}
