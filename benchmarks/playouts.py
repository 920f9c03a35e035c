"""A long run of the tests' random-playout checks. It stops at the first broken invariant."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.figures import Figure
from harness import playouts

GAMES = {"quarantine": 10_000}
OTHER_GAMES = 1_000
# The slow checks are made on one game in this many.
THOROUGH = 20


def check(game_id: str, seed: int) -> int:
    setup, moves, positions = playouts.play(game_id, seed)
    playouts.check_save_and_load(game_id, setup, moves, positions)
    if seed % THOROUGH == 0:
        playouts.check_pinning(game_id, setup, moves, positions)
        playouts.check_offers(game_id, positions[seed % 17 :: 17])
        playouts.check_none_missing(game_id, positions[seed % 51 :: 51], moves[seed % 51 :: 51])
        playouts.check_refusals(game_id, moves, positions, seed)
        playouts.check_descriptions(game_id, moves, positions)
    return len(moves)


def figures() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        for game_id in playouts.playable_games():
            games = GAMES.get(game_id, OTHER_GAMES)
            lengths = list(pool.map(partial(check, game_id), range(games), chunksize=10))
            name = f"Random games of {game_id} that ended with every check passed ({sum(lengths):,} moves)"
            yield Figure(name, len(lengths), "games started", games, "games")
