"""How somebody who plays alone has fared, read from the history."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby

from companion.games.quarantine.setup import Level
from companion.history.plays import Play, select_games
from companion.opponent import LEVELS
from companion.storage.store import COMPUTERS, Store
from companion.table.wire import View

_KEPT = "deleted ISNULL AND NOT example"


class LevelRecord(View, frozen=True):
    level: Level
    # Scores at tables of different sizes can't be compared, so each has its own record.
    rivals: int
    played: int
    won: int
    best: int | None
    # The wins in a row up to the latest game, and the most that there have been.
    streak: int
    longest: int


class Attempt(View, frozen=True):
    game: str
    # None while the game is under way.
    points: int | None


def level_records(store: Store) -> Iterator[LevelRecord]:
    """A game against several levels counts for the highest."""
    tables = defaultdict(list)
    for play in _alone(store, f"over AND {COMPUTERS} NOTNULL ORDER BY undated DESC, finished, rowid"):
        met = [level for level in LEVELS if level in play.computers]
        if met and play.counted and not play.has_original:
            tables[met[-1], len(play.computers) - 1].append(play)
    for (level, rivals), plays in tables.items():
        wins = [_has_won(play) for play in plays]
        runs = [sum(run) for _won, run in groupby(wins)]
        best = max((points for play in plays if (points := _points(play)) is not None), default=None)
        yield LevelRecord(level, rivals, len(plays), sum(wins), best, runs[-1], max(runs))


def attempts(store: Store, day: date) -> Sequence[Attempt]:
    """The games of that day's deal, in the order in which they began."""
    where = "instr(CAST(setup AS TEXT), ?) ORDER BY started, rowid"
    plays = _alone(store, where, f'"deal":"{day.isoformat()}"')
    return [Attempt(play.id, _points(play) if play.over else None) for play in plays]


def _alone(store: Store, where: str, *values: object) -> Iterator[Play]:
    for play in select_games(store, f"{_KEPT} AND {where}", *values):
        if (
            isinstance(play, Play)
            and len(play.seats) == len(play.computers)
            and play.computers.count(None) == 1
        ):
            yield play


def _points(play: Play) -> int | None:
    return play.seats[play.computers.index(None)].points


def _has_won(play: Play) -> bool:
    """A shared first place is no win."""
    return [seat for seat, one in enumerate(play.seats) if one.has_won] == [play.computers.index(None)]
