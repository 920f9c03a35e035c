"""The bag by itself, and the same turns in light tracking."""

import json

import pytest
from msgspec.structs import replace

from companion.games.quarantine import bag_turns
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import (
    AddTile,
    Build,
    CountCube,
    Draw,
    EmptyBag,
    EndTurn,
    GoBag,
    GoLight,
    Layout,
    SetBagTurn,
    SetPool,
    SetStack,
    SoldOut,
)
from companion.storage.record import parse_record, replay
from harness.quarantine import LAYS, after, broken, midgame, opening, with_bag


def drawn(board, cubes):
    return after(board, *map(CountCube, cubes.split()))


def turn(board):
    return QUARANTINE.report(board)["turn"]


def only(board, **cubes):
    return replace(board, bag=dict.fromkeys(board.bag, 0) | cubes)


def test_a_record_needs_no_market():
    moves = [{"do": "count", "colour": colour} for colour in ("red", "grey", "red", "blue", "green")]
    setup = {"players": ["Ana", "Bence"], "tracking": "bag"}
    record = {"format": "bedside-record", "version": 1, "game": "quarantine", "setup": setup, "moves": moves}
    report = QUARANTINE.report(replay(parse_record(json.dumps(record).encode())).play)
    assert (report["turn"], report["bag"]) == (
        1,
        {"red": 22, "yellow": 24, "green": 23, "blue": 23, "grey": 31},
    )


@pytest.mark.parametrize("tracking", ["bag", "light"])
def test_a_grey_cube_is_free_only_in_a_players_first_turn(tracking):
    board, seats = opening(players=2, tracking=tracking), []
    for cube in ["grey", *["red"] * 4, "red", "grey", "grey", *["blue"] * 3, *["grey"] * 4, "red"]:
        seats.append(bag_turns.drawer(board))
        board = drawn(board, cube)
    assert seats == [0] * 5 + [1] * 6 + [0] * 4 + [1]
    assert [each.cube for each in board.bag_turn.recent] == ["grey"] * 4 + ["red"]


def test_the_last_cube_starts_the_last_round_even_as_the_fourth_and_a_correction_calls_it_off():
    board = drawn(only(opening(tracking="bag"), red=4), "red red red red")
    assert (turn(board), board.bag_turn.ended_by) == (None, 0)
    assert broken(board, CountCube("red")) == "not-in-bag"
    assert turn(after(board, SetPool("bag", "blue", 1))) == 1


def test_the_last_patient_may_end_it_but_light_tracking_refuses_no_count():
    bag, light = (
        drawn(only(opening(tracking=way, bag_end="last-patient"), red=1, grey=3), "red")
        for way in ("bag", "light")
    )
    assert (turn(bag), broken(bag, CountCube("grey"))) == (None, "no-draw-left")
    assert drawn(light, "grey").bag["grey"] == 2


def test_whoever_takes_the_last_tile_draws_what_they_owe_and_nobody_else_does():
    board = drawn(opening(tracking="bag"), "red red red red red")
    assert turn(after(board, SoldOut(0))) is None
    assert [turn(drawn(after(board, SoldOut(1)), "red " * n)) for n in (0, 2, 3)] == [1, 1, None]


def test_light_tracking_sees_the_last_tile_go():
    board = opening(players=2, tracking="light")
    board = after(board, *(SetStack(kind, 0) for kind in board.market if kind != "lab"), Build(1, "lab"))
    assert (board.bag_turn.ended_by, bag_turns.drawer(board)) == (1, None)


def test_going_down_carries_the_turn_over():
    full = after(midgame(), EndTurn(), Draw("red", 1))
    for board in (after(full, GoBag()), after(full, GoLight(), GoBag())):
        assert (board.tracking, turn(board), bag_turns.draws_left(board)) == ("bag", 1, 3)
        assert turn(drawn(board, "grey grey grey")) == 2
    assert turn(after(midgame(draws=4), GoBag())) == 1
    last_round = after(with_bag(midgame(draws=0), red=1), Draw("red", 0), EndTurn(), GoBag())
    assert (turn(last_round), last_round.bag_turn.ended_by) == (None, 0)


def test_only_the_bag_can_be_changed():
    board = opening(tracking="bag")
    for move in (Build(0, "lab"), Layout(LAYS, 0), AddTile(0, "lab"), GoBag()):
        assert broken(board, move) == "needs-light-tracking"
    assert broken(board, EndTurn()) == "needs-full-tracking"
    assert len(list(QUARANTINE.legal_moves(board))) == 5
    assert turn(after(board, SetBagTurn(2))) == 2
    assert turn(after(board, EmptyBag())) is None


def test_the_rounds_are_counted_down():
    board = after(opening(players=4, tracking="bag"), SetBagTurn(0, first_round=False))
    assert [bag_turns.rounds_left(drawn(board, "grey " * n)) for n in (0, 15, 16)] == [8, 8, 7]
