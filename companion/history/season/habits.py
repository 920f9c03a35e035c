"""How one player plays: where their points come from, what they buy, and their best hospital."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from companion.games.reported import Total
from companion.history.plays import Play
from companion.history.season.standings import average


class Source(NamedTuple):
    """The average points from one source: the player's, and the winners' in the same plays."""

    own: Decimal
    winners: Decimal


class Favourite(NamedTuple):
    item: str
    # The game that can name it.
    kind: str
    # The plays in which the player bought it, and how many of those they won.
    plays: int
    wins: int


class Habits(NamedTuple):
    # By the key of each part of the score, from `itemised` plays.
    sources: dict[str, Source]
    itemised: int
    # Most plays first, from `tracked` plays.
    favourites: list[Favourite]
    tracked: int
    # The tracked play with the player's best score, and their seat in it.
    hospital: tuple[Play, int] | None


def habits(plays: Iterable[Play], key: str) -> Habits:
    """`key` is the player's `name_key`."""
    own = [(play, play.seats.index(seat)) for play in plays if (seat := play.persons.get(key))]
    itemised = [(play, play.seats[seat]) for play, seat in own if play.seats[seat].parts and _winners(play)]
    tracked = [(play, seat) for play, seat in own if play.purchases]
    best = max(tracked, key=lambda one: one[0].seats[one[1]].points or 0, default=None)
    return Habits(_sources(itemised), len(itemised), _favourites(tracked), len(tracked), best)


def _winners(play: Play) -> list[Total]:
    return [seat for seat in play.seats if seat.rank == 1 and seat.parts]


def _sources(plays: Iterable[tuple[Play, Total]]) -> dict[str, Source]:
    found: dict[str, tuple[list[int], list[int]]] = {}
    for play, seat in plays:
        winners = _winners(play)
        for part, points in seat.parts.items():
            # A part that a sheet left out is unknown, and not zero.
            if winning := [winner.parts[part] for winner in winners if part in winner.parts]:
                own, theirs = found.setdefault(part, ([], []))
                own.append(points)
                theirs.extend(winning)
    return {part: Source(*(average(side) or Decimal(0) for side in sides)) for part, sides in found.items()}


def _favourites(plays: Iterable[tuple[Play, int]]) -> list[Favourite]:
    found: dict[str, Favourite] = {}
    for play, seat in plays:
        for item in {purchase.item for purchase in play.purchases if purchase.seat == seat}:
            *_names, count, wins = found.get(item) or ("", "", 0, 0)
            found[item] = Favourite(item, play.kind, count + 1, wins + (play.seats[seat].rank == 1))
    return sorted(found.values(), key=lambda one: (-one.plays, -one.wins, one.item))
