// Which piece went where, from the places of two views. It knows nothing of any game, or of the page.

/** @import { Journey, Place, Slot } from "./types" */

/** @param {string[]} one @param {string[]} other */
function sharedStart(one, other) {
  let n = 0;
  while (n < one.length && one[n] === other[n]) n++;
  return n;
}

/**
 * For each old piece, its index among the new ones, or -1. Of like pieces, those at the end that changed less stay.
 * @param {string[]} old @param {string[]} now
 */
function staying(old, now) {
  const isFromBack = sharedStart([...old].reverse(), [...now].reverse()) > sharedStart(old, now);
  /** @type {(string | null)[]} */
  const free = [...now];
  const indexes = old.map(() => -1);
  for (const index of isFromBack ? [...old.keys()].reverse() : old.keys()) {
    indexes[index] = isFromBack ? free.lastIndexOf(old[index]) : free.indexOf(old[index]);
    if (indexes[index] >= 0) free[indexes[index]] = null;
  }
  return indexes;
}

/** @param {Place[]} before @param {Place[]} after @returns {{ journeys: Journey[], shuffles: Journey[] }} */
export function journeysBetween(before, after) {
  const [olds, news] = [before, after].map((places) => new Map(places.map((place) => [place.name, place])));
  /** @type {[Slot[], Slot[], Journey[]]} */
  const [left, arrived, shuffles] = [[], [], []];
  for (const name of new Set([...olds.keys(), ...news.keys()])) {
    const [old, now] = [olds.get(name), news.get(name)];
    if (old?.pieces.join() === now?.pieces.join()) continue;
    const indexes = staying(old?.pieces ?? [], now?.pieces ?? []);
    old?.pieces.forEach((kind, index) => {
      const from = { place: old, index };
      if (indexes[index] < 0) left.push(from);
      else if (now?.isQueue && indexes[index] !== index)
        shuffles.push({ kind, from, to: { place: now, index: indexes[index] } });
    });
    now?.pieces.forEach((_, index) => {
      if (!indexes.includes(index)) arrived.push({ place: now, index });
    });
  }
  const kindOf = (/** @type {Slot} */ { place, index }) => place.pieces[index];
  /** @type {Journey[]} */
  const journeys = arrived.map((to) => {
    const source = left.findIndex((from) => kindOf(from) === kindOf(to));
    return { kind: kindOf(to), from: source < 0 ? undefined : left.splice(source, 1)[0], to };
  });
  return { journeys: [...journeys, ...left.map((from) => ({ kind: kindOf(from), from }))], shuffles };
}
