"""`greedy` and `random` give the games that they gave in release 1.0, move for move."""

from hashlib import sha256
from random import Random

import msgspec
import pytest

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.greedy import greedy_move
from harness.playouts import play, simulate


def digest(setup, moves):
    return sha256(msgspec.json.encode([setup.players, setup.market, moves])).hexdigest()[:12]


def greedy_variant(seed):
    rng = Random(seed)
    setup = QUARANTINE.random_setup(rng)
    position, moves = QUARANTINE.start(setup), []
    while not QUARANTINE.is_over(position):
        moves.append(greedy_move(position, rng))
        position = QUARANTINE.apply(position, moves[-1])
    return setup, moves


@pytest.mark.parametrize(
    ("player", "players", "seed", "expected"),
    [
        ("greedy", 2, 1, "97daea4938b6"),
        ("greedy", 3, 2, "fcbdb12591ec"),
        ("greedy", 4, 3, "63d997bed872"),
        ("random", 2, 1, "6dec49985782"),
        ("random", 3, 2, "5f1daddd8c56"),
        ("random", 4, 3, "2d0b811052a9"),
    ],
)
def test_a_simulated_game_is_as_released(player, players, seed, expected):
    assert digest(*simulate(seed, players, player)[:2]) == expected


@pytest.mark.parametrize(
    ("seed", "greedy", "random"),
    [
        (0, "6536087a6e57", "235fc6a7dc38"),
        (1, "7f1d67b71378", "0e9b6cd1f585"),
        (5, "1f9f718bb8c5", "f19ee27a690b"),
        (6, "af7be44d9fd4", "68412e32de15"),
    ],
)
def test_a_game_with_other_options_is_as_released(seed, greedy, random):
    assert digest(*greedy_variant(seed)) == greedy
    assert digest(*play("quarantine", seed)[:2]) == random
