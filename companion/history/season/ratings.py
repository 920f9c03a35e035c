"""A rating for each player, by openskill's Plackett-Luce model. It is never stored."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from companion.history.evenings import evening_of
from companion.history.plays import Play

# A newcomer's rating, and how many of its points make one of the model's.
START, SCALE = 1000, 20
# The model's uncertainty starts at 8.3, and takes about six plays to fall to this.
SETTLED = 7.5
# So many plays are rated again after any change, and a change among them costs no more than that.
LATEST_PLAYS = 50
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
    # As they stood before the latest plays, which are the likeliest to be corrected or deleted.
    checkpoint: "Ratings | None" = None


def ratings(plays: Iterable[Play], earlier: Ratings | None = None) -> Ratings:
    """Rate the plays that have a date and a place for everybody. A stand-in plays as a newcomer each time.

    If they begin with the plays of `earlier`'s checkpoint, only the rest are worked through.
    """
    rated = _in_order(play for play in plays if play.ended and play.is_ranked)
    start = earlier.checkpoint if earlier else None
    if not start or rated[: len(start.plays)] != start.plays:
        start = Ratings([], {})
    checkpoint = _continued(start, rated[len(start.plays) : -LATEST_PLAYS])
    return _continued(checkpoint, rated[len(checkpoint.plays) :])._replace(checkpoint=checkpoint)


def _continued(start: Ratings, plays: Sequence[Play]) -> Ratings:
    players = {key: replace(one, by_evening=dict(one.by_evening)) for key, one in start.players.items()}
    for play in plays:
        assert play.ended
        evening, keys = evening_of(play.ended), {seat.name: key for key, seat in play.persons.items()}
        for key in keys.values():
            if key not in players:
                players[key] = Rating()
        table = [players[keys[seat.name]] if seat.name in keys else Rating() for seat in play.seats]
        for rating, skill in zip(table, _after(play, [one.skill for one in table]), strict=True):
            rating.skill = skill
            rating.by_evening[evening] = rating.points
    return Ratings([*start.plays, *plays], players)


def _in_order(plays: Iterable[Play]) -> list[Play]:
    """Plays that were logged with one time go by their results, so the order of importing changes nothing."""
    ended, ordered = attrgetter("timestamp"), []
    for _time, group in groupby(sorted(plays, key=ended), ended):
        some = list(group)
        ordered += sorted(some, key=_result) if len(some) > 1 else some
    return ordered


def _result(play: Play) -> list[tuple[int | None, int, str]]:
    return sorted([(seat.rank, seat.points or 0, seat.name.casefold()) for seat in play.seats])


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
