// A play as a card, and two of them side by side with what differs marked.

import { dayName } from "../history/rows.js";
import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { t } from "../table/words.js";

/** @import { Card } from "#views/transfer" */
/** @import { Child } from "../table/types" */

/** @param {Child} text @param {boolean} differs */
const marked = (text, differs) => (differs ? h("mark", text) : text);

/** What isn't as in `other` is marked. @param {Card} play @param {string} lang @param {Card} other */
function playCard(play, lang, other = play) {
  const rows = play.seats.map(({ name, points, won }, at) => {
    const namesake = other.seats.find((seat) => seat.name === name);
    const twin = namesake ?? other.seats[at];
    const look = play.looks[at];
    return h(
      "tr",
      { class: { won } },
      h("td.emblem", look && badge(look)),
      h("td", marked(h("bdi", name), !namesake), won && [" ", h("small", t("winner"))]),
      h("td", points !== null && marked(String(points).replace("-", "−"), twin?.points !== points)),
    );
  });
  return [
    h("p.day", marked(dayName(play.day, lang, "medium"), play.day !== other.day)),
    h("table", h("tbody", rows)),
    h(
      "p.facts",
      play.facts.map((fact, at) => [at > 0 && " · ", marked(fact, !other.facts.includes(fact))]),
    ),
    play.note && h("p.facts.remark", marked(play.note, play.note !== other.note)),
  ];
}

/** @param {Card[]} plays @param {string} lang */
export const cardList = (plays, lang) =>
  h(
    ".play-cards",
    plays.map((play) => h(".card.play-card", playCard(play, lang))),
  );

/** @typedef {{ title: string, play: Card | null, below?: Child }} Side @param {Side} one @param {Side} other @param {string} lang */
export function sideBySide(one, other, lang) {
  /** @param {Side} side @param {Side} opposite */
  const column = ({ title, play, below }, opposite) =>
    h(
      ".card.play-card",
      title && h("p.side", title),
      play ? playCard(play, lang, opposite.play ?? play) : h("p", t("This game can't be read.")),
      below,
    );
  return h(".side-by-side", column(one, other), column(other, one));
}
