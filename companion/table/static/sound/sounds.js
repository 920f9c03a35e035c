// The table's sounds, each a few struck notes. They are computed, so there is no file to load.

/** When it is struck and how long it rings, in seconds; its pitch, in Hz; and the pitch that it glides to.
 * @typedef {{ at: number, lasts: number, hz: number, loud: number, to?: number, wave?: OscillatorType }} Note */

/** A block of wood has overtones that are no harmonics, and die at once. @param {number} hz @returns {Note[]} */
const wood = (hz, at = 0, loud = 0.3) => [
  { at, hz, to: hz * 0.85, lasts: 0.09, loud },
  { at, hz: hz * 2.57, lasts: 0.04, loud: loud * 0.5 },
  { at, hz: hz * 4.6, lasts: 0.02, loud: loud * 0.3 },
];

/** @param {number} hz @returns {Note[]} */
const bell = (hz, at = 0, lasts = 0.45, loud = 0.18) => [
  { at, hz, lasts, loud },
  { at, hz: hz * 2, lasts: lasts * 0.6, loud: loud * 0.3 },
  { at, hz: hz * 4.01, lasts: lasts * 0.2, loud: loud * 0.15 },
];

/** @param {number[]} pitches @param {number} gap @param {number} lasts */
const peal = (pitches, gap, lasts) => pitches.flatMap((hz, index) => bell(hz, index * gap, lasts));

/** @param {number} hz @param {number} to @returns {Note[]} */
const groan = (hz, to, at = 0, lasts = 0.4) =>
  [1, 1.06].map((apart) => ({ at, hz: hz * apart, to: to * apart, lasts, loud: 0.16, wave: "triangle" }));

const [C, D, E, G, A] = [523.25, 587.33, 659.25, 783.99, 880];

// A tablet's speaker gives little below 250 Hz, so even the heavy sounds stay above that.
export const SOUNDS = {
  cube: wood(760),
  bed: wood(480, 0, 0.26),
  tile: [...wood(290, 0, 0.36), ...wood(410, 0.05, 0.14)],
  die: [...wood(1050, 0, 0.2), ...wood(880, 0.06, 0.13)],
  gain: peal([2 * E, 2 * A], 0.06, 0.25),
  heal: bell(A, 0, 0.2),
  back: [{ at: 0, hz: 620, to: 330, lasts: 0.16, loud: 0.2 }],
  turn: [...wood(C, 0, 0.18), ...wood(G, 0.09, 0.18)],
  triumph: peal([C, E, G, 2 * C], 0.085, 0.55),
  harm: groan(400, 280),
  outbreak: [...wood(260, 0, 0.3), ...groan(620, 440, 0, 0.25), ...groan(470, 290, 0.18)],
  warning: [...bell(G / 2, 0, 0.7, 0.28), ...bell(G / 2, 0.35, 0.9, 0.28)],
  summons: [...bell(G, 0, 0.5, 0.28), ...bell(2 * C, 0.16, 0.8, 0.28)],
  fanfare: [...peal([G / 2, C, E, G], 0.11, 0.35), ...peal([2 * C, G, 2 * D, 2 * E], 0.03, 0.9).map(later(0.5))],
};

/** @typedef {keyof typeof SOUNDS} SoundName */

/** @param {number} seconds @returns {(note: Note) => Note} */
function later(seconds) {
  return (note) => ({ ...note, at: note.at + seconds, loud: note.loud * 0.7 });
}

// Long enough not to click, and short enough to be a knock.
const ATTACK = 0.003;

/** @param {BaseAudioContext} context @param {SoundName} name @param {number} when On the context's clock. */
export function strike(context, name, when) {
  for (const { at, lasts, hz, loud, to = hz, wave = "sine" } of /** @type {Note[]} */ (SOUNDS[name])) {
    const [start, end] = [when + at, when + at + lasts];
    const tone = new OscillatorNode(context, { type: wave, frequency: hz });
    const volume = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(loud / 200, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  }
}
