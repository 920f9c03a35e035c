"""A game that is corrected at the table equals the game played rightly."""

from functools import reduce
from random import Random

import pytest

from companion.games.dice_hospital.game import DICE_HOSPITAL as RULES
from companion.games.dice_hospital.moves import Recount, SetPatient, SetRound
from companion.games.dice_hospital.moves.wards import BedMove
from companion.games.game import Refusal
from harness import playouts
from harness.dice_hospital import GAME, ROLL, Match, count, dice
from harness.mending import Mending
from scoring.faults import faults
from scoring.games.dice_hospital import ROUND_KEYS
from scoring.scorer import Tally


def at_table(store, match):
    return Mending.of(store, "dice-hospital", match.setup, match.moves)


def tapped(position, *moves):
    return reduce(RULES.apply, map(RULES.up_to_date, moves), position)


def seen(position):
    return RULES.report(position), RULES.tallies(position)


def recount(round_, value):
    return {"do": "recount", "seat": 0, "of": "discharged", "value": value, "round": round_}


def one_patient_stays():
    """Six rounds with tracked wards, each of which Ana ends with one patient in a bed."""
    match = Match(wards=True)
    for _round in range(6):
        if match.position.round > 1:
            match.fill(1, "")
        match.intake().play("begin", phase="activation").play("spare", seat=0, bed=0)
        for bed in list(match.position.hospitals[0].patients)[1:]:
            match.play("heal", seat=0, bed=bed, steps=6)
        match.play("begin", phase="discharge").play("end-round")
    return match


@pytest.mark.parametrize("on_form", [False, True])
def test_one_more_discharge_pays_no_bonus_while_a_patient_lies_in_a_bed(store, on_form):
    match = one_patient_stays()
    table = at_table(store, match)
    entry = {"do": "enter", "seat": 0, "column": "round 4", "value": 4, "rework": True}
    table.play(*([{"do": "finish"}, entry] if on_form else [recount(4, 4)]))
    assert GAME.tallies(table.position)[0].counts == match.counts(0) | {"round 4": 4}
    # A stored correction stays as it was.
    assert match.play(**recount(4, 4)).counts(0)["empty rounds"] == 3


@pytest.mark.parametrize("wards", [False, True])
def test_twelve_discharges_in_round_1_are_questioned(store, wards):
    table = at_table(store, one_patient_stays() if wards else Match().round(3, 3))
    refusal = table.do(type="play", move=recount(1, 12))["refusal"]
    assert refusal["message"] == "Ana: 12 patients are discharged by round 1, but only 6 had arrived."
    table.play(recount(1, 12), anyway=True).play({"do": "finish"})
    assert refusal["message"] in [fault["message"] for fault in table.call("state")["score"]["faults"]]


def test_a_correction_that_leaves_a_later_round_short_is_questioned(store):
    match = Match().round(0, 0).intake().play("begin", phase="discharge").play(**count(0, "fatalities", 8))
    refusal = at_table(store, match.play("end-round")).do(type="play", move=recount(1, 3))["refusal"]
    assert refusal["message"] == "Ana: discharges and fatalities exceed the patients by 2. (round 2)"


def test_the_score_form_allows_for_the_variants_arrivals():
    sheet = GAME.scorer.filled(Tally("Ana", {ROUND_KEYS[0]: 9}))
    assert [fault.warning for fault in faults(GAME.scorer, [sheet])] == [True]
    match = Match(variants=["opening-crisis", "national-epidemic"]).round(9, 9)
    assert faults(GAME.scorer, GAME.tallies(match.table)) == []


def test_going_back_a_round_pays_the_blood_bag_once(store):
    right = Match().round(2, 3).intake()
    table = at_table(store, right).play({"do": "set-round", "round": 1, "phase": "intake", "rework": True})
    assert seen(table.play(*right.moves[1:]).position.play) == seen(right.position)


