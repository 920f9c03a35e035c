"""Writing an import. New games go in unseen, a few at a time, and one short transaction shows them all."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.storage.database import DatabaseProblem
from companion.storage.dates import stamp
from companion.storage.details import merge_edits, name_standings
from companion.storage.log import now
from companion.storage.prepared import Prepared, extend, insert
from companion.storage.record import Edit
from companion.storage.store import Store

# A game's own rows cost about as much as this many moves.
GAME_WEIGHT = 30
BATCH_WEIGHT = 6000
# Longer than SQLite's first waits between tries for a lock, so that a waiting table gets its turn.
PAUSE_SECONDS = 0.03
# What a killed import left behind is cleared away after this.
ABANDONED = timedelta(days=1)


class Extension(NamedTuple):
    """A later state of a stored game."""

    game: Prepared
    path: Sequence[int]
    revision: int


@dataclass
class Changes:
    new: dict[str, Prepared] = field(default_factory=dict)
    extended: dict[str, Extension] = field(default_factory=dict)
    edits: list[tuple[str, Sequence[Edit]]] = field(default_factory=list)
    restored: set[str] = field(default_factory=set)
    replaced: set[str] = field(default_factory=set)


def write(store: Store, changes: Changes, progress: Callable[[int, int], object]) -> None:
    """All of the changes, or none. `progress` hears how many of the new games are written."""
    began, done = now(), 0
    _clear(store, "arriving < ?", stamp(datetime.now(UTC) - ABANDONED))
    *batches, last = _batches(changes.new)
    try:
        for batch in batches:
            with store.writing() as sql:
                _hide(sql, batch, changes, began)
            progress(done := done + len(batch), len(changes.new))
            time.sleep(PAUSE_SECONDS)
        with store.writing() as sql:
            _hide(sql, last, changes, began)
            _show(store, sql, changes)
    except BaseException:
        with suppress(DatabaseProblem):
            _clear(store, "arriving = ?", began)
        raise


def _batches(games: dict[str, Prepared]) -> Iterator[list[str]]:
    batch: list[str] = []
    weight = 0
    for game_id, game in games.items():
        if weight > BATCH_WEIGHT:
            yield batch
            batch, weight = [], 0
        batch.append(game_id)
        weight += GAME_WEIGHT + game.length
    yield batch


def _hide(sql: sqlite3.Connection, batch: Sequence[str], changes: Changes, began: str) -> None:
    for game_id in batch:
        row = sql.execute("SELECT arriving FROM games WHERE id = ?", (game_id,)).fetchone()
        if row and not row[0]:
            raise _overtaken()
        if row:
            _erase(sql, game_id)
        insert(sql, game_id, changes.new[game_id], example=True, arriving=began)


def _show(store: Store, sql: sqlite3.Connection, changes: Changes) -> None:
    shown = sql.execute(
        """UPDATE games SET example = 0, arriving = NULL
           WHERE id IN (SELECT value FROM json_each(?)) AND arriving NOTNULL""",
        (msgspec.json.encode(list(changes.new)).decode(),),
    )
    if shown.rowcount != len(changes.new):
        raise _overtaken()
    for game_id, longer in changes.extended.items():
        if store.revision(game_id) != longer.revision:
            raise _overtaken()
        extend(sql, game_id, longer.game, longer.path)
        name_standings(sql, game_id)
    for game_id, edits in changes.edits:
        merge_edits(sql, game_id, edits)
    for game_id in changes.restored | changes.replaced:
        store.set_deleted(game_id, game_id in changes.replaced)


def _overtaken() -> Problem:
    return Problem(_("Some of these games were changed during the import. Nothing was imported: try again."))


def _clear(store: Store, which: str, moment: str) -> None:
    with store.database.transaction() as sql:
        hidden = sql.execute(f"SELECT id FROM games WHERE {which}", (moment,)).fetchall()
    for count, (game_id,) in enumerate(hidden, 1):
        with store.writing() as sql:
            # Another import may have taken the game over meanwhile.
            if sql.execute(f"SELECT 1 FROM games WHERE {which} AND id = ?", (moment, game_id)).fetchone():
                _erase(sql, game_id)
        if count % 20 == 0:
            time.sleep(PAUSE_SECONDS)


def _erase(sql: sqlite3.Connection, game_id: str) -> None:
    for table in ("edits", "log", "moves"):
        sql.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))
    sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
