// Drawing cubes: the bag's buttons, where a patient goes, and where a grey cube lands.

import { h } from "../table/dom.js";
import { button, confirm } from "../table/widgets.js";
import { t } from "../table/words.js";
import { CUBES, cube, roomIcon, tileName } from "./art.js";
import { at, same } from "./compass.js";
import { begin, cancel, complete, end, play, prompt } from "./focus.js";

export function bag(table) {
  const { view, fixed } = table;
  const tap = view.light ? (colour) => play(table, { do: "count", colour }) : (colour) => draw(table, colour);
  const chooses = view.light || !fixed.virtualBag || table.past;
  const counter = (colour) => {
    const facts = { colour: fixed.colours[colour], n: view.bag[colour], odds: Math.round(view.odds[colour] * 100) };
    const label = t("{colour}: {n} in the bag, {odds}%", facts);
    const face = [cube(colour), h("span", h("b", facts.n), h("small", `${facts.odds}%`))];
    if (!chooses) return h(".cube-button", { role: "img", "aria-label": label }, face);
    const off = !facts.n || view.drawsLeft === 0;
    return button(face, () => tap(colour), {
      class: "cube-button",
      off,
      "aria-label": `${t("Draw")} ${label}`,
      "data-draw": colour,
    });
  };
  return h(
    ".bag",
    { role: "group", "aria-label": t("Bag") },
    !chooses &&
      button(t("Draw"), () => draw(table), { class: "draw", primary: view.drawsLeft > 0, off: !view.drawsLeft }),
    CUBES.map(counter),
  );
}

/** With no colour, the virtual bag decides. */
async function draw(table, colour, anyway = false) {
  const { view } = table;
  end(table);
  if (colour === "grey" && !view.greyToSupply && (view.drawsLeft || anyway)) return startGrey(table, anyway);
  if (colour !== "grey" && table.past?.edit) {
    return table.open(t("Who gets the patient?"), () => h(".row", recipients(table, { do: "draw", colour })));
  }
  const move = colour === "grey" ? { do: "draw", colour } : { do: "draw", colour, to: view.seat };
  const { shown, refusal } = await (colour ? table.play(move, { anyway }) : table.wish({ type: "draw" }, { anyway }));
  if (shown) startGrey(table, anyway);
  if (refusal?.rule === "no-draw-left" && table.view.endedBy === null && !table.past) askWhoseTurn(table, colour);
}

function askWhoseTurn(table, colour) {
  const { seat } = table.view;
  const [name, next] = [seat, seat + 1].map((index) => table.players[index % table.players.length]);
  const passOn = async () => (await table.play({ do: "end-turn" })).ok && draw(table, colour);
  confirm(
    table,
    t("Has {name} started a turn?", { name: next }),
    t("{name} has already drawn four cubes this turn.", { name }),
    [t("Yes: {name} draws", { name: next }), passOn],
    [t("No: {name} draws a fifth", { name }), () => draw(table, colour, true)],
  );
}

function recipients(table, drawn) {
  const option = (label, to, cell, name) => {
    const send = () => {
      table.close();
      play(table, { ...drawn, to, at: cell }, { amend: true });
    };
    const on = drawn.to === to && (cell ? same(drawn.at, cell) : !drawn.at);
    return button(label, on ? null : send, { on, "aria-label": name });
  };
  return table.view.players.map(({ emergencies }, seat) => {
    const name = table.players[seat];
    const beds = drawn.to === seat && drawn.at ? [drawn.at, ...emergencies] : emergencies;
    return [
      option(h("span.clip", name), seat, undefined, t("Send to: {name}", { name })),
      beds.map((cell) => option(roomIcon("emergency"), seat, cell, `${tileName(table, "emergency")}: ${name}`)),
    ];
  });
}

/** The cube just drawn, and one tap to send a patient elsewhere. */
export function lastDraw(table) {
  const drawn = table.state.last;
  if (table.past) return "";
  if (drawn?.do !== "draw")
    return (
      table.view.drawsLeft > 0 &&
      !table.view.drawn &&
      !table.fixed.virtualBag &&
      h("span.advice", t("Draw a cube, and tap its colour."))
    );
  const shown = h("span.drawn", { role: "img", "aria-label": table.fixed.colours[drawn.colour] }, cube(drawn.colour));
  if (drawn.colour !== "grey") return [shown, h("span.faint", t("goes to")), recipients(table, drawn)];
  if (drawn.at) return [shown, h("span.faint", t("goes to")), h("strong.clip", table.players[drawn.to])];
  return [shown, h("span", table.view.firstRound ? t("To the grey supply. Draw again.") : t("To the grey supply."))];
}

function startGrey(table, anyway) {
  const { players, seat: own } = table.view;
  const open = (seat) => players[seat].greyTargets.filter((target) => !target.refusal);
  let first = null;
  const send = (seat, cell, spread, insisted) =>
    complete(table, { do: "draw", colour: "grey", to: seat, at: cell, spread }, { anyway: anyway || insisted });
  const tapRoom = (seat) => (room) => {
    if (first) return same(first.at, room.at) ? (first = null) : send(seat, first.at, room.at);
    const target = at(players[seat].greyTargets, room.at);
    if (target.refusal) table.refuse(target.refusal, () => send(seat, room.at, undefined, true));
    else if (target.spread.length) first = { ...target, seat };
    else send(seat, room.at);
  };
  const mode = {
    seatTapped: () => (first = null),
    plan: (seat) =>
      first?.seat === seat
        ? {
            rooms: players[seat].rooms.map((room) => (same(room.at, first.at) ? { ...room, quarantined: true } : room)),
            lit: first.spread,
            chosen: [first.at],
            tapRoom: tapRoom(seat),
          }
        : { lit: first ? [] : open(seat).map((target) => target.at), tapRoom: tapRoom(seat) },
    dock: () =>
      first
        ? prompt(
            [cube("grey"), t("Does it spread?")],
            t("Tap a lit tile to quarantine it too."),
            cancel(table),
            button(t("No spread"), () => send(first.seat, first.at), { primary: true }),
          )
        : prompt(
            [cube("grey"), t("A grey cube: where does it land?")],
            t("Tap a lit tile. Tap a player for another hospital."),
            cancel(table),
          ),
  };
  // It usually goes to a rival, so start with the one who has the most tiles that can take it.
  const rivals = players.map((_, index) => (own + 1 + index) % players.length).filter((seat) => open(seat).length);
  const exposed = (seat) => (seat === own ? 0 : open(seat).length);
  begin(table, mode, rivals.sort((a, b) => exposed(b) - exposed(a))[0]);
}
