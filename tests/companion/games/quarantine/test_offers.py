import pytest

from companion.games.quarantine import offers
from companion.games.quarantine.moves import (
    Place,
    Renovate,
    SetStack,
)
from companion.games.quarantine.placement import Lay, door_layouts
from harness.playouts import play
from harness.quarantine import (
    GREEN,
    LOBBY,
    RED,
    SOUTH,
    WEST,
    YELLOW,
    after,
    broken,
    holding,
    infected,
    midgame,
    with_room,
)


def test_a_spot_has_its_layouts_or_its_refusal_and_its_stations():
    spots = offers.spots(with_room("triage"), 0, "lab")
    assert (set(spots[2, 0].doors), spots[2, 0].stations) == ({"NE", "NW", "SW"}, (YELLOW,))
    assert (spots[SOUTH].doors, spots[SOUTH].refusal.rule) == ((), "entrance")
    assert spots[1, 1].refusal.rule == "path-to-lobby"


@pytest.mark.parametrize("seed", range(4))
def test_spots_and_renovations_offer_exactly_what_the_rules_accept(seed):
    for position in play("quarantine", seed)[2][20:-10:40]:
        seat, hospital = position.seat, position.hospital
        given = position.with_hospital(seat, hospital.with_aside("lab"))
        for cell, spot in offers.spots(position, seat, "lab").items():
            assert set(spot.doors) == {
                doors
                for doors in door_layouts(position, "lab")
                if not broken(given, Place("lab", cell, doors))
            }
        for lift in [(cell,) for cell, refusal in offers.lifts(position, seat).items() if not refusal][:2]:
            for kind, spots in offers.renovating(position, seat, lift).spots.items():
                for cell, spot in spots.items():
                    moves = [
                        Renovate(lift, (Lay(kind, cell, doors),)) for doors in door_layouts(position, kind)
                    ]
                    assert set(spot.doors) == {
                        move.lay[0].doors for move in moves if not any(move.own_refusals(position))
                    }


def test_a_renovation_may_pass_through_a_step_that_is_not_legal_yet():
    lift, first = (YELLOW, GREEN), Lay("green-start", GREEN, "ESW")
    lifted = offers.renovating(midgame(), 0, lift)
    assert (lifted.hospital.aside, lifted.refusal) == (("green-start", "yellow-start"), None)
    assert "ESW" in lifted.spots["green-start"][GREEN].pending
    assert {refusal.rule for refusal in lifted.lifts.values()} == {"lift-count"}
    halfway = offers.renovating(midgame(), 0, lift, (first,))
    assert halfway.refusal.rule == "one-group"
    assert "ESW" in halfway.spots["yellow-start"][YELLOW].doors


def test_a_renovation_with_the_lobby_in_hand_cannot_stop():
    steps = offers.renovating(midgame(), 0, (LOBBY,))
    assert steps.refusal.rule == "lobby-stays"
    assert steps.spots["lobby"][LOBBY].doors == ("NESW",)


def test_steps_that_cannot_be_carried_out_leave_no_offers():
    steps = offers.renovating(midgame(), 0, (WEST,))
    assert (steps.refusal.rule, steps.spots) == ("no-tile", {})


@pytest.mark.parametrize(
    ("cubes", "pay", "rule"),
    [
        ("red blue grey grey", "red blue", None),
        ("red grey grey", "red grey grey", None),
        ("red green grey", "red blue", "cannot-afford"),
    ],
)
def test_the_suggested_payment_spends_grey_last(cubes, pay, rule):
    position = holding(after(with_room("lab"), SetStack("triage", price=("red", "blue"))), cubes)
    assert offers.payment(position, "triage") == tuple(pay.split())
    refusal = offers.buy_refusal(position, "triage")
    assert (refusal and refusal.rule) == rule


def test_any_two_cubes_are_the_most_plentiful():
    assert offers.payment(holding(midgame(), "red blue blue blue"), "red-extra") == ("blue", "blue")


def test_grey_targets_say_why_not():
    targets = offers.grey_targets(infected(midgame(draws=0), GREEN), 0)
    assert [cell for cell, refusal in targets.items() if not refusal] == [YELLOW]
    assert (
        str(targets[RED].message)
        == "Red Treatment Room isn't next to the quarantine that this hospital already has."
    )
