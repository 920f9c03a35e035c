"""Seasons, whose figures are worked out once and kept until a finished game changes."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from assets.players import LOOKS, Look
from companion.games.registry import TEAM_GAMES
from companion.history.filters import NO_FILTERS, Filters
from companion.history.plays import Play, Row, finished_rows, read_row
from companion.history.season.ratings import Ratings, ratings
from companion.history.season.standings import Line, standings
from companion.history.statistics import admitted, careers
from companion.storage.looks import looks_of
from companion.storage.store import Store

MOST_KEPT = 8
T = TypeVar("T")


class Season:
    """The plays of one game that count, latest first. Points in different games don't compare."""

    def __init__(self, plays: Sequence[Play], earlier: Ratings | None = None) -> None:
        self.plays, self._ratings = plays, earlier
        self._figures: dict[Hashable, Any] = {}

    def figures(self, work_out: Callable[..., T], *more: Hashable) -> T:
        """Return `work_out(plays, *more)`, which is called only once."""
        if (work_out, more) not in self._figures:
            self._figures[work_out, more] = work_out(self.plays, *more)
        found: T = self._figures[work_out, more]
        return found

    @cached_property
    def ratings(self) -> Ratings:
        self._ratings = ratings(self.plays, self._ratings)
        return self._ratings

    @cached_property
    def standings(self) -> list[Line]:
        return standings(self.figures(careers), self.ratings.players)

    def followed_by(self, plays: Sequence[Play]) -> "Season":
        """Return the season of `plays`, with whatever of this one's work still holds."""
        return self if plays == self.plays else Season(plays, self._ratings)


class Seasons:
    """What one set of filters picks."""

    def __init__(self, plays: Sequence[Play], with_computer: bool, earlier: "Seasons | None") -> None:
        self.has_computer = any(any(play.computers) for play in plays)
        families: dict[str, list[Play]] = {}
        for play in filter(_has_a_result, admitted(plays, with_computer=with_computer)):
            families.setdefault(play.family, []).append(play)
        old = earlier.by_game if earlier else {}
        # By family, the one that was played last first.
        self.by_game: dict[str, Season] = {
            family: old[family].followed_by(some) if family in old else Season(some)
            for family, some in families.items()
        }


class _Kept:
    def __init__(self) -> None:
        self.turn = Lock()
        self.stamp: object = None
        self.plays: dict[Row, Play] = {}
        # Each with the plays that it was made from, the one that was used last at the end.
        self.seasons: dict[tuple[Filters, bool], tuple[dict[Row, Play], Seasons]] = {}

    def read(self, store: Store) -> None:
        """Read the rows again after any write. Only those that differ are decoded, so none can be stale."""
        if (stamp := store.database.stamp()) != self.stamp:
            games = ((row, self.plays.get(row) or read_row(row)) for row in finished_rows(store))
            plays = {row: game for row, game in games if isinstance(game, Play)}
            if list(plays.values()) != list(self.plays.values()):
                self.plays = plays
            self.stamp = stamp


_kept: WeakKeyDictionary[Store, _Kept] = WeakKeyDictionary()


def find_seasons(store: Store, filters: Filters, *, with_computer: bool = False) -> Seasons:
    kept = _kept.setdefault(store, _Kept())
    with kept.turn:
        kept.read(store)
        source, found = kept.seasons.pop((filters, with_computer), (None, None))
        if not found or source is not kept.plays:
            plays = [
                play for play in kept.plays.values() if filters.admit(play.ended, play.place, play.players)
            ]
            found = Seasons(plays, with_computer, found)
        kept.seasons[filters, with_computer] = kept.plays, found
        if len(kept.seasons) > MOST_KEPT:
            del kept.seasons[next(iter(kept.seasons))]
    return found


def prepare_seasons(store: Store) -> None:
    """Work out each game's standings with no filter, so that they are kept."""
    for season in find_seasons(store, NO_FILTERS).by_game.values():
        _standings = season.standings


def season_looks(store: Store, family: str, lines: Sequence[Line]) -> dict[str, Look]:
    """Return these players' looks by their keys. The regulars choose first, so no filter changes theirs."""
    always = find_seasons(store, NO_FILTERS).by_game.get(family)
    everyone = always.figures(careers) if always else {}
    regulars = sorted(everyone, key=lambda key: (-len(everyone[key].results), key))[: len(LOOKS)]
    keys = list(dict.fromkeys([*regulars, *sorted(line.key for line in lines)]))
    return dict(zip(keys, looks_of(store.database, keys), strict=True))


def _has_a_result(play: Play) -> bool:
    """Say whether each player is known to have won or not. That holds for a play that nobody won, too."""
    if play.won is not None:
        return True
    return play.kind not in TEAM_GAMES and {seat.has_won is not None for seat in play.seats} == {True}
