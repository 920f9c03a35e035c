// The players: each in small, and one hospital large.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { cubeNames, cubeRow, heap, markerCount, tileName, tilePicture } from "./art.js";
import { decontaminate } from "./cleaning.js";
import { turnView } from "./compass.js";
import { correctAside } from "./correcting.js";
import { callouts } from "./dock.js";
import { end, focus, look, play } from "./focus.js";
import { layOwn } from "./laying.js";
import { plan } from "./plan.js";
import { about, showRoom, status } from "./reading.js";

const stationCount = (player) => tn("{n} station", "{n} stations", player.stations);
const holdings = (table, player) =>
  h("span.heap", heap(table, player.cubes), player.markers > 0 && markerCount(player.markers));

function line(table, player) {
  const label = t("Waiting, from the front: {cubes}", { cubes: cubeNames(table, player.line) });
  return h("span.waiting", cubeRow(table, player.line, label) || h("small.faint", t("Nobody waiting")));
}

export function seats(table) {
  const { view, ui } = table;
  const card = (player, seat) => {
    const tap = () => {
      look(table, seat);
      ui.mode?.seatTapped?.(seat);
    };
    const points =
      !view.light &&
      !table.kept.hidesScores &&
      h("b.points", { role: "img", "aria-label": tn("{n} point", "{n} points", player.points) }, player.points);
    return button(
      [
        h("span.thumbnail", plan(table, seat, { rooms: player.rooms, lit: ui.mode?.plan?.(seat).lit })),
        h(
          "span.name",
          seat === view.seat && h("span.to-move", { role: "img", "aria-label": t("To move") }),
          h("strong.clip", table.players[seat]),
          points,
        ),
        h(
          "span.facts",
          view.light
            ? [h("span", tn("{n} tile", "{n} tiles", player.rooms.length)), h("span", stationCount(player))]
            : [holdings(table, player), line(table, player)],
        ),
      ],
      tap,
      { class: "seat", on: seat === focus(table), "data-seat": seat },
    );
  };
  return h(
    "section.seats",
    { "aria-label": t("Players"), "data-players": view.players.length },
    view.players.map(card),
  );
}

export function stage(table) {
  const { view, ui } = table;
  const seat = focus(table);
  const player = view.players[seat];
  const spare = (tile) =>
    button(tilePicture(table, tile), () => tapSpare(table, seat, tile), {
      class: "tile-button",
      "aria-label": t("Set aside: {tile}", { tile: tileName(table, tile) }),
    });
  const spares = [...player.aside, ...(view.phase === "play" ? player.unlaid : [])];
  const chosen = ui.mode?.plan?.(seat);
  const tapRoom = (room) => (room.turnable ? chosen.turnRoom() : usualTap(table, seat, room));
  return h(
    "section.stage",
    { "aria-label": table.players[seat] },
    h(
      ".owner",
      h(".who", h("h2.clip", table.players[seat]), h("small.faint", stationCount(player))),
      !view.light && holdings(table, player),
      h("span.grow"),
      spares.map(spare),
      button(icon("turn"), () => turnView(table, seat), { "aria-label": t("Turn the view") }),
    ),
    callouts(table),
    h(".floor", plan(table, seat, { rooms: player.rooms, tapRoom, ...chosen })),
    !view.light && h(".queue", h("small.faint", t("Waiting"), h("b", player.line.length)), line(table, player)),
  );
}

function usualTap(table, seat, room) {
  if (table.view.light) {
    const quarantined = !room.quarantined;
    table.ui.reading = h(
      "span",
      h("b", tileName(table, room.tile)),
      `: ${table.fixed.tiles[room.tile].text} ${status({ quarantined })}`,
    );
    return play(table, { do: "mark", seat, at: room.at, quarantined });
  }
  const clean = () => {
    table.close();
    end(table);
    decontaminate(table, seat, room);
  };
  showRoom(table, seat, room, room.quarantined && button(t("Decontaminate"), clean, { primary: true }));
}

function tapSpare(table, seat, tile) {
  if (table.kept.correcting) correctAside(table, seat, tile);
  else if (table.view.light || seat === table.view.seat) layOwn(table, tile, seat);
  else
    table.open(tileName(table, tile), () =>
      about(table, tile, undefined, h("strong", t("Set aside: it isn't working."))),
    );
}
