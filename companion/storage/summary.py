"""What lists and statistics need to know of a game, so that they replay nothing."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from companion.games.closing import Closing, ClosingPosition
from companion.games.game import Move, Purchase
from companion.games.reported import Reported
from scoring.standings import standings


class Ending(NamedTuple):
    """The fields after `depth` are the columns of `games` that have their names."""

    # How many moves had been made.
    depth: int
    won: bool | None
    standings: bytes | None
    purchases: bytes | None
    totals: bytes | None


def ending(game: Closing, steps: Iterable[tuple[Move | None, ClosingPosition]]) -> Ending | None:
    """How the game last ended. That stands while its form is open again, but not once play goes on."""
    bought: list[Purchase] = []
    before = end = None
    for depth, (move, position) in enumerate(steps):
        if move and before:
            bought += game.purchases(before, move)
        if game.is_over(position):
            end = depth, position
        elif position.sheet is None:
            end = None
        before = position
    if end is None:
        return None
    (depth, position), encode = end, msgspec.json.encode
    return Ending(
        depth,
        game.is_won(position),
        encode(standings(game.scorer, game.tallies(position))) if game.scorer else None,
        encode(bought) if game.scorer else None,
        encode(game.rules.ranked(position.play)) if isinstance(game.rules, Reported) else None,
    )
