// The score sheet, and the editor that makes the app agree with the table.

import { h } from "../table/dom.js";
import { badge } from "../table/looks.js";
import { button, choice, confirm, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { ask, line } from "./dialogs.js";
import { bedName, dieButton, palette, written } from "./dice.js";
import { awaitsOnly, counter, entries, signed } from "./entries.js";
import { startJoining } from "./join/draft.js";
import { longestWord } from "./names.js";
import { firstPlayer } from "./setup.js";

/** @import { Ambulance, Face, InBed, Player } from "#views/dice_hospital" */
/** @import { Child } from "../table/types" */
/** @import { Bed, Phase, Table } from "./types" */

/** @param {Table} table @param {string} title @param {() => Child} body */
const open = (table, title, body) => ask(table, title, body, { wide: true });

/** @param {Table} table */
export const phasesOf = (table) => /** @type {[Phase, string][]} */ (Object.entries(table.fixed.phases));

/** @param {Table} table */
export function showScores(table) {
  /** @param {Player} player @param {number} round */
  const cell = ({ name, seat, rounds }, round) => {
    const points = rounds[round - 1].isTold ? rounds[round - 1].points : "?";
    return button(points, () => correctRound(table, seat, round), {
      "aria-label": `${name}: ${t("Round {n}", { n: round })}: ${points}`,
    });
  };
  open(table, t("Scores"), () => {
    const { players } = table.view;
    const letters = Math.max(...players.map(({ name }) => longestWord(name)));
    /** @param {string} title @param {(player: Player) => Child} value */
    const row = (title, value) =>
      h(
        "tr",
        h("th", { scope: "row" }, title),
        players.map((player) => h("td", value(player))),
      );
    return [
      h(
        "table.scores",
        { style: `--seats: ${players.length}; --letters: ${letters}` },
        h("caption.faint", t("Tap a score to correct it.")),
        h(
          "thead",
          h(
            "tr",
            h("td"),
            players.map(({ name, seat }) =>
              h("th", { scope: "col", title: name }, badge(table.state.looks[seat]), name),
            ),
          ),
        ),
        h(
          "tbody",
          players[0].rounds.map((_, index) =>
            row(t("Round {n}", { n: index + 1 }), (player) => cell(player, index + 1)),
          ),
          row(table.fixed.counts["blood-bags"].label, ({ parts }) => parts.blood_bags),
          row(table.fixed.counts.fatalities.label, ({ parts }) => signed(parts.fatalities)),
        ),
        h(
          "tfoot",
          row(t("Total"), ({ points }) => signed(points)),
        ),
      ),
    ];
  });
}

/** @param {Table} table @param {number} seat @param {number} round */
function correctRound(table, seat, round) {
  open(table, `${table.view.players[seat].name}: ${t("Round {n}", { n: round })}`, () => [
    entries(table, table.view.players[seat], round),
    table.view.wards && h("p.faint", t("This changes no die. If a bed is wrong too, use “Correct the table”.")),
    button(t("Done"), () => showScores(table), { primary: true }),
  ]);
}

/** @param {Table} table */
export function showEditor(table) {
  open(table, t("Correct the table"), () => {
    const { view, fixed } = table;
    const order = Object.keys(fixed.phases);
    /** @param {Phase} phase */
    const setPhase = (phase) =>
      view.phase === "over" || order.indexOf(phase) < order.indexOf(view.phase)
        ? goBack(table, view.round, phase)
        : table.play({ do: "set-round", round: view.round, phase });
    const rounds = Array.from({ length: fixed.rounds }, (_, index) => /** @type {const} */ ([index + 1, index + 1]));
    // Nothing is known of the rounds that would be skipped, so the form for joining asks.
    /** @param {number} round */
    const goTo = (round) =>
      round > view.round ? startJoining(table, round) : round < view.round && goBack(table, round, "discharge");
    return [
      line(t("Round"), choice(t("Round"), rounds, view.round, goTo)),
      line(
        t("Phase"),
        choice(t("Phase"), phasesOf(table), view.phase, (to) => to !== view.phase && setPhase(to)),
      ),
      line(t("First player"), firstPlayer(table)),
      view.loaded &&
        line(
          t("Ambulances"),
          view.ambulances.map((ambulance) => ambulanceDice(table, ambulance)),
        ),
      view.players.map((player) =>
        line(
          player.name,
          view.wards
            ? allBeds(table, player)
            : [patients(table, player), counter(table, player, "blood-bags", view.round)],
        ),
      ),
      h(
        ".row",
        button(t("Correct the scores"), () => showScores(table)),
        button(trackingLabel(table), () => switchTracking(table)),
      ),
    ];
  });
}

/** @param {Table} table @param {number} round @param {Phase} phase */
function goBack(table, round, phase) {
  const back = async () => (await table.play({ do: "set-round", round, phase })).ok && showEditor(table);
  const title = t("Round {n}: {phase}", { n: round, phase: table.fixed.phases[phase] });
  const detail = t("All that was played since is taken back. To change only a figure, correct the scores.");
  confirm(table, title, detail, [t("Go back"), back], [t("Correct the scores"), () => showScores(table)]);
}

/** @param {Table} table @param {Player} player */
function patients(table, { seat, name, patients: value }) {
  /** @param {number} n */
  const change = (n) => table.play({ do: "set-patients", seat, patients: n });
  return h(
    ".counter",
    h("small", t("Patients")),
    stepper(table, {
      label: `${name}: ${t("Patients")}`,
      value,
      max: table.fixed.beds,
      change,
      ahead: awaitsOnly(table, "set-patients", "count"),
    }),
  );
}

/** @param {Table} table @param {Player} player */
function allBeds(table, player) {
  /** @param {InBed | null} die @param {number} index */
  const bed = (die, index) => {
    const edit = () => correctBed(table, { seat: player.seat, bed: index }, die, () => showEditor(table));
    const place = bedName(player, index);
    return die ? dieButton(table, die, edit, { place }) : button("", edit, { class: "die none", "aria-label": place });
  };
  return h(".beds", player.beds.map(bed));
}

/** @param {Table} table @param {Ambulance} ambulance */
function ambulanceDice(table, { number, dice, taker }) {
  const place = t("Ambulance {n}", { n: number });
  /** @param {Ambulance["dice"][0]} die */
  const edit = (die) => {
    /** @param {Face} other */
    const picked = async (other) =>
      (await table.play({ do: "set-die", place: die.place, die: written(other) })).ok && showEditor(table);
    ask(table, place, () => palette(table, table.fixed.faces, picked));
  };
  return (
    taker === null &&
    h(
      ".dice",
      h("b", number),
      dice.map((die) => dieButton(table, die, () => edit(die), { place })),
    )
  );
}

/** @param {Table} table @param {Bed} at @param {InBed | null} [die] @param {() => unknown} [done] */
export function correctBed(table, at, die, done = () => table.close()) {
  let treated = Boolean(die?.treated);
  /** @param {Face | null} other */
  const put = async (other) =>
    (await table.play({ do: "set-patient", ...at, die: other && written(other), treated })).ok && done();
  const body = () => [
    choice(
      t("Treatment"),
      [
        [false, t("Not treated this round")],
        [true, t("Treated")],
      ],
      treated,
      (value) => {
        treated = value;
      },
    ),
    palette(table, table.fixed.faces, put),
    die && button(t("Clear the bed"), () => put(null)),
  ];
  ask(table, bedName(table.view.players[at.seat], at.bed), body);
}

/** @param {Table} table */
export const trackingLabel = ({ view }) => (view.wards ? t("Stop tracking the wards") : t("Track the wards"));

/** @param {Table} table */
export function switchTracking(table) {
  const on = !table.view.wards;
  const detail = on
    ? t("Put each patient in a bed, and the app follows them from there.")
    : t("The scores are kept. From now on, tap in each round's discharges.");
  const change = async () =>
    (await table.play({ do: "track-wards", on })).ok && on && table.view.phase !== "setup" && showEditor(table);
  confirm(table, trackingLabel(table), detail, [trackingLabel(table), change]);
}
