import pytest

from companion.games.quarantine.moves import (
    AddTile,
    Renovate,
    SetPatients,
    SetTurn,
)
from companion.games.quarantine.placement import Lay
from harness.quarantine import (
    BLUE,
    GREEN,
    LAYS,
    LOBBY,
    RED,
    SOUTH,
    WEST,
    YELLOW,
    after,
    broken,
    infected,
    midgame,
    with_room,
)

GREEN_WEST = Renovate((GREEN,), (Lay("green-start", WEST, "NES"),))
GREEN_AS_IT_WAS = Renovate((GREEN,), (LAYS[2],))
ADRIFT = (1, 1)


def test_renovate_is_an_action_once_a_turn():
    position = after(midgame(), GREEN_AS_IT_WAS)
    assert (position.hospital, position.turn.actions) == (midgame().hospital, 1)
    assert broken(position, GREEN_WEST) == "once-a-turn"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        (GREEN_WEST, ""),
        (Renovate((), ()), "lift-count"),
        (Renovate((RED, YELLOW, GREEN), LAYS[:3]), "lift-count"),
        (Renovate((WEST,), ()), "no-tile"),
        (Renovate((GREEN, GREEN), ()), "no-tile"),
        (Renovate((LOBBY,), ()), "lobby-stays"),
        (Renovate((GREEN,), (Lay("lab", WEST, "NE"),)), "not-yours"),
        (Renovate((GREEN,), (Lay("green-start", RED, "NES"),)), "cell-taken"),
        (Renovate((GREEN,), (Lay("green-start", GREEN, "EW"),)), "wrong-doors"),
        (Renovate((YELLOW,), ()), "one-group path-to-lobby"),
        (Renovate((YELLOW,), (Lay("yellow-start", YELLOW, "NSW"),)), "path-to-lobby"),
        (
            Renovate((GREEN, YELLOW), (Lay("green-start", WEST, "NES"), Lay("yellow-start", SOUTH, "NES"))),
            "entrance",
        ),
        (
            Renovate((GREEN, YELLOW), (Lay("green-start", (-2, 0), "NES"), Lay("yellow-start", WEST, "NEW"))),
            "",
        ),
    ],
)
def test_only_the_end_result_is_judged(move, rule):
    assert broken(midgame(), move) == rule


def test_a_busy_tile_stays():
    assert broken(infected(midgame(), GREEN), GREEN_WEST) == "lift-busy"
    assert broken(after(midgame(), SetPatients(0, GREEN, ("green",))), GREEN_WEST) == "lift-busy"


def test_a_tile_laid_back_still_needs_a_clean_neighbour():
    assert broken(infected(midgame(), YELLOW), GREEN_AS_IT_WAS) == "quarantine-door"


def test_the_entrance_moves_with_the_lobby():
    position = after(midgame(), Renovate((LOBBY,), (Lay("lobby", (2, 0), "NESW"),)))
    assert position.hospital.lobby == (2, 0)


def test_what_is_not_laid_is_set_aside_and_aside_tiles_come_in_free():
    position = after(midgame(), AddTile(0, "lab"), AddTile(0, "triage"))
    assert broken(position, Renovate((GREEN,), ())) == "aside-full"
    swapped = after(
        position, Renovate((GREEN, YELLOW), (Lay("lab", WEST, "NE"), Lay("triage", YELLOW, "NESW")))
    )
    assert swapped.hospital.aside == ("green-start", "yellow-start")


def test_maintenance_lifts_four_for_no_action_even_if_it_leaves():
    position = after(with_room("maintenance"), SetTurn(0, actions=4))
    assert after(position, Renovate((RED, YELLOW, GREEN, WEST), LAYS[:3])).turn.actions == 4
    assert broken(position, Renovate((RED, YELLOW, GREEN, BLUE, WEST), LAYS)) == "lift-count"


def with_helipad():
    """The Lab has no chain."""
    return after(with_room("helipad"), AddTile(0, "lab", ADRIFT, "ES"))


def test_a_helipad_that_works_before_and_after_waives_chains_even_its_own():
    assert (
        broken(
            with_helipad(),
            Renovate((WEST, GREEN), (Lay("helipad", WEST, "W"), Lay("green-start", GREEN, "NES"))),
        )
        == ""
    )


def test_with_no_helipad_afterwards_every_tile_needs_a_chain():
    assert broken(with_helipad(), Renovate((WEST,), ())) == "path-to-lobby"


def test_a_quarantined_helipad_spares_only_tiles_that_had_no_chain_and_stay():
    position = infected(with_helipad(), WEST)
    assert broken(position, GREEN_AS_IT_WAS) == ""
    assert broken(position, Renovate((ADRIFT,), (Lay("lab", ADRIFT, "ES"),))) == "path-to-lobby"
    assert broken(position, Renovate((YELLOW,), (Lay("yellow-start", YELLOW, "NSW"),))) == "path-to-lobby"


def test_a_helipad_that_arrives_in_a_renovation_needs_a_chain():
    position = with_room("helipad", None, None)
    assert broken(position, Renovate((GREEN,), (LAYS[2], Lay("helipad", WEST, "W")))) == "path-to-lobby"


def test_two_copies_of_a_kind_are_two_tiles():
    position = after(midgame(), AddTile(0, "red-extra", WEST, "NE"), AddTile(0, "red-extra"))
    both = (Lay("red-extra", WEST, "NE"), Lay("red-extra", (2, 0), "NW"))
    assert after(position, Renovate((WEST,), both)).hospital.aside == ()
    assert broken(position, Renovate((GREEN,), both[1:] * 2)) == "not-yours"
