"""Another device never undoes, cancels or changes the meaning of a tap."""

import json
from functools import reduce
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import CountCube, Layout, SetMarkers, SetTurn
from companion.games.quarantine.setup import Setup
from companion.table.playing.crossing import is_apart
from companion.table.quarantine.view import view
from harness.devices import Phone
from harness.quarantine import LAYS, NAMES, SOME_ROOMS, WEST, after, midgame, with_room
from harness.server import tap

SETUP = Setup(NAMES[:3], SOME_ROOMS, bag="virtual", tracking="light")
LAID = [Layout(LAYS, seat) for seat in range(3)]
DRAW = {"do": "draw"}


def lab(seat, doors="NE"):
    return {"do": "build", "seat": seat, "tile": "lab", "at": list(WEST), "doors": doors}


def moves(store, game):
    return [json.loads(bytes(move)) for move in store.record(game).moves][len(LAID) :]


@pytest.fixture
def phones(store):
    game = store.create("quarantine", SETUP, LAID)
    return Phone(store, game, "ana"), Phone(store, game, "bence")


def any_kind(board, rng):
    """A legal move, with each kind as likely as any other."""
    legal = list(QUARANTINE.legal_moves(board))
    kind = rng.choice(list(dict.fromkeys(map(type, legal))))
    return rng.choice([move for move in legal if type(move) is kind])


@pytest.mark.parametrize("seed", range(3))
def test_a_tap_that_crosses_another_means_the_same_or_is_not_used(store, phones, seed):
    rng, crossed = Random(seed), 0
    board = reduce(QUARANTINE.apply, LAID, QUARANTINE.start(SETUP))
    for _pair in range(8):
        first, second = any_kind(board, rng), any_kind(board, rng)
        one, other = (phone.look() for phone in phones)
        assert one.play(msgspec.to_builtins(first)) == {}
        rule = other.play(msgspec.to_builtins(second)).get("refusal", {}).get("rule")
        assert (rule != "stale") == is_apart(QUARANTINE, [first], [second])
        assert rule is None or not (isinstance(first, CountCube) ^ isinstance(second, CountCube))
        then, board = board, QUARANTINE.apply(board, first)
        if rule is None:
            assert QUARANTINE.describe(board, second) == QUARANTINE.describe(then, second)
            assert after(then, second, first).hospitals == after(board, second).hospitals
            board, crossed = QUARANTINE.apply(board, second), crossed + 1
        with store.open(one.game) as log:
            assert replace(log.position().play, setup=SETUP) == board
    assert crossed > 3


def test_two_players_turn_their_tiles_while_cubes_are_drawn(store, phones):
    ana, bence = phones
    assert (ana.play(lab(0)), bence.play(lab(1))) == ({}, {})
    nodes = {phone: phone.node for phone in phones}
    for phone, seat, doors in ((ana, 0, "ES"), (bence, 1, "ES"), (ana, 0, "NE")):
        assert Phone(store, ana.game, "chloe").play(wish=DRAW) == {}
        assert phone.play(lab(seat, doors), edit={"node": nodes[phone]}) == {}
        nodes[phone] = phone.node
    made = moves(store, ana.game)
    assert (made[:2], [move["do"] for move in made[2:]]) == ([lab(0), lab(1, "ES")], ["count"] * 3)


def test_a_repeated_tap_names_its_own_move_and_not_the_last(store, phones):
    ana, bence = phones
    message = tap(ana.state, {"type": "play", "move": lab(0)}, "ana")
    ana.send(message)
    own = ana.node
    bence.play(wish=DRAW)
    assert (ana.send(message), ana.node) == ({}, own)
    assert ana.state["head"] == bence.node != own


def test_two_draws_that_cross_may_be_one_cube_and_joining_rests_on_everything(phones):
    ana, bence = phones
    join = bence.call("questions", {"type": "open-join", "tracking": "light"})["join"]
    for late in ({"wish": DRAW}, {"move": join}):
        ana.look().play(wish=DRAW)
        assert bence.play(**late)["refusal"]["rule"] == "stale"


def test_the_next_turn_is_due_only_when_the_player_has_no_move_left():
    spent = SetTurn(0, draws=4, actions=4)
    assert view(after(midgame(), spent)).next.is_due
    assert not view(after(midgame(), spent, SetMarkers(0, 1))).next.is_due
    assert not view(after(with_room("maintenance"), spent)).next.is_due