def test_going_back_from_a_joined_round_pays_its_blood_bag_once(store):
    so_far = {"patients": 7, "discharged": [2], "fatalities": 0, "blood_bags": 1, "bonus": 0}
    hospitals = [so_far | {"ambulance": ambulance} for ambulance in (2, 3)]
    joined = Match().play("join", round=2, phase="improvement", first=0, hospitals=hospitals)
    table = at_table(store, joined).play({"do": "set-round", "round": 2, "phase": "intake"})
    table.play(*({"do": "take", "seat": seat, "ambulance": seat + 2} for seat in (0, 1)))
    assert seen(table.position.play) == seen(joined.position)


def test_the_treatment_of_a_patient_who_is_edited_away_lands_on_nobody(store):
    match = Match(wards=True).intake().play("begin", phase="activation").play("heal", seat=0, bed=0)
    answer = at_table(store, match).edit(3, {"do": "set-patient", "seat": 0, "bed": 0}, keep=True)
    assert (answer["conflict"]["number"], answer["conflict"]["refusal"]["rule"]) == (8, "patient-left")


def test_a_treatment_follows_its_die_when_a_roll_is_corrected(store):
    match = Match(wards=True).intake().play("begin", phase="activation").play("heal", seat=0, bed=4)
    table = at_table(store, match)
    assert table.edit(3, {"do": "load", "dice": dice(ROLL.replace("r3 y4 g4", "y4 g4 r5"))}) == {}
    beds = GAME.report(table.position)["players"][0]["beds"]
    assert beds[3:6] == [["yellow", 5], ["green", 4], ["red", 5]]


@pytest.mark.parametrize("seed", range(16))
def test_any_correction_of_a_random_game_equals_playing_it_rightly(seed):
    rng, (_setup, moves, positions) = Random(seed), playouts.play("dice-hospital", seed)
    for _trial in range(6):
        check_going_back(rng, moves, positions)
        if positions[0].options.wards:
            check_the_dice_decide(rng, positions)
            check_treatments_keep_their_patients(rng, moves, positions)


def check_going_back(rng, moves, positions):
    """Play is taken up again as an Intake began or as another phase ended. A corrected figure stays."""
    ends = {one.moment: at for at, one in enumerate(positions[:-1]) if one.phase not in ("setup", "intake")}
    starts = {one.moment: at for at, one in reversed(list(enumerate(positions))) if one.phase == "intake"}
    at = rng.choice([*ends.values(), *starts.values()])
    then = positions[at]
    now = rng.choice([one for one in positions if one.moment > then.moment])
    corrections = [Recount(0, "bonus", 9, rng.randrange(1, then.round))] if then.round > 1 else []
    back = tapped(now, *corrections, SetRound(then.round, then.phase))
    assert RULES.turn(back) > RULES.turn(now)
    assert seen(tapped(back, *moves[at:])) == seen(tapped(positions[-1], *corrections))


def check_the_dice_decide(rng, positions):
    position = rng.choice([one for one in positions if one.round > 1])
    round_, value = rng.randrange(1, position.round), rng.randrange(13)
    expected = RULES.tallies(position)[0].counts | {ROUND_KEYS[round_ - 1]: value}
    assert RULES.tallies(tapped(position, Recount(0, "discharged", value, round_)))[0].counts == expected


def check_treatments_keep_their_patients(rng, moves, positions):
    """A patient is removed before an Intake, so the arrivals get other beds."""
    at = rng.choice([at for at, one in enumerate(positions) if one.phase == "intake" and not one.takers])
    if not (patients := positions[at].hospitals[0].patients):
        return
    removed = rng.choice(list(patients))
    now = tapped(positions[at], SetPatient(0, removed))
    for then, move in zip(positions[at:], moves[at:], strict=False):
        followed = RULES.follow(then, now, move)
        if isinstance(move, BedMove):
            is_removed = move.seat == 0 and move.patient(then).wristband == patients[removed].wristband
            if is_removed:
                assert isinstance(followed, Refusal)
                continue
            assert followed.patient(now) == move.patient(then)
        if isinstance(followed, Refusal) or RULES.check(now, followed):
            return
        now = RULES.apply(now, followed)
