import pytest
from msgspec.structs import replace

from companion.games.quarantine import turns
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    AddTile,
    Contract,
    Draw,
    EmptyBag,
    EndTurn,
    GoLight,
    MoveTile,
    RemoveTile,
    Renovate,
    SetCubes,
    SetLine,
    SetMarkers,
    SetPatients,
    SetPool,
    SetQuarantine,
    SetStack,
    SetTurn,
    TakeMarker,
)
from companion.games.quarantine.placement import Lay
from harness.quarantine import (
    BLUE,
    GREEN,
    LOBBY,
    RED,
    WEST,
    after,
    broken,
    infected,
    midgame,
    opening,
    with_bag,
    with_room,
)


def test_a_line_and_a_bed_take_from_the_bag_and_give_back_to_it():
    position = after(midgame(), SetLine(1, ("red", "red")), SetPatients(1, RED, ("red",)))
    assert position.bag["red"] == 21
    assert after(position, SetLine(1, ()), SetPatients(1, RED, ())) == midgame()


def test_own_cubes_come_from_the_box_before_the_bag():
    position = after(midgame(), SetPool("box", "red", 1), SetCubes(0, "red", 3))
    assert (position.box["red"], position.bag["red"]) == (0, 21)
    assert after(position, SetCubes(0, "red", 1)).box["red"] == 2


def test_quarantine_comes_from_the_grey_supply_before_the_bag():
    position = infected(after(midgame(), SetPool("grey-supply", "grey", 1)), RED, GREEN)
    assert (position.grey_supply, position.bag["grey"]) == (0, 30)
    assert after(position, SetQuarantine(0, RED, False)).grey_supply == 1


def test_the_bag_trades_with_the_box_and_the_grey_supply():
    position = after(midgame(), SetPool("bag", "red", 20), SetPool("bag", "grey", 30))
    assert (position.box["red"], position.grey_supply) == (4, 2)


@pytest.mark.parametrize(
    "move",
    [
        SetCubes(0, "red", 25),
        SetLine(0, ("red",) * 25),
        SetPool("bag", "grey", 33),
        SetMarkers(0, 9),
        SetStack("lab", 3),
    ],
)
def test_components_that_do_not_exist_are_refused_even_anyway(move):
    assert QUARANTINE.check(midgame(), replace(move, anyway=True)).rule == "no-such-component"


def test_an_empty_bag_starts_the_last_round_and_a_cube_in_it_calls_that_off():
    position = after(midgame(draws=1), SetLine(0, ("red",)), EmptyBag())
    assert (position.ended_by, position.box["blue"], position.grey_supply) == (0, 24, 32)
    assert after(position, SetLine(0, ())).ended_by == 0
    assert after(position, SetPool("bag", "red", 1)).ended_by is None


def test_a_game_under_way_can_be_entered_from_setup():
    position = after(opening(), AddTile(1, "red-start", RED, "NES"), SetTurn(1, draws=2, actions=1))
    assert (position.phase, position.seat, position.first_round) == ("play", 1, False)
    assert (turns.draws_left(position), turns.actions_left(position)) == (2, 3)


def test_setting_the_turn_passes_play_on_only_if_the_seat_changes():
    position = after(midgame(), TakeMarker())
    same, other = after(position, SetTurn(0, draws=1)), after(position, SetTurn(2))
    assert (same.passes, same.turn.actions, other.passes, other.turn.actions) == (
        position.passes,
        1,
        position.passes + 1,
        0,
    )


def test_setting_the_turn_reopens_a_finished_game():
    over = after(midgame(), EmptyBag(), *[EndTurn()] * 3)
    assert not QUARANTINE.is_over(after(over, SetTurn(2)))
    assert QUARANTINE.is_over(after(over, SetTurn(1, ended_by=2), EndTurn()))


def test_a_tile_goes_back_where_it_came_from_and_its_cubes_to_the_pools():
    position = after(
        infected(with_room("emergency"), WEST), SetPatients(0, WEST, ("red",)), RemoveTile(0, WEST)
    )
    assert (position.market["emergency"].tiles, position.box["red"], position.grey_supply) == (2, 1, 1)
    assert after(position, RemoveTile(0, RED)).hospital.unlaid == ("red-start",)
    assert broken(position, RemoveTile(0, LOBBY)) == "lobby-stays"


def test_a_tile_can_go_aside_and_from_there_to_the_market():
    position = after(with_room("lab"), RemoveTile(0, WEST, aside=True))
    assert position.hospital.aside == ("lab",)
    assert after(position, RemoveTile(0, tile="lab")) == midgame("lab")


def test_the_second_copy_can_come_into_a_two_player_game():
    position = after(midgame(players=2), AddTile(0, "lab"), AddTile(1, "lab"))
    assert broken(position, AddTile(1, "lab")) == "not-on-market"


def test_a_tile_moves_with_what_lies_on_it():
    position = after(infected(midgame(), RED), SetPatients(0, RED, ("red",)), MoveTile(0, RED, (5, 5), "WN"))
    assert (position.player.patients, position.hospital.quarantined) == ({(5, 5): ("red",)}, [(5, 5)])
    assert position.hospital.rooms[5, 5].doors == "NW"
    assert broken(position, MoveTile(0, BLUE, LOBBY)) == "cell-taken"


def test_a_stack_changes_only_in_what_is_given():
    position = after(midgame(), SetStack("lab", price=("red", "red"), holder=1), SetStack("lab", tiles=1))
    assert QUARANTINE.report(position)["market"]["lab"] == {"tiles": 1, "price": ["red", "red"], "holder": 1}
    assert after(position, SetStack("lab", holder=None)).market["lab"].holder is None
    assert after(position, SetStack("lab", tiles=0)).box["red"] == 2


def test_a_move_allowed_anyway_borrows_the_cubes_that_it_lacks():
    assert after(with_bag(midgame(draws=0), blue=5), Draw("red", 0, anyway=True)).box["red"] == 23
    assert after(midgame(), Contract("lab", ("red", "red"), anyway=True)).bag["red"] == 22


def test_a_busy_tile_lifted_anyway_keeps_its_cubes():
    position = after(infected(midgame(), GREEN), SetPatients(0, GREEN, ("green",)))
    moved = after(position, Renovate((GREEN,), (Lay("green-start", WEST, "NES"),), anyway=True))
    assert (moved.player.patients, moved.hospital.quarantined) == ({WEST: ("green",)}, [WEST])


def test_corrections_are_marked():
    assert [move.is_correction for move in (EmptyBag(), EndTurn(anyway=True), EndTurn(), GoLight())] == [
        True,
        True,
        False,
        False,
    ]
