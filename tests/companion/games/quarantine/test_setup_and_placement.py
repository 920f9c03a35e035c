import pytest

from assets.errors import Problem
from assets.quarantine.layouts import LAYOUTS
from assets.quarantine.tileset import Tile
from companion.games.quarantine import offers
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    AddTile,
    EndTurn,
    Layout,
    MoveTile,
    Place,
    SetTurn,
    TakeMarker,
)
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.setup import Setup
from harness.quarantine import (
    BLUE,
    GREEN,
    LAYS,
    RED,
    SOME_ROOMS,
    SOUTH,
    WEST,
    YELLOW,
    after,
    broken,
    infected,
    midgame,
    opening,
    with_room,
)


@pytest.mark.parametrize(("players", "copies"), [(2, 1), (3, 2), (4, 2)])
def test_the_market_has_one_of_each_special_room_only_with_two_players(players, copies):
    assert [stack.tiles for stack in opening(players=players).market.values()] == [copies] * 8 + [2] * 4


@pytest.mark.parametrize(
    ("players", "market", "words"),
    [
        (("Ana",), SOME_ROOMS, "2 to 4"),
        (("Ana", "Bence"), SOME_ROOMS[1:], "8 different"),
        (("Ana", "Bence"), (*SOME_ROOMS[1:], "triage"), "8 different"),
        (("Ana", "Bence"), (*SOME_ROOMS[1:], "red-extra"), "red-extra"),
    ],
)
def test_a_wrong_setup_is_refused(players, market, words):
    with pytest.raises(Problem, match=words):
        QUARANTINE.start(Setup(players, market))


def test_a_pinned_setup_spells_out_every_tiles_doors_and_keeps_the_changes():
    pinned = QUARANTINE.pinned(Setup(("Ana", "Bence"), SOME_ROOMS, tiles={"lab": Tile(name="Bench")}))
    assert len(pinned.tiles) == 23
    assert pinned.tiles["lab"] == Tile(doors="NE", name="Bench")


def test_the_tile_set_gives_the_doors_and_the_names():
    position = QUARANTINE.start(Setup(("Ana", "Bence"), SOME_ROOMS, tiles={"red-start": Tile("N", "Ward")}))
    assert broken(position, Place("red-start", RED, "S")) == ""
    assert "Ward" in str(QUARANTINE.check(position, Place("red-start", RED, "NES")).message)


def test_setup_passes_on_after_the_fourth_room_and_then_seat_0_starts():
    places = [Place(lay.tile, lay.at, lay.doors) for lay in LAYS]
    assert after(opening(), *places[:3]).seat == 0
    assert after(opening(), *places).seat == 1
    started = after(opening(), *places * 3)
    assert (started.phase, started.seat) == ("play", 0)


def test_only_starting_rooms_are_laid_in_setup_and_each_once():
    assert broken(opening(), TakeMarker()) == broken(opening(), EndTurn()) == "setup-first"
    position = after(opening(), Place("red-start", RED, "NES"))
    for tile in ("red-start", "lab", "lobby", "sauna"):
        assert broken(position, Place(tile, WEST, "NES")) == "not-yours"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_ready_layout_is_one_move(layout):
    position = after(opening(), Layout(tuple(Lay(*lay) for lay in layout.lays)))
    assert (position.seat, len(position.hospitals[0].rooms)) == (1, 5)


def test_a_layout_is_judged_room_by_room():
    assert "one-group" in broken(opening(), Layout(LAYS[1:] + LAYS[:1]))
    assert broken(opening(), Layout(LAYS[:3])) == "bad-move"
    assert broken(opening(), Layout(LAYS, seat=1)) == "setup-first"
    assert broken(midgame(), Layout(LAYS)) == "not-yours"
    assert broken(opening(tracking="light"), Layout(LAYS)) == "bad-move"


def test_three_one_door_rooms_round_the_lobby_are_a_dead_end():
    two = after(opening(doors="any"), Place("red-start", RED, "S"), Place("blue-start", BLUE, "W"))
    assert not offers.is_dead_end(two, 0)
    assert offers.is_dead_end(after(two, Place("green-start", WEST, "E")), 0)


@pytest.mark.parametrize(
    ("at", "doors", "rule"),
    [
        (WEST, "NE", ""),
        (WEST, "EN", ""),
        (RED, "NE", "cell-taken"),
        (WEST, "EW", "wrong-doors"),
        (WEST, "", "wrong-doors"),
        (WEST, "NW", "path-to-lobby"),
        ((1, 1), "NE", "path-to-lobby"),
        ((9999, 0), "NE", "one-group path-to-lobby"),
    ],
)
def test_placement(at, doors, rule):
    assert broken(after(midgame(), AddTile(0, "lab")), Place("lab", at, doors)) == rule


def test_any_doors_are_an_option():
    assert broken(after(midgame(doors="any"), AddTile(0, "lab")), Place("lab", WEST, "E")) == ""


def test_a_chain_runs_through_quarantine_but_a_new_door_needs_a_clean_neighbour():
    position = after(midgame(), AddTile(0, "triage"))
    assert broken(infected(position, RED, YELLOW, BLUE), Place("triage", (3, -1), "NESW")) == ""
    assert broken(infected(position, GREEN), Place("triage", (3, -1), "NESW")) == "quarantine-door"
    assert broken(infected(position, GREEN), Place("triage", (2, 0), "NESW")) == ""


def test_the_lobby_keeps_a_side_open():
    assert broken(after(with_room("lab"), AddTile(0, "triage")), Place("triage", SOUTH, "NESW")) == "entrance"


def test_a_courtyard_is_not_the_street():
    walls = [
        AddTile(0, kind, at, "NESW") for kind, at in zip(SOME_ROOMS[2:], [(-1, 1), (1, 1)], strict=False)
    ]
    position = after(
        with_room("lab", doors="ES"),
        *walls,
        AddTile(0, "emergency", (1, 2), "NESW"),
        MoveTile(0, BLUE, doors="NESW"),
        AddTile(0, "triage"),
    )
    assert broken(position, Place("triage", (0, 2), "NESW")) == "entrance"


def test_laying_a_set_aside_tile_costs_no_action():
    position = after(midgame(), AddTile(0, "lab"), SetTurn(0, actions=4), Place("lab", WEST, "NE"))
    assert (position.turn.actions, position.hospital.aside) == (4, ())


def test_a_working_helipad_waives_the_chain_and_nothing_else():
    position = after(with_room("helipad"), AddTile(0, "lab"))
    assert broken(position, Place("lab", (1, 1), "ES")) == ""
    assert broken(position, Place("lab", (5, 5), "ES")) == "one-group"
    assert broken(infected(position, GREEN), Place("lab", (3, -1), "SW")) == "quarantine-door"
    assert broken(infected(position, WEST), Place("lab", (1, 1), "ES")) == "path-to-lobby"


def test_the_first_helipad_needs_a_chain():
    assert broken(after(midgame(), AddTile(0, "helipad")), Place("helipad", WEST, "W")) == "path-to-lobby"
