// What every result is made of: the verdict and its date, a column for each player, and the ways on.

import { h } from "../../table/dom.js";
import { badge } from "../../table/looks.js";
import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { occasionTitle, showBgStats, showNames, showOccasion } from "../editing.js";
import { symbol } from "../symbols.js";

/** @import { AnyTable, Child } from "../../table/types" */
/** @typedef {{ seat?: number, name: string, rank: number | null, points: number | null, parts: Record<string, number> }} Player */
/** @template P @typedef {[label: Child, value: (player: P) => string | number | null | undefined]} Row */

const CUP = "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1.5 5 3.8 5.3M17 6h3.5c0 3.5-1.5 5-3.8 5.3M12 15v5m-4 0h8";

export const cup = () => h("svg.icon.cup", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: CUP }));

/** @param {AnyTable} table @param {Player} player */
const badgeOf = (table, { seat, name }) => badge(table.state.looks[seat ?? table.players.indexOf(name)]);

/** @param {AnyTable} table @param {string[]} sentences @param {Player[]} players @param {Child} [offer] */
export function verdict(table, [first, ...more], players, offer) {
  const { day, place, note } = table.state.occasion;
  const date = day && new Date(`${day}T12:00`).toLocaleDateString(table.lang, { dateStyle: "long" });
  const occasion = h("span", date ?? occasionTitle(table), place && h("small.clip", place));
  return [
    h(
      ".verdict",
      h(
        ".said",
        h(
          ".winners",
          cup(),
          players.filter(({ rank }) => rank === 1).map((player) => badgeOf(table, player)),
        ),
        h(".grow", { role: "status" }, h("h2", first), h("p", more.join(" "))),
      ),
      offer,
      button([icon("correct"), occasion], () => showOccasion(table), { class: "occasion" }),
    ),
    note && h("p.note", note),
  ];
}

/**
 * `points` go under the total, then each player's hospital, and `counts` last.
 * @template {Player} P @param {AnyTable} table @param {P[]} players @param {Row<P>[]} points @param {Row<P>[]} counts
 * @param {(player: P) => Child} [hospital]
 */
export function breakdown(table, players, points, counts = [], hospital = undefined) {
  /** @param {Row<P>} row @param {string} [look] */
  const row = ([label, value], look) =>
    h(
      "tr",
      { class: look },
      h("th", { scope: "row" }, label),
      players.map((player) => {
        const shown = value(player) ?? "–";
        return h("td", { class: { won: player.rank === 1 } }, typeof shown === "string" ? shown : signed(shown));
      }),
    );
  /** @param {P} player */
  const head = (player) =>
    h(
      "th",
      { scope: "col", class: { won: player.rank === 1 } },
      h(".placed", badgeOf(table, player), player.rank && h("small", t("Place {rank}", { rank: player.rank }))),
      h("span", player.name),
    );
  const rename = button([icon("correct"), h("span", t("Rename players"))], () => showNames(table), {
    "aria-label": t("Rename players"),
  });
  const letters = Math.max(...players.flatMap(({ name }) => name.split(" ").map((word) => word.length)));
  return h(
    ".card.breakdown",
    h(
      "table",
      { "aria-label": t("Standings"), style: `--seats: ${players.length}; --letters: ${letters}` },
      h("thead", h("tr", h("td", rename), players.map(head))),
      h(
        "tbody",
        players.some((player) => player.points !== null) && row([t("Points"), (player) => player.points], "total"),
        points.map((one) => row(one)),
        hospital &&
          h(
            "tr.built",
            h("th", { scope: "row" }, t("Hospital")),
            players.map((player) => h("td", { class: { won: player.rank === 1 } }, h("figure", hospital(player)))),
          ),
      ),
      counts.length > 0 &&
        h(
          "tbody.counts",
          counts.map((one) => row(one)),
        ),
    ),
  );
}

/** @param {number} n */
export const signed = (n) => String(n).replace("-", "−");

/** @param {{ key: string, label: string }[]} parts @returns {Row<Player>[]} */
export const partRows = (parts) =>
  parts.map(({ key, label }) => [h("span.sourced", symbol(key), label), (player) => player.parts[key]]);

/** @param {AnyTable} table @param {() => unknown} correct @param {Child} [downloads] */
export function waysOn(table, correct, downloads) {
  const history = table.host.pageAddress("history");
  return h(
    ".foot",
    button([icon("correct"), t("Correct the scores")], correct),
    downloads,
    !table.past && button("BG Stats", () => showBgStats(table)),
    history && h("a.button.onward", { href: history }, t("History")),
    button(t("Rematch"), () => table.rematch(), { primary: true }),
  );
}
