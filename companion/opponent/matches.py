"""Whole games with the computer in some of the seats, on every core."""

import signal
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

from assets.quarantine.tileset import TileSet
from companion.games.quarantine import simulation
from companion.games.quarantine.cubes import listed
from companion.games.quarantine.moves.kinds import BoardMove
from companion.games.quarantine.position import Position
from companion.games.quarantine.simulation import Simulated, play_game
from companion.opponent.characters import CHARACTERS
from companion.opponent.levels import SKILLS, Skill, skill_of
from companion.opponent.player import decide

Chooser = Callable[[Position, Random], BoardMove]
# A process of its own pays for its start after about so many games.
_GAMES_A_PROCESS = 3


def _choose(skill: Skill, position: Position, rng: Random) -> BoardMove:
    # The table's chance draws the cube, and only once the player has decided to draw.
    moves = decide(position, skill).moves or decide(position, skill, rng.choice(listed(position.bag))).moves
    return moves[0]


def chooser(skill: Skill) -> Chooser:
    return partial(_choose, skill)


PLAYERS: dict[str, Chooser] = {
    **simulation.PLAYERS,
    **{name: chooser(skill) for name, skill in SKILLS.items()},
    **{character: chooser(skill_of("expert", character)) for character in CHARACTERS},
}


def play_games(
    seeds: range, seats: Sequence[Chooser], tiles: TileSet | None = None, jobs: int = 1
) -> Generator[Simulated, None, None]:
    """In the order of the seeds, and the same however many processes play them."""
    play = partial(play_game, seats=seats, tiles=tiles)
    jobs = min(jobs, len(seeds) // _GAMES_A_PROCESS)
    if jobs <= 1:
        yield from map(play, seeds)
        return
    # Ctrl-C is this process's to handle.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)
