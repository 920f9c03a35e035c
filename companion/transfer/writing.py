"""Writing an import. New games go in unseen, a few at a time, and one short transaction shows them all."""

import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.words import _
from companion.storage.arriving import PAUSE_SECONDS, clear_import, clear_leftovers, import_running
from companion.storage.log import now
from companion.storage.prepared import insert
from companion.storage.store import Store
from companion.storage.updating import set_details, set_keys, set_moves
from companion.transfer.changes import Changes
from companion.transfer.undoing import Journal
from companion.transfer.version import Version

# About what a game's own rows take on the disk, and what each move takes beside its text.
GAME_BYTES, MOVE_BYTES = 2500, 70
BATCH_BYTES = 700_000
# What SQLite's log grows to, with room to take a failed import out again and for the tables to go on.
SPARE_BYTES = 10 * MEGABYTE


def write(
    store: Store,
    changes: Changes,
    finish: Callable[[sqlite3.Connection, Journal], object],
    progress: Callable[[int, int], object] = lambda _done, _all: None,
    *,
    more_bytes: int = 0,
) -> None:
    """Write all of the changes, or none. `finish` adds about `more_bytes` in the last transaction."""
    began, done, new = now(), 0, changes.new
    moved = [changes.versions[game_id] for game_id, update in changes.updates.items() if update.has_moves]
    # Replayed now, with no lock held.
    prepared = {version.id: version.prepared for version in moved}
    clear_leftovers(store.database)
    needed = more_bytes + sum(map(_bytes, [*new, *moved])) + GAME_BYTES * len(changes.updates)
    *batches, last = _batches(new)
    with ExitStack() as stack:
        if batches:
            stack.enter_context(import_running(store.database))
            # Once the games are shown, this finds none.
            stack.callback(clear_import, store.database, began)
        for batch in batches:
            _check_room(store, needed)
            with store.writing() as sql:
                _hide(sql, batch, began)
            needed -= sum(map(_bytes, batch))
            progress(done := done + len(batch), len(new))
            time.sleep(PAUSE_SECONDS)
        _check_room(store, needed)
        with store.writing() as sql:
            _hide(sql, last, began)
            if changes.is_overtaken(sql) or _show(sql, new, began) != len(new):
                raise _overtaken()
            journal = Journal.before(sql, changes)
            for game_id, update in changes.updates.items():
                version = changes.versions[game_id]
                if update.has_moves:
                    set_moves(sql, game_id, prepared[game_id], afresh=update.is_afresh)
                    sql.execute(
                        "UPDATE games SET secret = coalesce(?, secret) WHERE id = ?",
                        (version.secret, game_id),
                    )
                if update.has_details:
                    set_details(sql, game_id, version.details)
                else:
                    set_keys(sql, game_id, version.details.keys)
            finish(sql, journal)


def _bytes(version: Version) -> int:
    return GAME_BYTES + len(version.details.setup) + version.size + MOVE_BYTES * version.length


def _check_room(store: Store, needed: int) -> None:
    """Stop before the disk is full: after that, not even taking the import out again can be saved."""
    with store.database.transaction() as sql:
        (unused,) = sql.execute("SELECT * FROM pragma_freelist_count, pragma_page_size").fetchall()
    with suppress(OSError):
        free = shutil.disk_usage(store.database.path.parent).free
        lacking = max(0, needed - unused[0] * unused[1]) + min(3 * needed, SPARE_BYTES) - free
        if lacking > 0:
            why = _(
                "The disk is too full for this import. Free {size} MB or more, and try again. "
                "Nothing was imported.",
                size=lacking // MEGABYTE + 1,
            )
            raise Problem(why)


def _batches(games: Sequence[Version]) -> Iterator[list[Version]]:
    batch: list[Version] = []
    size = 0
    for game in games:
        if size > BATCH_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(game)
        size += _bytes(game)
    yield batch


def _hide(sql: sqlite3.Connection, batch: Sequence[Version], began: str) -> None:
    for game in batch:
        if sql.execute("SELECT 1 FROM games WHERE id = ? AND NOT example", (game.id,)).fetchone():
            raise _overtaken()
        insert(sql, game.id, game.prepared, example=True, arriving=began, secret=game.secret)


def _show(sql: sqlite3.Connection, games: Sequence[Version], began: str) -> int:
    query = """UPDATE games SET example = 0, arriving = NULL
               WHERE id IN (SELECT value FROM json_each(?)) AND arriving = ?"""
    return sql.execute(query, (msgspec.json.encode([game.id for game in games]).decode(), began)).rowcount


def _overtaken() -> Problem:
    return Problem(_("Some of these games were changed during the import. Nothing was imported: try again."))
