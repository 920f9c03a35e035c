// What the two decks hold.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { byName, crowd, percent, showsOdds, sign, toggleOdds } from "./signs.js";

/** @import { OddsView, PileView, ThreatView } from "#views/pandemic" */
/** @import { Chance, PandemicTable } from "./types" */

/** @param {Chance} chance */
const exactly = (chance) => [h("b", percent(chance)), chance[1] > 1 && h("small.faint", ` (${chance.join("/")})`)];

/** @param {PandemicTable} table @param {OddsView} odds */
export function oddsSummary(table, odds) {
  const { figures, threats, top } = odds;
  const many = crowd(odds);
  /** @type {OddsView["figures"]} */
  const shared = many.length ? [[t("Infection, each of {n} cities", { n: many.length }), top[many[0]]]] : [];
  const cities = [...new Set(threats.flatMap((threat) => threat.outbreaks))].map((city) => table.fixed.names[city]);
  return h(
    "section.card.summary",
    [...figures, ...shared].map(([label, chance]) => h("p.figure", h("span", label), h("b", percent(chance)))),
    cities.length > 0 && h("p.danger", t("Could break out: {cities}", { cities: cities.join(", ") })),
  );
}

/** @param {PandemicTable} table */
export function showOdds(table) {
  const toggle = () => button(showsOdds() ? t("Hide the odds on this device") : t("Show the odds"), toggleOdds);
  const hidden = () =>
    h("p", table.view.odds ? t("The odds are hidden, and so are the cards that can come up.") : t("The game is over."));
  table.open(
    t("Odds"),
    () => h(".pandemic-dialog", showsOdds() && table.view.odds ? details(table, table.view.odds) : hidden(), toggle()),
    {
      wide: true,
      lasting: true,
    },
  );
}

/** @param {PandemicTable} table @param {OddsView} odds */
function details(table, odds) {
  const { turnsLeft } = table.view;
  const { names, cities } = table.fixed;
  /** @param {string} card @param {Chance | false} [chance] */
  const chip = (card, chance) =>
    h("li", sign(cities[card]?.colour ?? "purple"), names[card], chance && [" ", exactly(chance)]);
  const compare = byName(table);
  /** @param {string[]} cards */
  const sorted = (cards) => [...cards].sort((one, other) => compare(names[one], names[other]));
  /** @param {string} title @param {string[]} cards @param {Record<string, Chance>} chances */
  const chips = (title, cards, chances = {}) => {
    // A group's cards mostly share one chance, which is then said once.
    const all = cards.filter((card) => cities[card]).map((card) => chances[card]);
    const shared = all[0] && all.every((chance) => String(chance) === String(all[0])) && all[0];
    return (
      cards.length > 0 &&
      h(
        "section",
        h("h3", title, shared && [" · ", t("each"), " ", exactly(shared)]),
        h(
          "ul.chips",
          sorted(cards).map((card) => chip(card, !shared && chances[card])),
        ),
      )
    );
  };
  /** @param {ThreatView} threat */
  const threat = ({ city, chance, outbreaks, loses }) =>
    h(
      "li",
      h("b", names[city]),
      " ",
      exactly(chance),
      outbreaks.length > 1 && [
        " · ",
        t("chain reaction: {cities}", {
          cities: outbreaks
            .slice(1)
            .map((one) => names[one])
            .join(", "),
        }),
      ],
      loses && [" · ", h("b.danger", t("loses the game"))],
    );
  /** @param {PileView} pile */
  const pile = ({ cards, epidemics }) =>
    h("li", tn("{n} card", "{n} cards", cards), " · ", epidemics ? t("with an epidemic") : t("no epidemic"));
  /** @param {string[]} cards @param {number} index */
  const group = (cards, index) =>
    chips(index ? t("Then group {n}", { n: index + 1 }) : t("On top of the infection deck"), cards, odds.top);
  return [
    h(
      ".figures",
      odds.figures.map(([label, chance]) => h("p.card", h("span", label), h("span", exactly(chance)))),
      h("p.card", h("span", t("Turns left, this one included")), h("b", turnsLeft)),
    ),
    h(
      "p.faint",
      t("A city's chance is for the rest of this infection step, or else the next, if no epidemic comes first."),
    ),
    h(
      "section",
      h("h3", t("Cards that would cause an outbreak")),
      odds.threats.length ? h("ul.threats", odds.threats.map(threat)) : h("p", t("None can come up.")),
    ),
    odds.groups.map(group),
    chips(t("From the bottom, by a Mutation card"), Object.keys(odds.bottom), odds.bottom),
    chips(t("In the discards"), odds.discards),
    chips(t("Out of the game"), odds.removed),
    h("section", h("h3", t("Piles of player cards, from the top")), h("ul.chips", odds.piles.map(pile))),
  ];
}
