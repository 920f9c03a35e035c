// The score sheet, and the editor that makes the app agree with the table.

import { h } from "../table/dom.js";
import { button, choice, confirm, stepper } from "../table/widgets.js";
import { t } from "../table/words.js";
import { bedName, dieButton, palette, written } from "./dice.js";
import { counter, entries, signed } from "./entries.js";
import { firstPlayer } from "./setup.js";

function open(table, title, body, wide = true) {
  table.open(title, () => h(".dice-hospital.asking", body()), { wide });
}

export function showScores(table) {
  const cell = (player, round) =>
    button(player.rounds[round - 1].points, () => correctRound(table, player.seat, round), {
      "aria-label": `${player.name}: ${t("Round {n}", { n: round })}: ${player.rounds[round - 1].points}`,
    });
  open(table, t("Scores"), () => {
    const { players } = table.view;
    const row = (title, value) =>
      h(
        "tr",
        h("th", { scope: "row" }, title),
        players.map((player) => h("td", value(player))),
      );
    return [
      h(
        "table.scores",
        h("caption.faint", t("Tap a score to correct it.")),
        h(
          "thead",
          h(
            "tr",
            h("td"),
            players.map(({ name }) => h("th.clip", { scope: "col" }, name)),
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

function correctRound(table, seat, round) {
  open(table, `${table.view.players[seat].name}: ${t("Round {n}", { n: round })}`, () => [
    entries(table, table.view.players[seat], round),
    button(t("Done"), () => showScores(table), { primary: true }),
  ]);
}

export function showEditor(table) {
  open(table, t("Correct the table"), () => {
    const { view, fixed } = table;
    const phase = view.phase in fixed.phases ? view.phase : Object.keys(fixed.phases)[0];
    const setRound = (change) => table.play({ do: "set-round", round: view.round, phase, ...change });
    const rounds = Array.from({ length: fixed.rounds }, (_, index) => [index + 1, index + 1]);
    const line = (title, ...content) => h(".line", h("b.clip", title), h(".row", content));
    return [
      line(
        t("Round"),
        choice(t("Round"), rounds, view.round, (round) => setRound({ round })),
      ),
      line(
        t("Phase"),
        choice(t("Phase"), Object.entries(fixed.phases), view.phase, (to) => setRound({ phase: to })),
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

function patients(table, { seat, name, patients: value }) {
  const change = (n) => table.play({ do: "set-patients", seat, patients: n });
  return h(
    ".counter",
    h("small", t("Patients")),
    stepper(table, { label: `${name}: ${t("Patients")}`, value, max: table.fixed.beds, change }),
  );
}

function allBeds(table, player) {
  const bed = (die, index) => {
    const edit = () => correctBed(table, { seat: player.seat, bed: index }, die, () => showEditor(table));
    const place = bedName(player, index);
    return die ? dieButton(table, die, edit, { place }) : button("", edit, { class: "die none", "aria-label": place });
  };
  return h(".beds", player.beds.map(bed));
}

function ambulanceDice(table, { number, dice, taker }) {
  const place = t("Ambulance {n}", { n: number });
  const edit = (die) => {
    const picked = async (other) =>
      (await table.play({ do: "set-die", place: die.place, die: written(other) })).ok && showEditor(table);
    open(table, place, () => palette(table, table.fixed.faces, picked), false);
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

export function correctBed(table, at, die, done = () => table.close()) {
  let treated = Boolean(die?.treated);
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
      (value) => (treated = value),
    ),
    palette(table, table.fixed.faces, put),
    die && button(t("Clear the bed"), () => put(null)),
  ];
  open(table, bedName(table.view.players[at.seat], at.bed), body, false);
}

export const trackingLabel = ({ view }) => (view.wards ? t("Stop tracking the wards") : t("Track the wards"));

export function switchTracking(table) {
  const on = !table.view.wards;
  const detail = on
    ? t("Put each patient in a bed, and the app follows them from there.")
    : t("The scores are kept. From now on, tap in each round's discharges.");
  const change = async () =>
    (await table.play({ do: "track-wards", on })).ok && on && table.view.phase !== "setup" && showEditor(table);
  confirm(table, trackingLabel(table), detail, [trackingLabel(table), change]);
}
