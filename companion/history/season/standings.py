"""A season's table, as the page, the printed sheet and `bedside stats` show it."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from companion.history.season.ratings import Rating
from companion.history.statistics import Career


class Line(NamedTuple):
    # Players who are level share one.
    rank: int
    # The name's `name_key`.
    key: str
    name: str
    plays: int
    wins: int
    # None where no play says.
    average: Decimal | None
    best: int | None
    rating: int | None
    is_provisional: bool


def standings(careers: Mapping[str, Career], ratings: Mapping[str, Rating]) -> list[Line]:
    """Return the players by most wins, then by highest rating, then by fewest plays."""
    lines = []
    for key, career in careers.items():
        points, rating = career.points, ratings.get(key)
        lines.append(
            Line(
                *(0, key, career.name, len(career.results), career.wins),
                average=average(points),
                best=max(points, default=None),
                rating=rating.points if rating else None,
                is_provisional=bool(rating and rating.is_provisional),
            )
        )
    lines.sort(key=lambda line: (_merit(line), line.key))
    ranks: dict[object, int] = {}
    return [line._replace(rank=ranks.setdefault(_merit(line), n)) for n, line in enumerate(lines, 1)]


def average(numbers: Sequence[int]) -> Decimal | None:
    return _rounded(sum(numbers), len(numbers), "0.01") if numbers else None


def percent(part: int, whole: int) -> int:
    return int(_rounded(100 * part, whole, "1"))


def _rounded(total: int, count: int, step: str) -> Decimal:
    """Round as at school. Python's own formatting takes a half to the even digit."""
    return (Decimal(total) / count).quantize(Decimal(step), ROUND_HALF_UP)


def _merit(line: Line) -> tuple[int, bool, int, int]:
    return -line.wins, line.rating is None, -(line.rating or 0), line.plays
