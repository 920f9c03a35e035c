// One player's part of the form: their hospital, and what lies beside it.

import { joinFromPhoto } from "../../photo/entrances.js";
import { h } from "../../table/dom.js";
import { button, icon, stepper } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { CUBES, cube, marker, tileName, tilePicture } from "../board/art.js";
import { SIDES, same, turnedCell, turnView } from "../board/compass.js";
import { plan } from "../board/plan.js";
import { doorButtons, ownDoors } from "../turn/doors.js";
import { chooseTile } from "../turn/laying.js";
import { adjust, enter } from "./draft.js";
import { cubeCount, patientRow } from "./supplies.js";

/** @import { Join, SeenPlayer, SeenTile } from "#views/quarantine" */
/** @import { Draft } from "./draft.js" */
/** @import { Cell, Table } from "../types" */

/** @param {Cell} cell @param {string} side @returns {Cell} */
function beyond([x, y], side) {
  const [east, south] = turnedCell([0, -1], SIDES.indexOf(side));
  return [x + east, y + south];
}

/** @param {SeenTile[]} tiles @returns {Cell[]} */
function emptyCells(tiles) {
  const around = tiles.flatMap(({ at }) => SIDES.map((side) => beyond(at, side)));
  return around.filter(
    (cell, index) =>
      index === around.findIndex((other) => same(other, cell)) && !tiles.some(({ at }) => same(at, cell)),
  );
}

/** A first guess at how a tile lies: the way that meets the most doors. @param {SeenTile[]} tiles @param {Cell} cell @param {string[]} turns */
function likeliestTurn(tiles, cell, turns) {
  const facing = tiles.filter((tile) => [...tile.doors].some((side) => same(beyond(tile.at, side), cell)));
  /** @param {string} turned */
  const met = (turned) => [...turned].filter((side) => facing.some(({ at }) => same(at, beyond(cell, side)))).length;
  return [...turns].sort((a, b) => met(b) - met(a))[0];
}

/** Any room may be chosen: the market follows. @param {Table} table @param {Join} join @param {number} seat @param {(player: SeenPlayer, tile: string, draft: Draft) => unknown} add */
function chooseRoom(table, join, seat, add) {
  const { tiles } = table.fixed;
  const { tiles: laid, aside } = join.players[seat];
  const owned = [...laid.map(({ tile }) => tile), ...aside];
  /** @param {string} tile */
  const isUnlisted = (tile) => tiles[tile].special && !join.market.some((stack) => stack.tile === tile);
  const kinds = Object.keys(tiles).filter(
    (tile) => tile !== "lobby" && !(tiles[tile].starting && owned.includes(tile)),
  );
  kinds.sort((a, b) => Number(tiles[b].starting) - Number(tiles[a].starting));
  chooseTile(table, t("Add a tile"), kinds, (tile) =>
    enter(table, ({ players, market }, draft) => {
      add(players[seat], tile, draft);
      if (isUnlisted(tile)) market.push({ tile, price: [], holder: null });
    }),
  );
}

