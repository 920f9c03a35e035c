"""Whole games, played by a simulated table."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.greedy import greedy_move
from companion.games.quarantine.legal import random_move, random_setup
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.position import Position
from companion.games.quarantine.setup import Options, Setup

PLAYERS: dict[str, Callable[[Position, Random], BoardMove]] = {"greedy": greedy_move, "random": random_move}


class Simulated(NamedTuple):
    setup: Setup
    moves: list[BoardMove]
    end: Position


def simulate(seed: int, players: int, player: str = "greedy") -> Simulated:
    """The same arguments give the same game."""
    # As text, because Random takes -1 and 1 for the same seed.
    rng = Random(str(seed))
    setup = random_setup(rng, players, Options())
    position, moves = QUARANTINE.start(setup), []
    while isinstance(position, Position) and not QUARANTINE.is_over(position):
        moves.append(PLAYERS[player](position, rng))
        position = QUARANTINE.apply(position, moves[-1])
    assert isinstance(position, Position)
    return Simulated(setup, moves, position)
