// Shows and sounds what changed between two views, for every game and whichever device made the move.
//
// The new view is drawn at once and takes taps at once. Copies of the pieces then fly over it.

import { play, speak } from "../sound/speaker.js";
import { summon } from "../sound/summons.js";
import { caption, closeUp, drop, fly, lift, ripple, showAwaited, slide } from "./effects.js";
import { journeysBetween } from "./journeys.js";
import { find, findEnd } from "./spots.js";
import { FLIGHT_MS, timetable } from "./timetable.js";

/** @import { AnyTable } from "../table/types" */
/** @import { Spot } from "./spots.js" */
/** @import { Flight, Happening, Place, Timed } from "./types" */

// More than this is a leap through the game, and would only be a swarm.
const MOST_JOURNEYS = 40;
const BY_HAND_MS = 600;
/** @type {Happening[]} */
const STEP_BACK = [{ sound: "back" }];

/** @type {{ table: AnyTable, state: AnyTable["state"], places: Place[] } | null} */
let shown = null;
let letGoAt = -Infinity;

export const isStill = () => matchMedia("(prefers-reduced-motion)").matches;

/** A piece that was dragged has travelled already. */
export function carriedByHand() {
  letGoAt = performance.now();
}

/** Calls `draw`, and follows whatever has changed since the last time. @param {HTMLElement} root @param {AnyTable} table @param {() => void} draw */
export function withMotion(root, table, draw) {
  const { state } = table;
  const scene = table.screen?.scene;
  const before = shown?.table === table ? shown : null;
  if (!table.past) summon(!table.score && scene?.summons?.(table), before !== null && before.state !== state);
  if (!scene || table.past || table.score) shown = null;
  else if (before?.state !== state) shown = { table, state, places: scene.places(table) };
  if (!scene || !before || !shown || before.state.head === state.head) return draw();

  const { places } = shown;
  const changes = journeysBetween(before.places, places);
  showAwaited(root);
  if (changes.journeys.length > MOST_JOURNEYS) return draw();
  // Moves are numbered as they are made, so a lower number is a step back.
  const isBack = state.head < before.state.head;
  const { flights, shuffles, happenings } = timetable(
    changes,
    isBack ? STEP_BACK : scene.happenings(table, before.state.view),
  );
  const travels = !isStill() && !document.hidden && performance.now() - letGoAt > BY_HAND_MS;
  const moving = travels ? [...flights, ...shuffles] : [];
  const starts = moving.map(({ kind, from, to }) => findEnd(root, before.places, kind, from, to));
  draw();

  const isHeard = !(scene.isPersonal?.(table) && table.link.hasMovedElsewhere);
  const sound = () => isHeard && perform(isBack ? [] : flights, travels ? FLIGHT_MS : 0, happenings);
  if (document.hidden) return sound();
  // The next frame has to lay the page out anyway, so measuring it then costs nothing more.
  requestAnimationFrame(() => {
    setTimeout(sound);
    // Of two views in one frame, only the later is on the page.
    if (shown?.places === places) animate(root, places, moving, starts, happenings);
  });
}

/** @param {Element} root @param {Place[]} places @param {Flight[]} flights @param {(Spot | undefined)[]} starts @param {Timed[]} happenings */
function animate(root, places, flights, starts, happenings) {
  const layer = root.querySelector(".motion-layer");
  if (!layer) return;
  for (const { closeUp: card, at, delay, duration } of happenings) {
    const near = card && !find(root, at) && find(root, card.near);
    if (near) closeUp(layer, card.picture(), near, delay + duration);
  }
  // All is measured before anything more is added, so that the page is laid out once.
  const spots = new Map(happenings.map((happening) => [happening, find(root, happening.at)]));
  const clear = new Map(happenings.map((happening) => [happening, find(root, happening.over)]));
  const ends = flights.map(({ kind, from, to }) => findEnd(root, places, kind, to, from));
  for (const [happening, spot] of spots) {
    if (!spot || !happening.caption) continue;
    caption(layer, happening, clear.get(happening) ?? spot);
    if (!isStill()) ripple(layer, happening, spot);
  }
  for (const [index, flight] of flights.entries()) {
    const [source, end] = [flight.sender && spots.get(flight.sender), ends[index]];
    launch(layer, flight, source && end ? { ...source, size: end.size } : starts[index], end);
  }
}

/** @param {Element} layer @param {Flight} flight @param {Spot} [start] @param {Spot} [end] */
function launch(layer, { kind, from, to, delay }, start, end) {
  const slot = to ?? from;
  const picture = slot?.place.picture(kind, slot.index);
  if (from?.place.name === to?.place.name) {
    if (start?.isPiece && end?.isPiece) slide(layer, picture, start, end, delay);
  } else if (start && end) fly(layer, picture, start, end, delay);
  else if (end?.isPiece) drop(layer, picture, end, delay);
  else if (start?.isPiece) lift(layer, picture, start, delay);
}

/** Each piece is heard as it lands. @param {Flight[]} flights @param {number} flightMs @param {Timed[]} happenings */
function perform(flights, flightMs, happenings) {
  for (const { to, from, delay } of flights) play((to ?? from)?.place.sound, delay + flightMs);
  for (const { sound, delay } of happenings) play(sound, delay);
  speak(happenings.flatMap(({ spoken }) => spoken ?? []).join(", "));
}
