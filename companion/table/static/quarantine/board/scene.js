// Where Quarantine's pieces lie and what befalls them, for motion and sound.

import { h } from "../../table/dom.js";
import { badge, wearing } from "../../table/looks.js";
import { t, tn } from "../../table/words.js";
import { finisher } from "../bag/bag_turns.js";
import { ownSeat } from "../devices/devices.js";
import { isTurnOver } from "../turn/passing.js";
import { CUBES, cube, marker, tilePicture } from "./art.js";
import { at, same, turnedDoors, viewTurns } from "./compass.js";
import { isFull } from "./focus.js";
import { plan } from "./plan.js";

/** @import { BoardView, Room, TurnView } from "#views/quarantine" */
/** @import { Happening, Place, Scene } from "../../motion/types" */
/** @import { Cell, Cube, Table } from "../types" */

const MOST_SPOKEN = 4;

/** @param {string} kind */
const picture = (kind) => (kind === "marker" ? marker() : cube(/** @type {Cube} */ (kind)));
/** @param {Record<string, number>} counts @returns {string[]} */
const heaped = (counts) => Object.entries(counts).flatMap(([kind, n]) => Array(n).fill(kind));
/** @param {string} kind */
const sprite = (kind) => `use[href="#${kind === "marker" ? kind : `cube-${kind}`}"]`;

/** @param {number} seat */
const large = (seat) => `:is([data-stage="${seat}"], [data-hospital="${seat}"], [data-close-up="${seat}"])`;
/** @param {number} seat */
const card = (seat) => `[data-seat="${seat}"]`;
/** In a player's hospital where it is large, or else on their card. @param {number} seat @param {string} part */
const inside = (seat, part) => [`${large(seat)} ${part}`, `${card(seat)} ${part}`];
/** @param {Cell[]} cells */
const tilesAt = (...cells) => `.room:is(${cells.map((cell) => `[data-at="${cell}"]`)})`;

/** @param {Table} table @returns {Place} */
function bag({ view, state }) {
  const heap = ":is(.bag, .bag-only .counts)";
  return {
    name: "bag",
    pieces: heaped(view.bag),
    picture,
    near: (kind) => [
      "button.draw",
      `${heap} ${sprite(kind)}`,
      `.dock .cube-button ${sprite(kind)}`,
      ".dock",
      ".latest",
    ],
    // Where no lines are tracked, a cube goes to the drawer's hand.
    beyond:
      state.last?.do === "count"
        ? { each: ["[data-latest] .cube"], near: () => inside(view.lastDrawer ?? 0, ".nameplate") }
        : {},
    sound: "cube",
  };
}

/** @param {Table} table @returns {Place[]} */
const market = (table) =>
  table.view.market.flatMap(({ tile, tiles, price }) => {
    const stack = `[data-stack="${tile}"]`;
    const near = () => [`${stack} .tile-picture`];
    return [
      {
        name: `stack ${tile}`,
        pieces: Array(tiles).fill(tile),
        picture: () => tilePicture(table, tile),
        near,
        sound: "tile",
      },
      { name: `price ${tile}`, pieces: price, picture, each: [`${stack} .price .cubes > *`], near, sound: "cube" },
    ];
  });

/** @param {Table} table @param {number} seat @returns {Place[]} */
function hospital(table, seat) {
  const { rooms, aside, unlaid } = table.view.players[seat];
  const turns = viewTurns(table, seat);
  /** @param {Room} room @returns {Place[]} */
  const room = ({ at: cell, tile, doors, patients, quarantined }) => {
    const [name, own] = [`${seat} ${cell}`, tilesAt(cell)];
    const near = () => [...inside(seat, own), card(seat)];
    const laid = () => tilePicture(table, tile, turnedDoors(doors, turns));
    const [beds, grey] = [`${own} [data-colour]:not([data-colour=grey])`, `${own} [data-colour=grey]`];
    return [
      { name: `tile ${name}`, pieces: [tile], picture: laid, each: inside(seat, own), near, sound: "tile" },
      { name: `beds ${name}`, pieces: patients, picture, each: inside(seat, beds), near, sound: "bed" },
      {
        name: `grey ${name}`,
        pieces: quarantined ? ["grey"] : [],
        picture,
        each: inside(seat, grey),
        near,
        sound: "bed",
      },
    ];
  };
  const spare = {
    name: `spare ${seat}`,
    pieces: [...aside, ...unlaid],
    picture: (/** @type {string} */ tile) => tilePicture(table, tile),
    near: () => [`${large(seat)} .tile-button`, card(seat), `${large(seat)} h2`],
  };
  return [...rooms.flatMap(room), spare];
}

/** What only full tracking knows of. @param {TurnView} view @returns {Place[]} */
function holdings({ players, box, greySupply, markers }) {
  /** @param {string} name @param {number} nth @param {Record<string, number>} counts @returns {Place} */
  const pool = (name, nth, counts) => ({
    name,
    pieces: heaped(counts),
    picture,
    near: (kind) => [`.pools > :nth-child(${nth}) ${sprite(kind)}`, `.pools > :nth-child(${nth})`, ".market", ".dock"],
    sound: "cube",
  });
  /** @type {Place[]} */
  const own = players.flatMap(({ line, cubes, markers }, seat) => [
    {
      name: `line ${seat}`,
      pieces: line,
      picture,
      each: [`${large(seat)} .queue .patient`, ...inside(seat, ".waiting .cube")],
      near: () => [...inside(seat, ".waiting"), card(seat), `${large(seat)} .queue text`],
      isQueue: true,
      sound: "cube",
    },
    {
      name: `purse ${seat}`,
      pieces: heaped({ ...cubes, marker: markers }),
      picture,
      near: (kind) => [
        ...inside(seat, `.purse ${sprite(kind)}`),
        ...inside(seat, ".purse"),
        card(seat),
        `${large(seat)} h2`,
      ],
      sound: "gain",
    },
  ]);
  return [...own, pool("supply", 1, { grey: greySupply, marker: markers }), pool("box", 2, box)];
}

