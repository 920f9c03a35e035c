// When each piece leaves, and when each happening is shown.

/** @import { Flight, Happening, Journey, Timed } from "./types" */

export const FLIGHT_MS = 420;
// Pieces leave one after another, but all within a time that keeps up with the computer's steps.
const STAGGER_MS = 70;
const ALL_OFF_MS = 180;
const BEAT_MS = 700;
const LAST_CAPTION_MS = 1500;
const MOST_SHUFFLES = 12;

/**
 * @param {{ journeys: Journey[], shuffles: Journey[] }} changes @param {Happening[]} happenings
 * @returns {{ flights: Flight[], shuffles: Flight[], happenings: Timed[] }}
 */
export function timetable({ journeys, shuffles }, happenings) {
  /** @type {Flight[]} */
  const flights = journeys.map((journey) => ({ ...journey, delay: 0 }));
  const timed = happenings.map((happening) => ({ ...happening, delay: 0, duration: LAST_CAPTION_MS }));
  for (const sender of timed)
    for (const name of sender.sendsTo ?? []) {
      const sent = flights.find((flight) => !flight.sender && flight.to?.place.name === name);
      if (sent) sent.sender = sender;
    }
  const first = flights.filter(({ sender }) => !sender);
  const gap = Math.min(STAGGER_MS, ALL_OFF_MS / Math.max(1, first.length - 1));
  for (const [index, flight] of first.entries()) flight.delay = index * gap;

  const captioned = timed.filter(({ caption }) => caption);
  for (const [index, happening] of captioned.entries()) {
    // It waits for the piece that causes it.
    happening.delay = (first.length ? FLIGHT_MS : 0) + index * BEAT_MS;
    if (index < captioned.length - 1) happening.duration = BEAT_MS;
  }
  for (const flight of flights) if (flight.sender) flight.delay = flight.sender.delay + ALL_OFF_MS;
  const closingUp = shuffles.slice(0, MOST_SHUFFLES).map((shuffle) => ({ ...shuffle, delay: ALL_OFF_MS }));
  return { flights, shuffles: closingUp, happenings: timed };
}
