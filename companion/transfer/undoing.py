"""Undoing an import. It leaves a journal of the games that it added, and of the others as they were."""

import sqlite3
from datetime import datetime
from typing import Any, NamedTuple

import msgspec

from assets.errors import Problem
from assets.words import Phrase, _, n_
from companion.storage.dates import local
from companion.storage.details import announce
from companion.storage.keys import keys_of
from companion.storage.log import now
from companion.storage.store import Store
from companion.storage.tile_sets import delete_set, saved_id
from companion.storage.updating import set_keys
from companion.transfer.changes import Changes

MOST_KEPT = 5
# What somebody may have done to a game since. Renaming a player everywhere isn't work on this one game.
_WORK = """SELECT (SELECT head FROM log WHERE game = ?1 ORDER BY revision DESC),
                  (SELECT count(*) FROM edits WHERE game = ?1 AND (?2 OR field != 'name'))"""


class _Before(msgspec.Struct, array_like=True):
    """A game's rows. One that only gained keys has nothing else, and one whose moves stayed has no log."""

    keys: list[str]
    game: dict[str, Any]
    edits: list[list[Any]]
    log: list[list[Any]]


class Journal(msgspec.Struct):
    added: list[str]
    changed: dict[str, _Before]
    # The id of each tile set that it added, by name.
    sets: dict[str, str | None] = {}
    # `_WORK` for each game, as the import left it.
    work: dict[str, list[Any]] = {}

    @classmethod
    def before(cls, sql: sqlite3.Connection, changes: Changes) -> "Journal":
        changed = {}
        for game_id, update in changes.updates.items():
            changed[game_id] = before = _Before(keys_of(sql, game_id), {}, [], [])
            if update.has_details:
                cursor = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,))
                before.game = dict(
                    zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True)
                )
                before.edits = sql.execute("SELECT * FROM edits WHERE game = ?", (game_id,)).fetchall()
            if update.has_moves:
                before.log = sql.execute("SELECT * FROM log WHERE game = ?", (game_id,)).fetchall()
        return cls([game.id for game in changes.new], changed)

    def keep(self, sql: sqlite3.Connection, import_id: str, name: str) -> None:
        """Store it, once the import's changes are written."""
        self.work = {game_id: self.work_on(sql, game_id) for game_id in (*self.added, *self.changed)}
        row = import_id, now(), name, msgspec.msgpack.encode(self)
        sql.execute("INSERT OR REPLACE INTO imports VALUES (?, ?, ?, ?)", row)
        sql.execute(
            "DELETE FROM imports WHERE rowid NOT IN (SELECT rowid FROM imports ORDER BY rowid DESC LIMIT ?)",
            (MOST_KEPT,),
        )

    def work_on(self, sql: sqlite3.Connection, game_id: str) -> list[Any]:
        return list(sql.execute(_WORK, (game_id, game_id in self.changed)).fetchone())


class PastImport(NamedTuple):
    id: str
    made: datetime
    # Its files' names.
    name: str


def latest_import(store: Store) -> PastImport | None:
    with store.database.transaction() as sql:
        row = sql.execute("SELECT id, made, name FROM imports ORDER BY rowid DESC").fetchone()
    return row and PastImport(row[0], local(row[1]), row[2])


def undo_import(store: Store, import_id: str) -> list[Phrase]:
    """Take back the latest import, and say what that did. A game that has been worked on since stays."""
    with store.writing() as sql:
        latest = latest_import(store)
        if not latest or latest.id != import_id:
            raise Problem(_("That import has been undone already, or another has come after it."))
        (stored,) = sql.execute("SELECT journal FROM imports WHERE id = ?", (import_id,)).fetchone()
        journal = msgspec.msgpack.decode(stored, type=Journal)
        kept = {game_id for game_id, work in journal.work.items() if journal.work_on(sql, game_id) != work}
        # They are only hidden, and importing them again takes their places.
        sql.executemany(
            "UPDATE games SET example = 1 WHERE id = ?", ((one,) for one in journal.added if one not in kept)
        )
        for game_id, before in journal.changed.items():
            if not before.game or game_id not in kept:
                _put_back(sql, game_id, before)
        for name, set_id in journal.sets.items():
            if saved_id(store.database, name) == set_id:
                delete_set(store.database, name, withdrawn=True)
        sql.execute("DELETE FROM imports WHERE id = ?", (import_id,))
    said = [_("The import of {file} is undone.", file=latest.name)]
    if n := sum(game_id not in journal.changed or bool(journal.changed[game_id].game) for game_id in kept):
        said.append(
            n_(
                "{n} game stays as it is, since it was played or edited afterwards.",
                "{n} games stay as they are, since they were played or edited afterwards.",
                n,
            )
        )
    return said


def _put_back(sql: sqlite3.Connection, game_id: str, before: _Before) -> None:
    set_keys(sql, game_id, before.keys)
    if not before.game:
        return
    columns = [name for _at, name, *_more in sql.execute("PRAGMA table_info(games)") if name in before.game]
    changes = ", ".join(f"{name} = :{name}" for name in columns if name != "id")
    sql.execute(f"UPDATE games SET {changes} WHERE id = :id", before.game)
    sql.execute("DELETE FROM edits WHERE game = ?", (game_id,))
    sql.executemany("INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?)", before.edits)
    if not before.log:
        announce(sql, game_id)
        return
    (revision,) = sql.execute("SELECT max(revision) FROM log WHERE game = ?", (game_id,)).fetchone()
    sql.execute("DELETE FROM log WHERE game = ?", (game_id,))
    _game, _revision, head, tip, _device = max(before.log, key=lambda entry: entry[1])
    # Revisions only rise, so that an open table fetches the game again.
    sql.executemany(
        "INSERT INTO log VALUES (?, ?, ?, ?, ?)", [*before.log, (game_id, revision + 1, head, tip, "")]
    )
