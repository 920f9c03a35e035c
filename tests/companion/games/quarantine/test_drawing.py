import pytest

from companion.games.quarantine import offers
from companion.games.quarantine.moves import (
    Draw,
    EndTurn,
    SetPool,
)
from harness.quarantine import (
    BLUE,
    GREEN,
    LOBBY,
    RED,
    WEST,
    YELLOW,
    after,
    broken,
    first_turn,
    infected,
    midgame,
    with_bag,
    with_room,
)


def test_four_draws_are_owed_and_no_more_allowed():
    three = after(midgame(draws=0), Draw("red", 0), Draw("blue", 1), Draw("green", 1))
    assert three.players[1].line == ("blue", "green")
    assert broken(three, EndTurn()) == "draws-owed"
    assert broken(after(three, Draw("red", 0)), Draw("red", 0)) == "no-draw-left"


def test_a_cube_must_be_in_the_bag():
    assert broken(with_bag(midgame(draws=0), blue=3), Draw("red", 0)) == "not-in-bag"


def test_a_first_turn_grey_goes_to_the_supply_and_is_no_draw():
    position = first_turn(players=2)
    for _seat in range(2):
        assert broken(position, Draw("grey", 0, RED)) == "first-turn-grey"
        position = after(position, Draw("grey"), *[Draw("red", 0)] * 4, EndTurn())
    assert position.grey_supply == 2
    assert broken(position, Draw("grey")) == "grey-must-land"


def test_a_grey_lands_anywhere_in_a_clean_hospital_and_then_beside_quarantine():
    position = after(midgame(draws=0), Draw("grey", 1, LOBBY))
    assert broken(position, Draw("grey", 1, RED)) == broken(position, Draw("grey", 2, GREEN)) == ""
    for cell in (LOBBY, YELLOW, WEST):
        assert broken(position, Draw("grey", 1, cell)) == "grey-target"


def test_a_grey_with_nowhere_to_go_counts_as_a_draw():
    position = midgame(draws=0, players=2)
    for seat in range(2):
        position = infected(position, *position.hospitals[seat].rooms, seat=seat)
    position = after(position, Draw("grey"))
    assert (position.grey_supply, position.turn.draws) == (1, 1)


def supplied(position):
    return after(position, SetPool("grey-supply", "grey", 1))


def test_disease_spreads_within_a_station_with_a_cube_from_the_supply():
    assert broken(midgame(draws=0), Draw("grey", 0, RED, BLUE)) == "spread-supply"
    position = after(supplied(midgame(draws=0)), Draw("grey", 0, RED, BLUE))
    assert (set(position.hospital.quarantined), position.grey_supply, position.bag["grey"]) == (
        {RED, BLUE},
        0,
        30,
    )


@pytest.mark.parametrize(("at", "spread"), [(YELLOW, GREEN), (GREEN, YELLOW), (RED, RED), (RED, WEST)])
def test_disease_spreads_nowhere_else(at, spread):
    assert broken(supplied(midgame(draws=0)), Draw("grey", 0, at, spread)) == "spread-target"


def test_the_adjacent_option_forbids_the_diagonal():
    position = supplied(midgame(draws=0, spread="adjacent"))
    assert broken(position, Draw("grey", 0, RED, BLUE)) == "spread-target"
    assert offers.spread_targets(position, 0, RED) == [YELLOW, LOBBY]


def test_containment_is_never_quarantined():
    position = supplied(with_room("containment", (2, 0), "NESW", draws=0))
    assert broken(position, Draw("grey", 0, (2, 0))) == "grey-target"
    assert broken(position, Draw("grey", 0, GREEN, (2, 0))) == "spread-target"


def test_emergency_takes_one_patient_in_anyones_turn():
    position = with_room("emergency", seat=1, draws=0)
    taken = after(position, Draw("red", 1, WEST))
    assert (taken.players[1].patients, taken.players[1].line) == ({WEST: ("red",)}, ())
    assert broken(taken, Draw("red", 1, WEST)) == "emergency"
    assert broken(position, Draw("red", 1, RED)) == "emergency"
    assert broken(infected(position, WEST, seat=1), Draw("red", 1, WEST)) == "emergency"


@pytest.mark.parametrize(
    "move", [Draw("red"), Draw("red", 3), Draw("red", 0, spread=RED), Draw("grey", 0), Draw("grey", at=RED)]
)
def test_a_draw_that_says_too_little_or_too_much_is_malformed(move):
    assert broken(midgame(draws=0), move) == "bad-move"
