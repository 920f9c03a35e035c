// Sketching a hospital cell by cell. The server counts it, and says where the stations are.

import { h } from "../../table/dom.js";
import { button, icon } from "../../table/widgets.js";
import { t } from "../../table/words.js";
import { entered, shown } from "./entered.js";

/** @import { PlanView, SketchView } from "#views/score" */
/** @import { Bounds, ScoreTable } from "../types" */

/** @type {Bounds} */
const USUAL = [0, 0, 5, 5];

/** @param {ScoreTable} table @param {number} seat */
export const sketchButton = (table, seat) =>
  button([icon("correct"), h("span", t("Sketch"))], () => showSketch(table, seat), {
    class: "to-sketch",
    ahead: true,
    "aria-label": t("Sketch the hospital: {name}", { name: table.players[seat] }),
  });

/** @param {ScoreTable} table @param {number} seat */
export function showSketch(table, seat) {
  const title = t("Sketch the hospital: {name}", { name: table.score.players[seat].name });
  const body = () => table.score?.sketching && sketch(table, table.score.sketching, seat);
  table.open(title, body, { lasting: true, wide: true });
}

/** @param {ScoreTable} table @param {SketchView} sketching @param {number} seat */
function sketch(table, sketching, seat) {
  const { columns, players, faults } = table.score;
  const counted = columns.filter(({ key }) => sketching.columns.includes(key));
  const fault = faults.find((one) => one.seat === seat && !one.warning);
  const { draft } = sketching.plans[seat];
  /** @param {import("../types").Column} column */
  const total = ({ key, label }) => {
    const count = players[seat].counts[key] ?? "?";
    const entry = draft && h("small.faint", t("On the form: {n}", { n: count }));
    return h("li", h("span", label, entry), h("b", draft ? draft[key] : count));
  };
  const use = () => {
    table.close();
    table.play({ do: "use-sketch", seat });
  };
  const isUsable = Boolean(draft) && entered(table, seat).rooms.size > 0;
  return h(
    ".sketch",
    board(table, sketching, seat),
    h(
      ".stack",
      h("ul.totals", counted.map(total)),
      h("p.faint", t("Tap a cell to lay a tile. Tap it again to change its kind, or to clear it.")),
      sketching.rooms.map(([, label], index) => h(".row.legend", h(`span.room.kind-${index + 1}`), label)),
      fault && h("p.fault", fault.message),
      draft &&
        button(t("Use the sketch's counts"), () => isUsable && use(), { primary: true, off: !isUsable, ahead: true }),
      button(draft ? t("Keep the form's counts") : t("Done"), () => table.close(), { primary: !draft, ahead: true }),
    ),
  );
}

/** The least bounds that hold all the cells. @param {number[][]} cells @returns {Bounds} */
function around(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/**
 * It grows only when asked, so that laying a tile never moves the cells under the finger.
 * @param {ScoreTable} table @param {SketchView} sketching @param {number} seat
 */
function board(table, sketching, seat) {
  const { rooms, isSure } = entered(table, seat);
  const kept = shown(table).bounds[seat] ?? USUAL;
  const bounds = around([kept.slice(0, 2), kept.slice(2), ...[...rooms.keys()].map((at) => at.split(" ").map(Number))]);
  shown(table).bounds[seat] = bounds;
  const [left, top, right, bottom] = bounds;
  const [across, down] = [right - left + 1, bottom - top + 1];
  const kinds = ["", ...sketching.rooms.map(([room]) => room)];

  /** @param {number} column @param {number} row */
  const cell = (column, row) => {
    const [x, y] = [left + column, top + row];
    const kind = kinds.indexOf(rooms.get(`${x} ${y}`) ?? "");
    const next = () => table.play({ do: "sketch", seat, at: [x, y], room: kinds[kind + 1] ?? null });
    const what = sketching.rooms[kind - 1]?.[1] ?? t("empty");
    const label = t("Row {row}, column {column}: {what}", { row: row + 1, column: column + 1, what });
    return button("", next, {
      key: `${x} ${y}`,
      class: `room kind-${kind}`,
      "aria-label": label,
      "data-control": "cell",
    });
  };
  const sides = [
    t("Add a column on the left"),
    t("Add a row above"),
    t("Add a column on the right"),
    t("Add a row below"),
  ];
  /** @param {string} label @param {number} side */
  const grow = (label, side) => {
    const off = (side % 2 ? down : across) >= sketching.side;
    const more = () => {
      if (!off) bounds[side] += side < 2 ? -1 : 1;
    };
    return button("+", more, { class: `more side-${side}`, off, "aria-label": label });
  };
  return h(
    ".board",
    { "data-ahead": isSure, style: `--across: ${across}; --down: ${down}` },
    sides.map(grow),
    h(
      ".cells",
      h(
        ".plan",
        Array.from({ length: across * down }, (_, index) => cell(index % across, Math.floor(index / across))),
        stations(sketching.plans[seat], left, top),
      ),
    ),
  );
}

/** @param {PlanView} plan @param {number} left @param {number} top */
const stations = ({ corners }, left, top) =>
  corners.map(([x, y]) => h("span.station", { style: `--x: ${x - left + 1}; --y: ${y - top + 1}` }));

/** A sketch cut down to its tiles, for the result. @param {PlanView} plan @param {SketchView["rooms"]} rooms */
export function smallSketch(plan, rooms) {
  const [left, top, right, bottom] = around(plan.cells.map(([x, y]) => [x, y]));
  const tiles = plan.cells.map(([x, y, room]) =>
    h(`span.room.kind-${1 + rooms.findIndex(([kind]) => kind === room)}`, {
      style: `grid-area: ${y - top + 1} / ${x - left + 1}`,
    }),
  );
  return h(
    ".plan.small",
    { style: `--across: ${right - left + 1}; --down: ${bottom - top + 1}` },
    tiles,
    stations(plan, left, top),
  );
}
