"""What a database or a backup holds, in enough detail to tell whether another lacks any of it."""

import sqlite3
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from assets.quarantine.pictures import data_url, picture_name
from assets.quarantine.tileset import Tile
from companion.storage.inspection import UNREADABLE, connect, is_sound, version_of
from companion.storage.tile_sets import RETIRED, SAVED, StoredSet

# A game's size is its number of moves, undone ones too, which only grows. After a damaged move none counts.
_SIZES = """SELECT id, example, (
                SELECT coalesce(min(iif(json_valid(CAST(move AS TEXT)), NULL, depth - 1)), count(*))
                FROM moves WHERE game = games.id
            ) FROM games WHERE json_valid(CAST(setup AS TEXT))"""


class Contents(NamedTuple):
    # Each game's size, by id.
    games: Mapping[str, int] = {}
    # The ids of its tile sets, saved or retired, and the names of its sound pictures.
    sets: frozenset[str] = frozenset()
    pictures: frozenset[str] = frozenset()
    # Examples, and the games of an import that was undone. They need no backup, and aren't missing either.
    hidden: Mapping[str, int] = {}
    version: int = 0

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.sets or self.pictures)

    def beyond(self, other: "Contents") -> "Contents":
        """What this holds and the other lacks, or has less of."""
        games = {
            game: size
            for game, size in self.games.items()
            if size > other.games.get(game, -1) and game not in other.hidden
        }
        return self._replace(
            games=games, sets=self.sets - other.sets, pictures=self.pictures - other.pictures
        )

    def without(self, ids: Collection[str]) -> "Contents":
        games = {game: size for game, size in self.games.items() if game not in ids}
        return self._replace(games=games, sets=self.sets.difference(ids))


def contents_of(sql: sqlite3.Connection) -> Contents:
    version = version_of(sql) or 0
    if not version:
        return Contents()
    games, hidden = dict[str, int](), dict[str, int]()
    for game, is_hidden, size in sql.execute(_SIZES):
        # Twenty backups name the same games.
        (hidden if is_hidden else games)[sys.intern(str(game))] = size
    files = sql.execute("SELECT name, CAST(file AS BLOB) FROM pictures") if version >= 3 else ()
    return Contents(
        games,
        frozenset(one.id for one in sets_in(sql)),
        frozenset(name for name, file in files if picture_name(data_url(file)) == name),
        hidden,
        version,
    )


def checked_contents(backup: Path) -> Contents | None:
    """None if the file is damaged, or isn't one that this Bedside can read."""
    with suppress(*UNREADABLE), closing(connect(backup, "mode=ro&immutable=1")) as sql:
        if version_of(sql) and is_sound(sql):
            return contents_of(sql)
    return None


def size_of(sql: sqlite3.Connection, game_id: str) -> int:
    """As in `Contents.games`, or -1 if the game isn't there or its set-up is damaged."""
    row = sql.execute(f"{_SIZES} AND id = ?", (game_id,)).fetchone()
    return row[2] if row else -1


def sets_in(sql: sqlite3.Connection) -> Iterator[StoredSet]:
    """The saved sets, then the retired ones, with their pictures as they are stored."""
    query = "SELECT name, CAST(value AS BLOB) FROM settings WHERE name GLOB ?"
    for name, value in sql.execute(query, (f"{SAVED}*",)).fetchall():
        with suppress(msgspec.DecodeError, UnicodeError):
            yield StoredSet(name.removeprefix(SAVED), msgspec.json.decode(value, type=dict[str, Tile]))
    for _name, value in sql.execute(query, (f"{RETIRED}*",)).fetchall():
        with suppress(msgspec.DecodeError, UnicodeError):
            yield msgspec.json.decode(value, type=StoredSet)
