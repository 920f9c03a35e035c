// The players: each in small, and one hospital large.

import { h } from "../../table/dom.js";
import { badge, wearing } from "../../table/looks.js";
import { button, icon } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { drawButton } from "../bag/drawing.js";
import { hintButton } from "../computer/hints.js";
import { faceAt } from "../computer/steps.js";
import { isOnlooker } from "../devices/own_seat.js";
import { decontaminate } from "../turn/cleaning.js";
import { correctAside } from "../turn/correcting.js";
import { isDrop } from "../turn/drag.js";
import { inHand, sendInHand } from "../turn/hand.js";
import { layOwn } from "../turn/laying.js";
import { tileName, tilePicture } from "./art.js";
import { callouts } from "./callouts.js";
import { same, turnView } from "./compass.js";
import { closing, end, focus, isFull, look, play, stepKey } from "./focus.js";
import { line, points, purse } from "./holdings.js";
import { extent, plan, thumbnail } from "./plan.js";
import { about, showRoom, status } from "./room_info.js";

/** @import { Hospital } from "#views/quarantine" */
/** @import { Table, Tile } from "../types" */

/** @param {Hospital} player */
const stationCount = (player) => tn("{n} station", "{n} stations", player.stations.length);

/** @param {Table} table */
const toMove = (table) => (isFull(table) ? table.view.seat : table.view.bagTurn?.seat);

/** A player's name and points, on their colour. @param {Table} table @param {number} seat */
const nameplate = (table, seat) =>
  h(
    "span.nameplate",
    faceAt(table, seat) || badge(table.state.looks[seat]),
    h("strong.clip", table.players[seat]),
    isFull(table) && points(table.view.players[seat]),
  );

/** @param {Table} table */
export function seats(table) {
  const { view, ui } = table;
  const drawn = inHand(table);
  /** @param {Hospital} hospital @param {number} seat */
  const card = (hospital, seat) => {
    const player = isFull(table) && table.view.players[seat];
    /** @param {MouseEvent} event */
    const tap = (event) => {
      if (isDrop(event) && drawn) return sendInHand(table, drawn, seat);
      look(table, seat);
      ui.mode?.seatTapped?.(seat);
    };
    return button(
      [
        nameplate(table, seat),
        h("span.thumbnail", thumbnail(table, seat, { rooms: hospital.rooms, lit: ui.mode?.plan?.(seat).lit })),
        h(
          "span.facts",
          player
            ? [purse(table, player), line(table, player)]
            : [h("span", tn("{n} tile", "{n} tiles", hospital.rooms.length)), h("span", stationCount(hospital))],
        ),
      ],
      tap,
      {
        class: "seat",
        style: wearing(table.state.looks[seat]),
        on: seat === focus(table),
        ahead: Boolean(drawn),
        "aria-current": seat === toMove(table),
        "data-title": table.players[seat],
        "data-seat": seat,
      },
    );
  };
  return h(
    "section.seats",
    { "aria-label": t("Players"), "data-players": view.players.length },
    view.players.map(card),
  );
}

/** @param {Table} table */
export function stage(table) {
  const { view, ui } = table;
  const seat = focus(table);
  const hospital = view.players[seat];
  const player = isFull(table) && table.view.players[seat];
  /** @param {string} tile */
  const spare = (tile) =>
    button(tilePicture(table, tile), () => tapSpare(table, seat, tile), {
      class: "tile-button",
      "aria-label": t("Set aside: {tile}", { tile: tileName(table, tile) }),
    });
  const spares = [...hospital.aside, ...(isFull(table) && table.view.phase === "play" ? hospital.unlaid : [])];
  const drawn = inHand(table);
  const chosen = ui.mode?.plan?.(seat);
  const ringed = drawn && player ? player.emergencies : [];
  /** @param {Tile} room */
  const tapRoom = (room) => {
    if (room.turnable) chosen?.turnRoom?.();
    else if (drawn && ringed.some((cell) => same(cell, room.at))) sendInHand(table, drawn, seat, room.at);
    else tapTile(table, seat, room);
  };
  const waiting = player && t("{n} waiting", { n: player.line.length });
  const key = `${seat} ${stepKey(table)}`;
  const [across, down] = extent(table, seat, hospital.rooms);
  const style = `${wearing(table.state.looks[seat])}; --across: ${across}; --down: ${down}`;
  return h(
    "section.stage",
    { "aria-label": table.players[seat], "data-stage": seat, style },
    h(
      ".owner",
      badge(table.state.looks[seat]),
      h(
        ".who",
        h("h2.clip", table.players[seat]),
        h("small.faint.clip", stationCount(hospital), waiting && ` · ${waiting}`),
      ),
      player && purse(table, player),
      h("span.grow"),
      spares.map(spare),
      hintButton(table, { draw: drawButton }),
      button(icon("turn"), () => turnView(table, seat), { "aria-label": t("Turn the view") }),
    ),
    isFull(table) && callouts(table),
    h(
      ".floor",
      plan(table, seat, {
        rooms: hospital.rooms,
        line: player ? player.line : undefined,
        key,
        ringed,
        tapRoom,
        ...chosen,
      }),
    ),
  );
}

/** Every hospital large, for the board or for a choice among all their tiles. @param {Table} table */
export function hospitals(table) {
  const panels = table.view.players.map(({ rooms }, seat) => {
    const player = isFull(table) && table.view.players[seat];
    const chosen = table.ui.mode?.plan?.(seat);
    // Tiles that are to be tapped need the pavement's room.
    const standing = player && !chosen ? player.line : undefined;
    return h(
      "section.hospital",
      {
        "aria-label": table.players[seat],
        "aria-current": seat === toMove(table),
        "data-hospital": seat,
        style: wearing(table.state.looks[seat]),
      },
      h("h2", nameplate(table, seat)),
      player && h(".facts", purse(table, player), !standing && line(table, player)),
      h(".floor", plan(table, seat, { rooms, line: standing, key: stepKey(table), ...chosen })),
    );
  });
  return h(".hospitals", { key: "hospitals", "data-count": panels.length }, panels);
}

/** @param {Table} table @param {number} seat @param {Tile} room */
function tapTile(table, seat, room) {
  if (!isFull(table)) {
    const quarantined = !room.quarantined;
    table.ui.reading = h(
      "span",
      h("b", tileName(table, room.tile)),
      `: ${table.fixed.tiles[room.tile].text} ${status({ quarantined })}`,
    );
    return play(table, { do: "mark", seat, at: room.at, quarantined });
  }
  const clean = closing(table, () => {
    end(table);
    decontaminate(table, seat, room);
  });
  showRoom(
    table,
    seat,
    room,
    room.quarantined && !isOnlooker(table) && button(t("Decontaminate"), clean, { primary: true }),
  );
}

/** @param {Table} table @param {number} seat @param {string} tile */
function tapSpare(table, seat, tile) {
  if (table.kept.correcting) correctAside(table, seat, tile);
  else if (!isFull(table) || (seat === table.view.seat && !isOnlooker(table))) layOwn(table, tile, seat);
  else
    table.open(tileName(table, tile), () =>
      about(table, tile, undefined, h("strong", t("Set aside: it isn't working."))),
    );
}
