"""Seasons, whose figures are worked out once and kept until a finished game changes."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property
from threading import Lock
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from assets.players import LOOKS, Look
from companion.history.filters import NO_FILTERS, Filters
from companion.history.kept import kept_plays
from companion.history.plays import Play
from companion.history.season.ratings import Ratings, ratings
from companion.history.season.standings import Line, standings
from companion.history.season.tables import scores_by_size, wins_by_seat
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
        self.has_computer = any(any(play.computers) for play in plays if play.computers)
        families: dict[str, list[Play]] = {}
        for play in admitted(plays, with_computer=with_computer):
            if play.has_result:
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
        # Each with the plays that it was made from, the one that was used last at the end.
        self.seasons: dict[tuple[Filters, bool], tuple[list[Play], Seasons]] = {}


_kept: WeakKeyDictionary[Store, _Kept] = WeakKeyDictionary()


def find_seasons(store: Store, filters: Filters, *, with_computer: bool = False) -> Seasons:
    kept = _kept.setdefault(store, _Kept())
    with kept.turn:
        plays = everything = kept_plays(store)
        source, found = kept.seasons.pop((filters, with_computer), (None, None))
        if not found or source is not everything:
            if filters != NO_FILTERS:
                plays = [play for play in plays if filters.admit(play.ended, play.place, play.players)]
            found = Seasons(plays, with_computer, found)
        kept.seasons[filters, with_computer] = everything, found
        if len(kept.seasons) > MOST_KEPT:
            del kept.seasons[next(iter(kept.seasons))]
    return found


def prepare_seasons(store: Store) -> None:
    """Work out what Players shows with no filter, so that it is kept."""
    for season in find_seasons(store, NO_FILTERS).by_game.values():
        _shown = season.standings, season.figures(scores_by_size), season.figures(wins_by_seat)


def season_looks(store: Store, family: str, lines: Sequence[Line]) -> dict[str, Look]:
    """Return these players' looks by their keys. The regulars choose first, so no filter changes theirs."""
    always = find_seasons(store, NO_FILTERS).by_game.get(family)
    everyone = always.figures(careers) if always else {}
    regulars = sorted(everyone, key=lambda key: (-len(everyone[key].results), key))[: len(LOOKS)]
    keys = list(dict.fromkeys([*regulars, *sorted(line.key for line in lines)]))
    return dict(zip(keys, looks_of(store.database, keys), strict=True))
