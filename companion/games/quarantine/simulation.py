"""Whole games, played by a simulated table."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from assets.errors import Problem
from assets.quarantine.tileset import STARTING_ROOMS, TileSet
from assets.words import _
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


def play_game(
    seed: int,
    seats: Sequence[Callable[[Position, Random], BoardMove]],
    tiles: TileSet | None = None,
    options: Options | None = None,
) -> Simulated:
    """A game with a player of its own in each seat. `tiles` are changes to the default set."""
    # As text, because Random takes -1 and 1 for the same seed.
    rng = Random(str(seed))
    setup = random_setup(rng, len(seats), options or Options(), tiles)
    position, moves = QUARANTINE.start(setup), []
    if all(len(position.tiles[kind].doors) == 1 for kind in STARTING_ROOMS) and setup.options.doors != "any":
        raise Problem(_("With one door each, the four starting rooms would wall in the lobby."))
    while isinstance(position, Position) and not QUARANTINE.is_over(position):
        moves.append(seats[position.seat](position, rng))
        position = QUARANTINE.apply(position, moves[-1])
    assert isinstance(position, Position)
    return Simulated(setup, moves, position)
