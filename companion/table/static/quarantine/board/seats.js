// The players: each in small, and one hospital large.

import { h } from "../../table/dom.js";
import { button, icon } from "../../table/widgets.js";
import { t, tn } from "../../table/words.js";
import { hintButton } from "../computer/hints.js";
import { isOnlooker } from "../devices/own_seat.js";
import { decontaminate } from "../turn/cleaning.js";
import { correctAside } from "../turn/correcting.js";
import { inHand, sendInHand } from "../turn/hand.js";
import { layOwn } from "../turn/laying.js";
import { cube, tileName, tilePicture } from "./art.js";
import { callouts } from "./callouts.js";
import { same, turnView } from "./compass.js";
import { closing, end, focus, isFull, look, play, stepKey } from "./focus.js";
import { line, points, purse } from "./holdings.js";
import { plan, thumbnail } from "./plan.js";
import { about, showRoom, status } from "./room_info.js";

/** @import { Hospital } from "#views/quarantine" */
/** @import { Table, Tile } from "../types" */

/** @param {Hospital} player */
const stationCount = (player) => tn("{n} station", "{n} stations", player.stations);

/** @param {Table} table */
export function seats(table) {
  const { view, ui } = table;
  const drawn = inHand(table);
  /** @param {Hospital} hospital @param {number} seat */
  const card = (hospital, seat) => {
    const player = isFull(table) && table.view.players[seat];
    const name = table.players[seat];
    const title = drawn ? t("Send to: {name}", { name }) : name;
    const tap = () => {
      if (drawn) return sendInHand(table, drawn, seat);
      look(table, seat);
      ui.mode?.seatTapped?.(seat);
    };
    return button(
      [
        h("span.thumbnail", thumbnail(table, seat, { rooms: hospital.rooms, lit: ui.mode?.plan?.(seat).lit })),
        h(
          "span.name",
          isFull(table) && seat === table.view.seat && h("span.to-move", { role: "img", "aria-label": t("To move") }),
          h("strong.clip", name),
          player && points(player),
        ),
        h(
          "span.facts",
          player
            ? [purse(table, player), line(table, player)]
            : [h("span", tn("{n} tile", "{n} tiles", hospital.rooms.length)), h("span", stationCount(hospital))],
        ),
        drawn && h("span.send", cube(drawn.colour), h("span", drawn.to === seat ? t("Keep here") : t("Send here"))),
      ],
      tap,
      { class: "seat", on: seat === focus(table), ahead: Boolean(drawn), "data-title": title, "data-seat": seat },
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
  const key = `${seat} ${stepKey(table)}`;
  return h(
    "section.stage",
    { "aria-label": table.players[seat] },
    h(
      ".owner",
      h(".who", h("h2.clip", table.players[seat]), h("small.faint", stationCount(hospital))),
      player && purse(table, player),
      h("span.grow"),
      spares.map(spare),
      hintButton(table),
      button(icon("turn"), () => turnView(table, seat), { "aria-label": t("Turn the view") }),
    ),
    isFull(table) && callouts(table),
    h(".floor", plan(table, seat, { rooms: hospital.rooms, key, ringed, tapRoom, ...chosen })),
    player && h(".queue", h("small.faint", t("Waiting"), h("b", player.line.length)), line(table, player)),
  );
}

/** Every hospital large, for the board or for a choice among all their tiles. @param {Table} table */
export function hospitals(table) {
  const panels = table.view.players.map(({ rooms }, seat) => {
    const player = isFull(table) && table.view.players[seat];
    const isToMove = isFull(table) && seat === table.view.seat;
    return h(
      "section.hospital",
      { "aria-label": table.players[seat], "aria-current": isToMove, "data-hospital": seat },
      h(
        ".facts",
        h(".name", h("h2", table.players[seat]), player && points(player)),
        player && [purse(table, player), line(table, player)],
      ),
      h(".floor", plan(table, seat, { rooms, key: stepKey(table), ...table.ui.mode?.plan?.(seat) })),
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
