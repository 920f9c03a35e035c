// A player's colour and emblem: the badge, and the choice of another.

import { h } from "./dom.js";
import { button } from "./widgets.js";
import { t } from "./words.js";

/** @import { Looks, LookView } from "#views/table" */
/** @import { AnyTable, Child } from "./types" */

/** A `style` that gives an element and all inside it `--player` and `--on-player`. @param {LookView} look */
export const wearing = (look) => `--player: ${look.colour}; --on-player: ${look.ink}`;

/** The emblem on its disc, `--badge` wide. It has no name of its own, so put it beside one. @param {LookView} look */
export const badge = (look) =>
  h(
    "svg.player-badge",
    { viewBox: "0 0 100 100", "aria-hidden": true, style: wearing(look), "data-look": look.id },
    h("path", { d: look.emblem }),
  );

/** @param {AnyTable} table @param {number} seat */
export const playerName = (table, seat) =>
  h("span.player-name", badge(table.state.looks[seat]), h("span.clip", table.players[seat]));

/** For the top bar: whose turn it is, in their colour. @param {AnyTable} table @param {number | number[]} side A seat, or a team's. @param {Child} detail @param {string} [handOver] Said in place of the name, as the turn passes. */
export function turnBanner(table, side, detail, handOver) {
  const seats = [side].flat();
  return h(
    "span.turn-banner",
    { role: "status", class: { "hand-over": handOver }, style: wearing(table.state.looks[seats[0]]) },
    h(
      "span.badges",
      seats.map((seat) => badge(table.state.looks[seat])),
    ),
    h("strong.clip", handOver ?? seats.map((seat) => table.players[seat]).join(" & ")),
    h("span.detail", detail),
  );
}

/** A button for each look. @param {Looks} looks @param {number} seat @param {string} name @param {(look: string) => unknown} choose */
const lookChoice = ({ worn, offered }, seat, name, choose) =>
  h(
    ".look-choice",
    { role: "group", "aria-label": name },
    offered.map(({ look, name }) =>
      button(badge(look), () => choose(look.id), { on: look.id === worn[seat].id, "aria-label": name }),
    ),
  );

/** @param {AnyTable} table */
export async function showLooks(table) {
  /** @type {Looks | null} */
  const looks = await table.fetch("looks", {}, { names: table.players });
  if (!looks) return;
  const choose = (/** @type {number} */ seat) => async (/** @type {string} */ look) => {
    await table.fetch("looks", {}, { names: table.players, seat, look });
    await table.during(table.link.catchUp());
  };
  const body = () => [
    table.players.map((name, seat) =>
      h(
        ".stack",
        h("h3", playerName(table, seat)),
        lookChoice({ ...looks, worn: table.state.looks }, seat, name, choose(seat)),
      ),
    ),
    h("p.faint", t("Each player keeps theirs from game to game.")),
  ];
  table.open(t("Colours and emblems"), body, { lasting: true });
}
