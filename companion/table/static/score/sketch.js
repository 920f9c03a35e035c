// Sketching a hospital cell by cell. The server counts it, and says where the stations are.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";

const USUAL_SIDE = 7;

export function showSketch(table, seat) {
  const title = t("Sketch the hospital: {name}", { name: table.score.players[seat].name });
  table.open(title, () => table.score && sketch(table, seat), { lasting: true, wide: true });
}

function sketch(table, seat) {
  const { sketching, columns, players, faults } = table.score;
  const { cells, corners } = sketching.plans[seat];
  const kinds = ["", ...sketching.rooms.map(([room]) => room)];
  // There is always a free row and column to grow into.
  const [across, down] = [0, 1].map((axis) =>
    Math.min(sketching.side, Math.max(USUAL_SIDE, ...cells.map((cell) => cell[axis] + 2))),
  );

  const cell = (_, index) => {
    const [x, y] = [index % across, Math.floor(index / across)];
    const draft = `sketch ${seat} ${x} ${y}`;
    const kind = kinds.indexOf(table.drafts.get(draft) ?? cells.find((one) => one[0] === x && one[1] === y)?.[2] ?? "");
    const next = () => {
      const room = kinds[(kind + 1) % kinds.length];
      table.drafts.set(draft, room);
      table.play({ do: "sketch", seat, at: [x, y], room: room || null });
    };
    const what = sketching.rooms[kind - 1]?.[1] ?? t("empty");
    const label = t("Row {row}, column {column}: {what}", { row: y + 1, column: x + 1, what });
    return button("", next, { class: `room kind-${kind}`, "aria-label": label });
  };
  const count = (key) =>
    h("li", h("span", columns.find((column) => column.key === key).label), h("b", players[seat].counts[key] ?? 0));
  const fault = faults.find((one) => one.seat === seat && !one.warning);
  return h(
    ".sketch",
    h(
      ".board",
      h(".plan", { style: `--across: ${across}` }, Array.from({ length: across * down }, cell), corners.map(station)),
    ),
    h(
      ".stack",
      h("ul.totals", sketching.columns.map(count)),
      h("p.faint", t("Tap a cell to lay a tile. Tap it again to change its kind, or to clear it.")),
      sketching.rooms.map(([, label], index) => h(".row.legend", h(`span.room.kind-${index + 1}`), label)),
      fault && h("p.fault", fault.message),
      button(t("Done"), () => table.close(), { primary: true }),
    ),
  );
}

const station = ([x, y]) => h("span.station", { style: `--x: ${x + 1}; --y: ${y + 1}` });

/** A sketch cut down to its tiles, for the result. */
export function smallSketch({ cells, corners }, rooms) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  const tile = ([x, y, room]) =>
    h(`span.room.kind-${1 + rooms.findIndex(([kind]) => kind === room)}`, {
      style: `grid-area: ${y - top + 1} / ${x - left + 1}`,
    });
  const across = 1 + Math.max(...cells.map(([x]) => x)) - left;
  return h(
    ".plan.small",
    { style: `--across: ${across}` },
    cells.map(tile),
    corners.map(([x, y]) => station([x - left, y - top])),
  );
}
