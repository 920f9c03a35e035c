"""What the size of a table and a seat at it do to the results, and a group's results over time."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from companion.games.registry import RESULTS
from companion.history.evenings import evening_of
from companion.history.plays import Play
from companion.history.season.standings import average
from companion.history.statistics import Missions

MOST_PERIODS = 8


class Scores(NamedTuple):
    plays: int
    lowest: int
    highest: int
    average: Decimal
    winners_average: Decimal | None


class SeatWins(NamedTuple):
    plays: int
    # From the first player on. A shared win is split, so they add up to the plays.
    wins: list[Fraction]


class Campaign(NamedTuple):
    """A group's cooperative plays, by period and difficulty."""

    # The length of a period: 1, 3 or 12.
    months: int
    # By each period's first day, earliest first, and then by the epidemics, which may be unknown.
    periods: dict[date, dict[int | None, Missions]]


def scores_by_size(plays: Iterable[Play]) -> dict[int, Scores]:
    """Return the known scores by the number of players, fewest first."""
    found = {}
    scored = (play for play in plays if play.standings or any(s.points is not None for s in play.seats))
    for size, some in _by_size(scored):
        points = [s.points for play in some for s in play.seats if s.points is not None]
        winning = [s.points for play in some for s in play.seats if s.rank == 1 and s.points is not None]
        mean = average(points) or Decimal(0)
        found[size] = Scores(len(some), min(points), max(points), mean, average(winning))
    return found


def wins_by_seat(plays: Iterable[Play]) -> dict[int, SeatWins]:
    """Return the wins by the number of players. Imported totals are left out, as logs often list by rank."""
    found = {}
    for size, some in _by_size(p for p in plays if p.kind not in RESULTS and len(p.standings) > 1):
        # Counted by the number of winners, since adding fractions is slow.
        counts: defaultdict[tuple[int, int], int] = defaultdict(int)
        for play in some:
            winners = [player.seat for player in play.standings if player.rank == 1]
            for seat in winners:
                counts[seat, len(winners)] += 1
        wins = [Fraction(0)] * size
        for (seat, sharers), n in counts.items():
            wins[seat] += Fraction(n, sharers)
        found[size] = SeatWins(len(some), wins)
    return found


def campaign(plays: Iterable[Play]) -> Campaign:
    """Return the dated results by month, or by quarter or year if there would be too many months."""
    dated = [(evening_of(play.ended), play) for play in plays if play.ended and play.won is not None]
    days = {day for day, _play in dated}
    months = next((n for n in (1, 3) if len({_first_day(day, n) for day in days}) <= MOST_PERIODS), 12)
    periods: dict[date, dict[int | None, Missions]] = {}
    for day, play in dated:
        missions = periods.setdefault(_first_day(day, months), {}).setdefault(play.epidemics, Missions())
        missions.played += 1
        missions.won += bool(play.won)
    return Campaign(months, dict(sorted(periods.items())))


def _first_day(day: date, months: int) -> date:
    return date(day.year, (day.month - 1) // months * months + 1, 1)


def _by_size(plays: Iterable[Play]) -> Sequence[tuple[int, list[Play]]]:
    found: defaultdict[int, list[Play]] = defaultdict(list)
    for play in plays:
        found[len(play.seats)].append(play)
    return sorted(found.items())