/** @param {Table} table @param {Draft} draft @param {number} seat */
export function playerPart(table, { join, picked }, seat) {
  const { tiles, aside } = join.players[seat];
  const room = tiles.find(({ at }) => same(picked, at));
  /** @param {Cell} at */
  const lay = (at) =>
    chooseRoom(table, join, seat, (player, tile, draft) => {
      player.tiles.push({
        tile,
        at,
        doors: likeliestTurn(tiles, at, table.fixed.rotations[ownDoors(table, tile)]),
        quarantined: false,
        patients: [],
      });
      draft.picked = at;
    });
  const floor = plan(table, seat, {
    rooms: tiles.map((tile) => ({ ...tile, turnable: tile === room })),
    chosen: room ? [room.at] : [],
    cells: emptyCells(tiles).map((at) => ({
      at,
      kind: "maybe",
      label: t("Add a tile"),
      text: "+",
      run: () => lay(at),
    })),
    tapRoom: ({ at }) =>
      room && same(picked, at)
        ? turnTile(table, seat, room)
        : adjust(table, (draft) => Object.assign(draft, { picked: at })),
  });
  /** @param {(player: SeenPlayer) => unknown} change */
  const set = (change) => enter(table, ({ players }) => change(players[seat]));
  /** @param {string} tile @param {number} index */
  const spare = (tile, index) =>
    button([tilePicture(table, tile), icon("close")], () => set((player) => player.aside.splice(index, 1)), {
      key: `${aside.length} ${index}`,
      class: "tile-button",
      "aria-label": `${t("Remove")}: ${tileName(table, tile)}`,
    });
  const setAside = () =>
    chooseRoom(table, join, seat, (player, tile) => Object.assign(player, { aside: [...aside, tile] }));
  return h(
    ".player-part",
    h(
      ".card.hospital",
      button(icon("turn"), () => turnView(table, seat), { class: "view", "aria-label": t("Turn the view") }),
      h(".floor", floor),
      h(
        ".row.tile-tools",
        room
          ? tileTools(table, join, seat, room)
          : h("p.faint", t("Tap + to add a tile. Tap a tile to turn it, or to put cubes on it.")),
      ),
    ),
    h(
      ".stack",
      joinFromPhoto(table, seat),
      join.tracking === "full" && holdings(table, join.players[seat], set),
      h("h3", t("Set aside")),
      h(".row", aside.map(spare), button("+", setAside, { key: "add", "aria-label": t("Set aside") })),
    ),
  );
}

/** @param {Table} table @param {number} seat @param {SeenTile} room @param {Partial<SeenTile>} change */
const changeTile = (table, seat, room, change) =>
  enter(table, ({ players }) => Object.assign(players[seat].tiles.find(({ at }) => same(at, room.at)) ?? {}, change));

/** @param {Table} table @param {number} seat @param {SeenTile} room */
const turnTile = (table, seat, room) =>
  changeTile(table, seat, room, { doors: table.fixed.rotations[room.doors][1] ?? room.doors });

/** @param {Table} table @param {Join} join @param {number} seat @param {SeenTile} room */
function tileTools(table, join, seat, room) {
  const quarantined = !room.quarantined;
  const remove = () =>
    enter(table, ({ players }) => {
      players[seat].tiles = players[seat].tiles.filter(({ at }) => !same(at, room.at));
    });
  return [
    h("strong.grow", tileName(table, room.tile)),
    button([icon("turn"), t("Turn it")], () => turnTile(table, seat, room)),
    button([cube("grey"), t("Quarantined")], () => changeTile(table, seat, room, { quarantined }), {
      on: !quarantined,
    }),
    room.tile !== "lobby" && button(t("Remove"), remove),
    doorButtons(table, seat, room.doors, (doors) => changeTile(table, seat, room, { doors })),
    join.tracking === "full" &&
      h(
        ".row.whole",
        t("Patients"),
        patientRow(table, t("Patients"), room.patients, (patients) => changeTile(table, seat, room, { patients })),
      ),
  ];
}

/** @param {Table} table @param {SeenPlayer} player @param {(change: (player: SeenPlayer) => unknown) => void} set */
function holdings(table, { line, cubes, markers }, set) {
  /** @param {Partial<SeenPlayer>} change */
  const put = (change) => set((player) => Object.assign(player, change));
  return [
    h("h3", t("Waiting line"), " ", h("small.faint", t("From the front. Tap a patient to take them out."))),
    patientRow(table, t("Waiting line"), line, (next) => put({ line: next })),
    h("h3", t("Own cubes")),
    h(
      ".cube-steppers",
      CUBES.map((colour) =>
        h(
          ".row",
          cube(colour),
          cubeCount(table, t("Own cubes"), colour, cubes[colour] ?? 0, (n) =>
            put({ cubes: { ...cubes, [colour]: n } }),
          ),
        ),
      ),
    ),
    h("h3", t("Markers")),
    h(".row", marker(), stepper(table, { label: t("Markers"), value: markers, change: (n) => put({ markers: n }) })),
  ];
}
