"""An evening's plays, from every table, and how each player has done in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from companion.history.evenings import evening_of
from companion.history.placing import placing_points
from companion.history.plays import Play, select_games
from companion.history.statistics import admitted
from companion.storage.store import Store


@dataclass
class Showing:
    """One player's evening."""

    name: str
    games: int = 0
    wins: int = 0
    # None if they played nothing that has places.
    placing: Fraction | None = None
    # By placing points, then wins.
    rank: int = 1


def plays_of(store: Store, evening: date) -> list[Play]:
    """Return the evening's plays that count and that somebody with a name sat at, earliest first."""
    # Stored times are in UTC, so the window is wider than any evening.
    window = [(evening + timedelta(days)).isoformat() for days in (-1, 3)]
    where = "undated = 0 AND finished BETWEEN ? AND ? AND over AND deleted ISNULL AND NOT example"
    found = select_games(store, f"{where} ORDER BY finished, rowid", *window)
    plays = admitted(play for play in found if isinstance(play, Play))
    return [play for play in plays if play.ended and evening_of(play.ended) == evening and play.persons]


def showings(plays: Sequence[Play]) -> list[Showing]:
    """Return the evening's table, best first. A shared win is a win, and so is a cooperative one."""
    found: dict[str, Showing] = {}
    for play in plays:
        ranks = [seat.rank for seat in play.seats if seat.rank]
        has_places = len(ranks) == len(play.seats) > 1
        points = dict(zip(ranks, placing_points(ranks), strict=True)) if has_places else {}
        for key, seat in play.persons.items():
            showing = found.setdefault(key, Showing(seat.name))
            showing.games += 1
            showing.wins += bool(play.won or seat.has_won)
            if seat.rank in points:
                showing.placing = (showing.placing or 0) + points[seat.rank]
    for showing in found.values():
        showing.rank += sum(_merit(other) > _merit(showing) for other in found.values())
    return sorted(found.values(), key=lambda showing: (showing.rank, showing.games))


def _merit(showing: Showing) -> tuple[Fraction | int, int]:
    return showing.placing or 0, showing.wins
