"""The plays that are here, or are about to be: finding one by an id of its, or by its looks."""

import sqlite3
from collections.abc import Hashable, Iterator, Set
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from assets.errors import Problem
from assets.names import name_key
from companion.history.plays import Play, list_games, read_play
from companion.storage.record import Edit, parse_json
from companion.storage.salvage import sound_record
from companion.storage.store import Store
from companion.transfer.likeness import days
from companion.transfer.seats import Keyed
from companion.transfer.version import Version, replaced_values

# Of the plays that share a day, a table or a score with another. More would only be a crowd of undated ones.
MOST_COMPARED = 30


class Looks(NamedTuple):
    play: Play
    keys: Set[str]


# A game's revision, and when it was deleted.
State = tuple[int | None, str | None]


def state_of(sql: sqlite3.Connection, game_id: str) -> State:
    query = "SELECT (SELECT max(revision) FROM log WHERE game = id), deleted FROM games WHERE id = ?"
    state: State = sql.execute(query, (game_id,)).fetchone()
    return state


class Stored(Version):
    """The version that is in the database. Raises `Unsalvageable` if none of it can be read."""

    def __init__(self, store: Store, game_id: str) -> None:
        with store.database.transaction() as sql:
            self.state = state_of(sql, game_id)
        record, warning = sound_record(store, game_id)
        super().__init__(record, "here")
        self._store, self.is_damaged = store, warning is not None

    @cached_property
    def play(self) -> Play:
        return (not self.is_damaged and read_play(self._store, self.id)) or super().play


class Row(NamedTuple):
    kind: str
    is_deleted: bool


class Known:
    def __init__(self, store: Store) -> None:
        self._store = store
        with store.database.transaction() as sql:
            games = sql.execute(
                "SELECT id, kind, deleted NOTNULL FROM games WHERE NOT example ORDER BY rowid"
            ).fetchall()
            keys = sql.execute("SELECT game, key FROM keys WHERE typeof(key) = 'text'").fetchall()
        self.games = {game_id: Row(kind, bool(is_deleted)) for game_id, kind, is_deleted in games}
        self.keys = {game_id: {game_id} for game_id in self.games}
        self._holders: dict[str, list[str]] = {}
        self._planned: dict[str, Version] = {}
        self._looks: dict[str, Keyed] = {}
        self._shelves: dict[Hashable, list[str]] | None = None
        for game_id, key in keys:
            if game_id in self.games:
                self._note(game_id, key)

    def add(self, version: Version) -> None:
        """Know a play from now on as this version, which an import is going to store."""
        self.games[version.id] = Row(version.details.game, bool(version.details.deleted))
        self.keys.setdefault(version.id, {version.id})
        for key in version.details.keys:
            self._note(version.id, key)
        self._planned[version.id] = version

    def linked(self, keys: Set[str]) -> list[str]:
        """Return the plays that have any of these ids. Those in Deleted come last."""
        ids = sorted(filter(is_id, keys))
        found = [
            *(key for key in ids if key in self.games),
            *(g for k in ids for g in self._holders.get(k, ())),
        ]
        return sorted(dict.fromkeys(found), key=lambda game_id: self.games[game_id].is_deleted)

    def near(self, one: Keyed, but: Set[str]) -> Iterator[Keyed]:
        """Yield the finished plays that could be this one, except those whose ids are in `but`."""
        shelves, seen = self._shelved(), {one.play.id}
        for label in _labels(one):
            free = (game_id for game_id in reversed(shelves.get(label, ())) if game_id not in but)
            for game_id in islice(free, MOST_COMPARED):
                if game_id not in seen:
                    seen.add(game_id)
                    yield self._looks[game_id]

    def finished(self) -> list[Keyed]:
        self._shelved()
        return list(self._looks.values())

    def _note(self, game_id: str, key: str) -> None:
        if is_id(key) and key not in self.keys[game_id]:
            self._holders.setdefault(key, []).append(game_id)
        self.keys[game_id].add(key)

    def _shelved(self) -> dict[Hashable, list[str]]:
        """This reads every play, so it waits until some play isn't known by an id."""
        fresh: list[Keyed] = list(self._planned.values())
        if self._shelves is None:
            self._shelves, fresh = {}, [*self._stored_looks(), *fresh]
        self._planned = {}
        for one in fresh:
            # A version that was merged into another, or replaced by it, is no play of its own.
            if one.play.over and not (one.play.copy_of and self.games[one.play.id].is_deleted):
                self._looks[one.play.id] = one
                for label in _labels(one):
                    self._shelves.setdefault(label, []).append(one.play.id)
        return self._shelves

    def _stored_looks(self) -> Iterator[Looks]:
        with self._store.database.transaction() as sql:
            query = "SELECT game, edit FROM edits WHERE field IN ('name', 'date')"
            edits = sql.execute(query).fetchall()
        for game_id, edit in edits:
            with suppress(Problem, KeyError, TypeError, ValueError):
                self.keys[game_id] |= replaced_values([parse_json(edit, Edit)])
        for play in reversed([*list_games(self._store), *list_games(self._store, deleted=True)]):
            if isinstance(play, Play) and play.id in self.games:
                yield Looks(play, self.keys[play.id])


def is_id(key: str) -> bool:
    """Whether a key belongs to one play alone."""
    return ":" not in key or key.startswith(("bgg:", "bgstats:"))


def _labels(one: Keyed) -> Iterator[Hashable]:
    play = one.play
    names = frozenset(map(name_key, play.players))
    points = tuple(sorted(seat.points or 0 for seat in play.seats)), play.won
    for day in sorted(days(one)):
        yield from ((play.family, day, more) for more in ((names, points), names, points, None))
    yield play.family, names, points
