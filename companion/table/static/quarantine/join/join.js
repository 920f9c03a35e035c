// Joining a game that is under way: one form, filled in in any order, and made as one move.

import { h } from "../../table/dom.js";
import { badge } from "../../table/looks.js";
import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { sprites } from "../board/art.js";
import { adjust, closeJoin, enter, handIn, keepUp, totalsOf } from "./draft.js";
import { playerPart } from "./player.js";
import { cubesPart, marketPart } from "./supplies.js";
import { turnFaults, turnPart } from "./turn.js";

/** @import { Totals } from "#views/quarantine" */
/** @import { Draft } from "./draft.js" */
/** @import { Table } from "../types" */

/** @param {Table} table @param {string} part */
function turnTo(table, part) {
  adjust(table, (draft) => Object.assign(draft, { part, picked: null }));
  document.querySelector(".joining > .part")?.scrollTo(0, 0);
}

/** In place of the usual bar, whose Undo would take back a move of the game. @param {Table} table */
export const joinBar = (table) =>
  h(
    "header.joining-bar",
    h("h2.grow.clip", t("Join a game under way")),
    button(t("Cancel"), () => closeJoin(table), { "data-free": true }),
  );

/** @param {Table} table @param {Draft} draft */
export function joinForm(table, draft) {
  const { join, part, checked, doubted } = draft;
  keepUp(table, draft);
  const totals = totalsOf(table, join);
  const names = new Map([
    ...table.players.map((name, seat) => /** @type {const} */ ([String(seat), name])),
    ["market", t("Market")],
    ["cubes", join.tracking === "full" ? t("Bag and box") : t("Bag")],
    ["turn", t("Whose turn")],
  ]);
  const badges = new Map(table.state.looks.map((look, seat) => [String(seat), badge(look)]));
  const faults = [...(totals?.faults ?? []), ...turnFaults(draft, totals)];
  /** @param {string} key */
  const faultIn = (key) => faults.find((fault) => fault.part === key && !fault.isWarning);
  /** @param {string} key */
  const isDone = (key) => checked.includes(key) && !faultIn(key);
  /** @param {[string, string]} entry */
  const tab = ([key, name]) =>
    button([isDone(key) ? icon("check") : badges.get(key), h("span.clip", name)], () => turnTo(table, key), {
      on: key === part,
      class: isDone(key) ? "done" : [...checked, ...doubted].includes(key) ? "wrong" : "plain",
      "data-part": key,
    });
  const open = [...names.keys()].filter((key) => key !== part && !isDone(key));
  const goOn = () => {
    const fault = faultIn(part);
    if (fault) return table.say(fault.message);
    enter(table, () => {});
    if (open.length) return turnTo(table, open[0]);
    handIn(table, draft);
  };
  const doubt = doubted.length > 0 && t("Another device has played on. Check the marked parts again.");
  const shown = faultIn(part)?.message ?? (doubt || faults.find((fault) => fault.part === part)?.message);
  const shared = { market: marketPart, cubes: cubesPart, turn: turnPart }[part];
  return h(
    ".joining",
    sprites(table),
    h("nav", { "aria-label": t("Join a game under way"), "data-ahead": true }, [...names].map(tab)),
    h(
      "section.part",
      { key: part, "aria-label": names.get(part), "data-ahead": true },
      shared ? shared(table, draft, totals) : playerPart(table, draft, Number(part)),
    ),
    h(
      "footer",
      { key: "footer" },
      h(
        ".grow",
        { role: "status" },
        h("p", { class: { fault: shown } }, shown ?? t("Nothing changes until the whole form is filled in.")),
        totals && h("small.faint", summary(totals, join.tracking === "full")),
      ),
      button(open.length ? t("This is right: next") : t("Play on from here"), goOn, {
        key: part,
        primary: !faultIn(part),
        off: faultIn(part),
      }),
    ),
  );
}

/** @param {Totals} totals @param {boolean} isFull */
function summary(totals, isFull) {
  const [out, box, bag, tiles] = [totals.elsewhere, totals.box, totals.bag, totals.tilesLeft].map((counts) =>
    Object.values(counts).reduce((sum, n) => sum + n, 0),
  );
  return [
    isFull
      ? t("Cubes: {out} on the table + {box} in the box + {bag} in the bag = {all}", {
          out,
          box,
          bag,
          all: out + box + bag,
        })
      : t("Cubes in the bag: {n}", { n: bag }),
    t("Tiles in the market: {n}", { n: tiles }),
  ].join(" · ");
}
