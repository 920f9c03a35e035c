"""A correction gives the game that the right figure would have given."""

from random import Random

import pytest

from companion.games.dice_hospital.moves import Count, Heal, Take
from harness.dice_hospital import GAME, ROLL, Match, dice


def played(discharges, **options):
    """Bence's game, as far as the next intake. Whatever doesn't add up, the table allows."""
    match = Match(**options)
    for n in discharges:
        match.intake().play("begin", phase="discharge").play("count", seat=1, of="discharged", value=n)
        match.play("end-round", anyway=True)
    return match if len(discharges) == 8 else match.intake()


def recount(match, round_, value, of="discharged"):
    return match.play("recount", seat=1, of=of, value=value, round=round_)


def outcome(match):
    counts = match.counts(1)
    return match.points(1), counts["fatalities"], counts["patients left"]


@pytest.mark.parametrize("seed", range(40))
def test_any_corrections_end_as_the_game_played_right(seed):
    rng, options = Random(seed), {"variants": ["national-epidemic"] * (seed % 2)}
    discharges = [rng.choice((0, 0, 1, 3, 6, 9)) for _round in range(rng.randint(1, 8))]
    match, form = played(discharges, **options), played(discharges, **options).play("finish")
    for _correction in range(6):
        index = rng.randrange(len(discharges))
        n = discharges[index] = rng.randrange(13)
        right = played(discharges, **options)
        assert GAME.report(recount(match, index + 1, n).table) == GAME.report(right.table)
        assert form.play("enter", seat=1, column=f"round {index + 1}", value=n, rework=True).counts(
            1
        ) == right.counts(1)


def test_release_1s_corrections_change_one_figure_as_they_did():
    assert played([6]).play("count", seat=1, of="discharged", value=5, round=1).points(1) == 14
    assert played([6]).play("finish").play("enter", seat=1, column="round 1", value=5).points(1) == 14


def test_deaths_that_the_table_counted_stay():
    match = played([0, 0, 0]).play("count", seat=1, of="fatalities", value=5)
    assert outcome(recount(match, 3, 4)) == (7 - 4, 2, 9)


def test_a_forgotten_death_can_empty_the_wards():
    assert outcome(recount(played([5]), 1, 1, "fatalities")) == (9 + 5 - 2, 1, 3)
    form = played([5]).play("finish").play("enter", seat=1, column="fatalities", value=1, rework=True)
    assert outcome(form) == (7, 1, 3)


def test_the_tables_own_count_of_patients_stands():
    match = played([0, 0]).play("set-patients", seat=1, patients=8)
    assert outcome(recount(match, 1, 4)) == (7, 0, 8)


def test_the_tables_word_on_empty_wards_stands_until_it_is_taken_back():
    match = recount(played([4]), 1, 1, "empty")
    assert outcome(recount(match, 1, 5)) == (14, 0, 3)
    assert outcome(recount(match, 1, 0, "empty")) == (9, 0, 4)
    assert outcome(recount(match, 1, 6)) == (16, 0, 3)


def test_a_count_entered_on_the_form_stands():
    form = played([6]).play("finish").play("enter", seat=1, column="empty rounds", value=1)
    assert form.play("enter", seat=1, column="round 1", value=5, rework=True).points(1) == 14


def test_tracked_wards_lose_the_bonus_too():
    match = Match(wards=True).intake().play("begin", phase="activation")
    for bed in range(6):
        match.play("heal", seat=1, bed=bed, steps=6)
    match.play("begin", phase="discharge").play("end-round")
    assert (match.points(1), recount(match, 1, 5).points(1)) == (16, 9)


def test_going_back_a_round_works_it_out_afresh():
    match = played([6]).play("set-round", round=1, phase="discharge", rework=True)
    assert outcome(match.play("count", seat=1, of="discharged", value=5).play("end-round")) == (9, 0, 1)
    match = played([0, 0, 0]).play("set-round", round=3, phase="discharge", rework=True)
    assert outcome(match.play("end-round").intake()) == (-6, 3, 12)


def test_the_form_asks_for_discharges_that_are_unknown():
    match = Match().round(0, 0).play("set-round", round=3, phase="discharge")
    match.play("count", seat=0, of="discharged", value=2).play("finish")
    asked = [(fault.seat, fault.column) for fault in GAME.lacking(match.table)]
    assert asked == [(0, "round 2"), (1, "round 2"), (1, "round 3")]


def test_a_stepped_blood_bag_is_refitted_to_whoever_won_one():
    now = Match().begin().play("take", seat=0, ambulance=2).play("take", seat=1, ambulance=1)
    spent = Count(0, "blood-bags", 2)
    assert GAME.refit(Match().intake().table, now.table, spent) == Count(0, "blood-bags", 1)


def test_an_ambulance_is_refitted_to_the_chooser_and_the_room_there_is():
    def ward(text):
        return Match(wards=True).begin().fill(0, text).play("load", dice=dice(ROLL))

    ten, eleven = "r4 r2 r3 r4 y5 y1 y3 y4 g5 g3", "r4 r2 r3 r4 y5 y1 y3 y4 g5 g3 g6"
    take = Take(0, 2, morgue=(3,))
    assert GAME.refit(ward(ten).table, ward(eleven).table, take).morgue == (3, 5)
    assert GAME.refit(ward(ten).table, ward("r4").table, take).morgue == ()
    assert GAME.refit(ward(ten).table, ward(ten).play("set-first", seat=1).table, take) == Take(1, 2)


def test_healing_follows_the_patient_to_another_bed():
    then = Match(wards=True).intake()
    now = Match(wards=True).begin().play("set-patient", seat=0, bed=0).intake()
    assert GAME.refit(then.table, now.table, Heal(0, 4)) == Heal(0, 3)
