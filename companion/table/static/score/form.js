// The score form and, once the winner is named, the result.

import { h } from "../table/dom.js";
import { button, icon } from "../table/widgets.js";
import { t, tn } from "../table/words.js";
import { counter, settle } from "./entry.js";
import { result } from "./result.js";
import { showSketch } from "./sketch.js";

// As many as fit a tablet with steppers of a good size.
const LINES_TO_A_PAGE = 8;

export const render = (table) => (table.score.settled ? result(table) : form(table));

// A narrow screen shows one player's counts. Not in `table.ui`, which another device's tap would empty.
let shownSeat = 0;
let shownPage = 0;
let allColumns = false;

function form(table) {
  const { columns, players } = table.score;
  const isShown = ({ key, ties_only }) => !ties_only || allColumns || players.some(({ counts }) => key in counts);
  const shown = columns.filter(isShown);
  const lastPage = Math.ceil(shown.length / LINES_TO_A_PAGE) - 1;
  const page = Math.min(shownPage, lastPage);
  return h(
    ".score-form",
    { style: `--seats: ${players.length}` },
    h(
      ".line.heads",
      h(
        ".corner",
        page === lastPage &&
          shown.length < columns.length &&
          button(t("Show tiebreaks"), () => (allColumns = true), { class: "quiet" }),
      ),
      players.map((_, seat) => head(table, seat)),
    ),
    table.score.sketching && h(".phone-sketch", sketchButton(table, shownSeat % players.length)),
    h(
      ".entries",
      shown.slice(page * LINES_TO_A_PAGE, (page + 1) * LINES_TO_A_PAGE).map((column) => line(table, column)),
    ),
    foot(table, page, lastPage),
  );
}

function head(table, seat) {
  const { standings, players, faults, sketching } = table.score;
  const { name, points, rank } = standings.find((standing) => standing.seat === seat);
  const unsound = faults.some((fault) => !fault.warning && (fault.seat ?? seat) === seat);
  const ranked = faults.every((fault) => fault.warning) && standings.some((other) => other.rank > 1);
  const said = unsound
    ? t("{name}: not scored", { name })
    : tn("{name}: {n} point", "{name}: {n} points", points, { name });
  const chosen = seat === shownSeat % players.length;
  return h(
    ".head.card",
    { class: { leader: ranked && rank === 1, chosen, unsound }, role: "group", "aria-label": said },
    h("h2.clip", name),
    h("output", unsound ? "!" : points),
    h("span.place", ranked && t("Place {rank}", { rank })),
    sketching && sketchButton(table, seat),
    button("", () => (shownSeat = seat), { class: "tab", on: chosen, "aria-label": name }),
  );
}

function sketchButton(table, seat) {
  const { name } = table.score.players[seat];
  return button([icon("correct"), h("span", t("Sketch"))], () => showSketch(table, seat), {
    class: "to-sketch",
    "aria-label": t("Sketch the hospital: {name}", { name }),
  });
}

function line(table, column) {
  const { players, faults } = table.score;
  const cell = (_, seat) => {
    const own = faults.filter((fault) => fault.column === column.key && (fault.seat ?? seat) === seat);
    const classes = {
      chosen: seat === shownSeat % players.length,
      bad: own.some(({ warning }) => !warning),
      doubtful: own.length,
    };
    return h(".cell", { class: classes }, counter(table, seat, column));
  };
  return h(
    ".line",
    { key: column.key, class: { tiebreak: column.ties_only } },
    h(".label", h("b", column.label), h("small.faint", column.hint)),
    players.map(cell),
  );
}

function foot(table, page, lastPage) {
  const { faults, tracked } = table.score;
  const [fault] = faults;
  const advice = tracked
    ? t("Check the counts against the table, and fill in what wasn't tracked.")
    : [h("span.phone-advice", t("Tap a name to score that player.")), t("Tap a number to jump straight to a count.")];
  const more = () => table.open(t("To check"), () => table.score.faults.map(({ message }) => h("p", message)));
  return h(
    ".foot",
    h(
      "p.grow",
      { role: "status", class: fault ? (fault.warning ? "warning" : "fault") : "faint" },
      fault?.message ?? advice,
    ),
    faults.length > 1 && button(t("{n} more", { n: faults.length - 1 }), more),
    page > 0 && button(t("Previous"), () => (shownPage = page - 1)),
    page < lastPage && button(t("Next"), () => (shownPage = page + 1), { primary: !tracked }),
    (tracked || page === lastPage) &&
      button(t("Name the winner"), () => settle(table), { primary: true, off: fault && !fault.warning }),
  );
}
