// One picture of the evening. The browser draws it, because the tablet edition's Python can make no pixels.

import { t } from "../../table/words.js";
import { outline } from "../symbols.js";
import { columns, dayOf, gamesOf } from "./figures.js";

/** @import { EveningView, ShowingView } from "#views/score" */
/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{ height: number, draw: () => void }} Band A strip of the picture, drawn with its top at 0. */

const [WIDTH, MARGIN, ROW, COLUMN] = [1080, 64, 92, 170];
const [MOST_PLAYERS, MOST_GAMES] = [30, 12];
// The picture is the same in light and dark.
const [FELT, DEEP, PAPER, INK, FAINT, GOLD, PALE] = "#174a4f #0f3438 #fffcf5 #1d3044 #505c68 #f6c445 #b9d3d0".split(
  " ",
);
const FONT = '"Fira Sans Condensed", system-ui, sans-serif';
const DISC = "M0 50a50 50 0 1 0 100 0A50 50 0 0 0 0 50";

/** @param {EveningView} view @param {string} lang */
export async function drawEvening(view, lang) {
  await Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 1px ${FONT}`).catch(() => null)));
  const canvas = document.createElement("canvas");
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const [players, games] = [view.players.slice(0, MOST_PLAYERS), view.games.slice(-MOST_GAMES)];
  /** @param {number} n */
  const more = (n) => (n > 0 ? [paragraph(pen, t("{n} more", { n }), 30, PALE)] : []);
  const bands = [
    gap(MARGIN),
    paragraph(pen, t("Game night"), 92, PAPER, 700),
    paragraph(pen, `${dayOf(view, lang)} · ${gamesOf(view)}`, 38, PALE),
    gap(32),
    standings(pen, players, columns(view, lang)),
    ...more(view.players.length - players.length),
    gap(28),
    ...view.cheers.flatMap((cheer) => [starred(pen, cheer), gap(16)]),
    gap(12),
    ...more(view.games.length - games.length),
    ...games.map((game) => paragraph(pen, game, 32, PAPER)),
    { height: 96, draw: () => write(pen, "Bedside", WIDTH - MARGIN, 44, 36, GOLD, { weight: 700, align: "right" }) },
  ];
  canvas.width = WIDTH;
  canvas.height = Math.ceil(bands.reduce((sum, band) => sum + band.height, 0));
  const cloth = pen.createLinearGradient(0, 0, 0, canvas.height);
  cloth.addColorStop(0, FELT);
  cloth.addColorStop(1, DEEP);
  pen.fillStyle = cloth;
  pen.fillRect(0, 0, WIDTH, canvas.height);
  for (const band of bands) {
    band.draw();
    pen.translate(0, band.height);
  }
  return canvas;
}

/** @param {number} height @returns {Band} */
const gap = (height) => ({ height, draw: () => {} });

/**
 * One line, with its middle at `y`. If it is wider than `room`, it is made smaller.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour
 * @param {{ weight?: number, align?: CanvasTextAlign, room?: number }} [options]
 */
function write(pen, text, x, y, size, colour, { weight = 400, align = "left", room = WIDTH - MARGIN - x } = {}) {
  pen.font = `${weight} ${size}px ${FONT}`;
  const scale = align === "right" ? 1 : Math.min(1, room / pen.measureText(text).width);
  Object.assign(pen, { font: `${weight} ${size * scale}px ${FONT}`, fillStyle: colour, textAlign: align });
  pen.fillText(text, x, y + 0.35 * size * scale);
}

/** @param {Pen} pen @param {string} text @param {number} size @param {string} colour @returns {Band} */
function paragraph(pen, text, size, colour, weight = 400, left = MARGIN) {
  pen.font = `${weight} ${size}px ${FONT}`;
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (pen.measureText(longer).width <= WIDTH - MARGIN - left) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = 1.3 * size;
  const draw = () => {
    for (const [index, line] of lines.entries())
      write(pen, line, left, (index + 0.5) * leading, size, colour, { weight });
  };
  return { height: lines.length * leading, draw };
}

/** @param {Pen} pen @param {string} path @param {number} x @param {number} y @param {number} scale @param {string} colour */
function fill(pen, path, x, y, scale, colour) {
  const placed = new Path2D();
  placed.addPath(new Path2D(path), { a: scale, d: scale, e: x, f: y });
  pen.fillStyle = colour;
  pen.fill(placed);
}

/** @param {Pen} pen @param {string} cheer @returns {Band} */
function starred(pen, cheer) {
  const words = paragraph(pen, cheer, 38, GOLD, 700, MARGIN + 60);
  const draw = () => {
    fill(pen, outline("cheer"), MARGIN, 0, 2, GOLD);
    words.draw();
  };
  return { height: words.height, draw };
}

/** @param {Pen} pen @param {ShowingView[]} players @param {ReturnType<typeof columns>} figures @returns {Band} */
function standings(pen, players, figures) {
  const [head, width] = [72, WIDTH - 2 * MARGIN];
  const height = head + ROW * players.length + 24;
  /** @param {number} index */
  const middle = (index) => WIDTH - MARGIN - 20 - COLUMN * (figures.length - index - 0.5);
  const centred = /** @type {const} */ ({ align: "center", room: COLUMN - 10 });
  /** @param {ShowingView} player @param {number} y */
  const row = (player, y) => {
    const { rank, name, look } = player;
    if (rank === 1 && player.wins) fill(pen, `M0 0h${width}v${ROW}H0z`, MARGIN, y - ROW / 2, 1, "#fdf0c7");
    write(pen, String(rank), MARGIN + 44, y, 36, FAINT, centred);
    fill(pen, DISC, MARGIN + 80, y - 34, 0.68, FAINT);
    fill(pen, DISC, MARGIN + 82, y - 32, 0.64, look.colour);
    fill(pen, look.emblem, MARGIN + 82, y - 32, 0.64, look.ink);
    write(pen, name, MARGIN + 168, y, 46, INK, { weight: 700, room: middle(0) - COLUMN / 3 - MARGIN - 168 });
    for (const [index, { of }] of figures.entries()) {
      write(pen, of(player), middle(index), y, 46, INK, {
        ...centred,
        weight: index === figures.length - 1 ? 700 : 400,
      });
    }
  };
  const draw = () => {
    const [across, down] = [width - 48, height - 48];
    const card = `M24 0h${across}q24 0 24 24v${down}q0 24-24 24H24q-24 0-24-24V24Q0 0 24 0z`;
    fill(pen, card, MARGIN, 0, 1, PAPER);
    for (const [index, { label }] of figures.entries()) write(pen, label, middle(index), 42, 27, FAINT, centred);
    for (const [index, player] of players.entries()) row(player, head + ROW * (index + 0.5));
  };
  return { height, draw };
}
