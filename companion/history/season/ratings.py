"""A rating for each player, by openskill's Plackett-Luce model. It is never stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from companion.history.evenings import evening_of
from companion.history.plays import Play
from companion.history.statistics import persons_of

# A newcomer's rating, and how many of its points make one of the model's.
START, SCALE = 1000, 20
# The model's uncertainty starts at 8.3, and takes about six plays to fall to this.
SETTLED = 7.5
_MODEL = PlackettLuce()


@dataclass
class Rating:
    skill: PlackettLuceRating = field(default_factory=_MODEL.rating)
    # The points at the end of each evening that the player was at, earliest first.
    by_evening: dict[date, int] = field(default_factory=dict)

    @property
    def points(self) -> int:
        return round(START + SCALE * (self.skill.mu - _MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.skill.sigma > SETTLED


class Ratings(NamedTuple):
    # The plays that moved a rating, in the order in which they did.
    plays: Sequence[Play]
    # By `name_key`.
    players: dict[str, Rating]


def ratings(plays: Iterable[Play], earlier: Ratings | None = None) -> Ratings:
    """Rate the plays that have a date and a place for everybody. A stand-in plays as a newcomer each time.

    If they begin with the plays of `earlier`, only the rest are worked through.
    """
    rated = sorted(filter(_can_be_rated, plays), key=_order)
    if not earlier or rated[: len(earlier.plays)] != earlier.plays:
        earlier = Ratings([], {})
    players = {key: replace(one, by_evening=dict(one.by_evening)) for key, one in earlier.players.items()}
    for play in rated[len(earlier.plays) :]:
        assert play.ended
        keys = {seat.name: key for key, seat in persons_of(play).items()}
        for key in keys.values():
            if key not in players:
                players[key] = Rating()
        table = [players[keys[seat.name]] if seat.name in keys else Rating() for seat in play.seats]
        for rating, skill in zip(table, _after(play, [one.skill for one in table]), strict=True):
            rating.skill = skill
            rating.by_evening[evening_of(play.ended)] = rating.points
    return Ratings(rated, players)


def _can_be_rated(play: Play) -> bool:
    return bool(play.ended) and len(play.seats) > 1 and all(seat.rank for seat in play.seats)


def _order(play: Play) -> tuple[object, ...]:
    """Plays that were logged with one time go by their results, so the order of importing changes nothing."""
    return play.ended, sorted([(seat.rank, seat.points or 0, seat.name.casefold()) for seat in play.seats])


def _after(play: Play, skills: Sequence[PlackettLuceRating]) -> list[PlackettLuceRating]:
    ranks = [float(seat.rank or 0) for seat in play.seats]
    losers = [seat for seat, rank in enumerate(ranks) if rank > 1]
    if play.standings or len(losers) < 2 or len({ranks[seat] for seat in losers}) > 1:
        return [team[0] for team in _MODEL.rate([[skill] for skill in skills], ranks=ranks)]
    # Only the winners are known. The model would take the others for level, so each loser meets them apart,
    # and everybody moves by the average of those meetings.
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1]
    meetings = []
    for loser in losers:
        seats = [*winners, loser]
        teams = _MODEL.rate([[skills[seat]] for seat in seats], ranks=[ranks[seat] for seat in seats])
        meetings.append(
            dict(enumerate(skills)) | {seat: team[0] for seat, team in zip(seats, teams, strict=True)}
        )
    return [
        _MODEL.rating(fmean(one[seat].mu for one in meetings), fmean(one[seat].sigma for one in meetings))
        for seat in range(len(skills))
    ]
