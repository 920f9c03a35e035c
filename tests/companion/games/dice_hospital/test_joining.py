import pytest

from harness.dice_hospital import GAME, Match, dice
from scoring.faults import faults


def so_far(**changes):
    return {"patients": 4, "discharged": [2, 3, 3], "fatalities": 0, "blood_bags": 0, "bonus": 0} | changes


def join(*hospitals, **changes):
    return {"round": 4, "phase": "intake", "first": 0, "hospitals": list(hospitals)} | changes


def test_a_joined_game_is_played_to_a_sheet_that_adds_up():
    match = Match().play("join", **join(so_far(), so_far(patients=2, fatalities=2, blood_bags=1, bonus=3)))
    match.intake()
    assert [(match.counts(seat)["patients left"], match.points(seat)) for seat in (0, 1)] == [
        (7, 14),
        (5, 13),
    ]
    match.play("begin", phase="discharge").play("end-round")
    for _round in range(4):
        match.round(3, 3)
    assert GAME.is_over(match.table)
    assert faults(GAME.scorer, GAME.tallies(match.table)) == []


def test_empty_wards_follow_from_the_counts_unless_the_table_says():
    first, second = (
        so_far(discharged=[6, 3, 3], patients=0),
        so_far(patients=3, fatalities=1, empty=[None, True]),
    )
    match = Match().play("join", **join(first, second))
    assert [match.counts(seat)["empty rounds"] for seat in (0, 1)] == [3, 1]
    match.play("recount", seat=0, of="discharged", value=5, round=1)
    assert (match.counts(0)["empty rounds"], match.counts(0)["patients left"]) == (1, 0)


def test_after_intake_the_lowest_ambulance_starts_the_next_round():
    late = join(so_far(patients=7, ambulance=3), so_far(patients=7, ambulance=1), phase="improvement")
    match = Match().play("join", **late).play("begin", phase="discharge").play("end-round")
    assert (match.position.round, match.position.first, match.counts(0)["patients left"]) == (5, 1, 7)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (join(so_far(), so_far(patients=5)), "patient-count"),
        (join(so_far()), "bad-move"),
        (join(so_far(), so_far(), first=2), "bad-move"),
        (join(so_far(), so_far(), round=3), "bad-move"),
        (join(so_far(), so_far(patients=dice("r1"))), "bad-move"),
        (join(so_far(ambulance=2), so_far(ambulance=2), phase="improvement"), "bad-move"),
        (join(so_far(ambulance=2), so_far(ambulance=4), phase="improvement"), "bad-move"),
    ],
)
def test_a_table_that_cant_be_is_refused(move, rule):
    assert Match().rule("join", **move) == rule


def test_the_bag_holds_only_so_many_of_a_colour():
    reds = so_far(patients=dice("r3 " * 8), discharged=[2, 1, 1])
    assert Match(wards=True).rule("join", **join(reds, reds)) == "not-in-bag"
