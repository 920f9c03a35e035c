"""Mangled moves, allowed anyway or not, get a clean refusal or lose nothing."""

import json
from random import Random

import msgspec
import pytest

from assets.errors import Problem
from companion.games.quarantine import offers
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import GoBag, GoLight
from companion.games.registry import find_game
from companion.storage.record import parse_move
from harness.playouts import check_wording, play

GAME = find_game("quarantine")
CUBES = ["red", "yellow", "green", "blue", "grey"]
JUNK = [None, -1, 10**30, 0.5, "", "NN", "sauna", [], [[]], {}, True, [10**9, 0], [9999, -9999]]


def value(key, rng, board):
    hospital = rng.choice(board.hospitals)
    if key in ("at", "spread", "cell"):
        x, y = rng.choice(list(hospital.rooms))
        return [x + rng.choice((0, 0, 0, 1, -1)), y + rng.choice((0, 0, 0, 1, -1))]
    if key in ("rooms", "lift"):
        return [value("at", rng, board) for _each in range(rng.randint(0, 3))]
    if key == "lay":
        return [
            {part: value(part, rng, board) for part in ("tile", "at", "doors")}
            for _each in range(rng.randint(0, 2))
        ]
    if key in ("price", "pay", "line", "patients"):
        return rng.choices(CUBES, k=rng.randint(0, 4))
    choices = {
        "tile": [*board.tiles, *hospital.owned, *hospital.aside * 5],
        "doors": ["N", "EW", "SE", "NES", "NEW", "NESW"],
        "colour": CUBES,
        "pool": ["bag", "box", "grey-supply"],
        "source": ["market"],
        "count": range(12),
        **dict.fromkeys(
            ("anyway", "keep", "aside", "quarantined", "first_round", "net"), (True, True, False)
        ),
    }
    return rng.choice(choices.get(key, range(len(board.hospitals) + 1)))


def invented(rng, board):
    kind = rng.choice([kind for kind in QUARANTINE.move_types if kind not in (GoLight, GoBag)])
    move = {"do": kind.__struct_config__.tag}
    for field in msgspec.structs.fields(kind):
        if field.required or rng.random() < 0.7:
            is_cell = field.name == "to" and move["do"] == "move-tile"
            move[field.encode_name] = value("cell" if is_cell else field.encode_name, rng, board)
    return move


def mutated(rng, board, moves):
    move = msgspec.json.decode(msgspec.json.encode(rng.choice(moves)))
    key = rng.choice([key for key in move if key != "do"] or ["anyway"])
    return {**move, key: value(key, rng, board), "anyway": rng.random() < 0.7}


def fuzz(seed, tries):
    rng = Random(seed)
    _setup, moves, positions = play("quarantine", seed)
    board, accepted = rng.choice(positions[:: rng.choice((1, 1, 1000))]), 0
    if seed % 4 == 0:
        board = QUARANTINE.apply(board, GoLight())
    for _try in range(tries):
        raw = invented(rng, board) if rng.random() < 0.6 else mutated(rng, board, moves)
        if rng.random() < 0.1:
            raw[rng.choice(list(raw))] = rng.choice(JUNK)
        try:
            move = parse_move(GAME, json.dumps(raw))
        except Problem:
            continue
        if refusal := QUARANTINE.check(board, move, lenient=rng.random() < 0.2):
            check_wording(refusal.message)
            continue
        check_wording(QUARANTINE.describe(board, move))
        QUARANTINE.purchases(board, move)
        board, accepted = QUARANTINE.apply(board, move), accepted + 1
        assert not list(QUARANTINE.miscounts(board)), raw
    return board, accepted


@pytest.mark.parametrize("seed", range(16))
def test_mangled_moves_are_refused_cleanly_or_lose_nothing(seed):
    board, accepted = fuzz(seed, 1500)
    assert accepted > 50
    json.dumps(QUARANTINE.report(board))
    assert offers.spots(board, 0, "lab")
    for move in QUARANTINE.legal_moves(board):
        assert not list(QUARANTINE.miscounts(QUARANTINE.apply(board, move)))