/** @param {Table} table */
function places(table) {
  if (table.view.bagTurn?.isBagOnly) return [bag(table)];
  const hospitals = table.view.players.flatMap((_, seat) => hospital(table, seat));
  return [bag(table), ...hospitals, ...market(table), ...(isFull(table) ? holdings(table.view) : [])];
}

/** Where to show what happens to some tiles, even on a screen that shows another hospital. @param {Table} table @param {number} seat @param {Cell[]} cells */
function closeUp(table, seat, cells) {
  const look = table.state.looks[seat];
  const rooms = cells.flatMap((cell) => at(table.view.players[seat].rooms, cell) ?? []);
  const name = h("span.nameplate", badge(look), h("strong.clip", table.players[seat]));
  const picture = () => h("", { "data-close-up": seat, style: wearing(look) }, name, plan(table, seat, { rooms }));
  return { picture, near: [card(seat)] };
}

/** @param {Table} table @param {BoardView} before @param {number} seat @returns {Happening[]} */
function stations(table, before, seat) {
  const [old, now] = [before.players[seat], table.view.players[seat]];
  // A ready layout's stations are no feat.
  if (now.stations.length <= old.stations.length || old.unlaid.length > now.unlaid.length + 1) return [];
  const corners = now.stations.filter((corner) => !old.stations.some((other) => same(other, corner)));
  const blocks = corners.flatMap(([x, y]) =>
    [0, 1, 2, 3].map((n) => /** @type {Cell} */ ([x + (n % 2), y + (n >> 1)])),
  );
  const cells = blocks.filter((cell, index) => blocks.findIndex((other) => same(other, cell)) === index);
  return [
    {
      caption: tn("A nurses' station!", "{n} nurses' stations!", corners.length),
      sound: "triumph",
      at: [`${large(seat)} ${tilesAt(...cells)}`],
      closeUp: closeUp(table, seat, cells),
    },
  ];
}

/** @param {Table} table @param {BoardView} before @param {number} seat @returns {Happening[]} */
function infection(table, before, seat) {
  const { view, state } = table;
  const cells = view.players[seat].rooms
    .filter((room) => room.quarantined && at(before.players[seat].rooms, room.at)?.quarantined === false)
    .map((room) => room.at);
  if (!isFull(table) || !cells.length || view.bag.grey !== before.bag.grey - 1) return [];
  if (state.last?.do === "draw" && same(state.last.spread, cells[0])) cells.reverse();
  const [first, second] = cells;
  return [
    {
      caption: second ? t("It spreads!") : t("Quarantined!"),
      isBad: true,
      sound: second ? "outbreak" : "harm",
      at: [`${large(seat)} ${tilesAt(first)}`],
      over: [`${large(seat)} ${tilesAt(...cells)}`],
      closeUp: closeUp(table, seat, cells),
      sendsTo: second && [`grey ${seat} ${second}`],
    },
  ];
}

/** The colours to say aloud. A correction of the bag is no draw. @param {Table} table @param {BoardView} before @returns {Happening[]} */
function draws(table, before) {
  const { view, state, fixed, kept } = table;
  if (/^(set-|empty-bag|join)/.test(state.last?.do ?? "")) return [];
  const drawn = CUBES.flatMap((colour) => Array(Math.max(0, before.bag[colour] - view.bag[colour])).fill(colour));
  // More than a turn's cubes is a device catching up.
  if (drawn.length > MOST_SPOKEN) return [];
  const isSaid = (/** @type {Cube} */ colour) => colour === "grey" && kept.greySaidAt === before.bag.grey;
  return drawn
    .filter((colour) => !isSaid(colour))
    .map((/** @type {Cube} */ colour) => ({ spoken: fixed.colours[colour] }));
}

/** @param {BoardView} view */
const turnOf = (view) => view.bagTurn ?? /** @type {TurnView} */ (view);

/** @param {Table} table @param {BoardView} before @returns {Happening[]} */
function happenings(table, before) {
  const [old, now] = [turnOf(before), turnOf(table.view)];
  const isEnding = old.endedBy === null && now.endedBy !== null;
  /** @type {Happening[]} */
  const turn = [];
  if (isEnding) turn.push({ sound: "warning", spoken: t("Last round!") });
  else if (old.seat !== now.seat && ownSeat(table) === null) turn.push({ sound: "turn" });
  const inHospitals = before.players.flatMap((_, seat) => [
    ...stations(table, before, seat),
    ...infection(table, before, seat),
  ]);
  return [...draws(table, before), ...inHospitals, ...turn];
}

/** @param {Table} table */
function summons(table) {
  const seat = ownSeat(table);
  const turn = table.view.bagTurn;
  if (turn)
    return (
      turn.seat === seat &&
      turn.drawsLeft > 0 &&
      (finisher(table, turn) === null ? t("Your turn!") : t("You are next!"))
    );
  if (!isFull(table) || table.view.phase === "over") return false;
  // A player who has nothing left to do needn't end the turn.
  return (table.view.seat === seat || (table.view.next?.seat === seat && isTurnOver(table))) && t("Your turn!");
}

/** @type {Scene} */
export const scene = { places, happenings, summons, isPersonal: (table) => ownSeat(table) !== null };
