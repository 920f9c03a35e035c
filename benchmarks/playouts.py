"""A long run of the tests' random-playout checks: `python -m benchmarks.playouts [--games N]`."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

import click

from tests.support import playouts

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
        playouts.check_refusals(game_id, moves, positions, seed)
        playouts.check_descriptions(game_id, moves, positions)
    return len(moves)


@click.command()
@click.option(
    "--games", type=click.IntRange(1), help="Of each game.  [default: 10,000 of Quarantine, else 1,000]"
)
@click.option("--jobs", type=click.IntRange(1), help="Processes.  [default: one for each core]")
def main(games: int | None, jobs: int | None) -> None:
    """Play random games to their end, and stop at the first broken invariant."""
    with ProcessPoolExecutor(jobs) as pool:
        for game_id in playouts.playable_games():
            seeds = range(games or GAMES.get(game_id, OTHER_GAMES))
            lengths = list(pool.map(partial(check, game_id), seeds, chunksize=10))
            click.echo(f"{game_id}: {len(lengths):,} games, {sum(lengths):,} moves, none stuck or miscounted")


if __name__ == "__main__":
    main()
