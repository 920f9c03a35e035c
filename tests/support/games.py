"""A whole game of any kind on the shelf."""

from functools import cache

from companion.games.closing import Enter, Settle
from companion.games.game import Playable
from companion.games.score_only import Players
from companion.games.shelf import find_game
from tests.support.playouts import play

NAMES = ("Ana", "Χρήστος", "李", "<b>=1+1</b>")


@cache
def whole_game(kind, seed=0):
    """A set-up, and moves that play it to its end."""
    game = find_game(kind)
    if isinstance(game.rules, Playable):
        return play(kind, seed)[:2]
    seats = range(game.scorer.fewest_players + seed % 2)
    counts = [
        Enter(seat, column.key, min(column.most, seat + 1))
        for seat in seats
        for column in game.scorer.columns
    ]
    return Players(NAMES[: len(seats)]), [*counts, Settle(anyway=True)]
