"""The games that an import has stored hidden, and clearing them away if it never shows them."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from companion.storage.database import LOCK_WAIT_SECONDS, Database, DatabaseProblem
from companion.storage.inspection import cause_of
from companion.storage.prepared import erase

# An empty database. Running imports share its lock, and the system frees that of one that is killed.
LOCK_FILE = "import.lock"
# Longer than SQLite's first waits between tries for a lock, so that a waiting table gets its turn.
PAUSE_SECONDS = 0.03
ERASED_AT_ONCE = 20
_HIDDEN = "SELECT id, arriving FROM games WHERE example AND arriving NOTNULL"


@contextmanager
def import_running(database: Database) -> Iterator[None]:
    """Keep `clear_leftovers` away, in every process."""
    with _locked(database, "BEGIN; SELECT 1 FROM sqlite_master", LOCK_WAIT_SECONDS):
        yield


def clear_leftovers(database: Database) -> None:
    """Erase what failed imports hid. While one is running or the disk is full, that is left for later."""
    with suppress(DatabaseProblem):
        if _hidden(database):
            with _locked(database, "PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE", 0):
                hidden = _hidden(database)
            _erase(database, hidden)


def clear_import(database: Database, began: str) -> None:
    """Erase what one import hid, if the disk has room for that."""
    with suppress(DatabaseProblem):
        _erase(database, [game for game in _hidden(database) if game[1] == began])


def _hidden(database: Database) -> list[tuple[str, str]]:
    with database.transaction() as sql:
        return sql.execute(_HIDDEN).fetchall()


def _erase(database: Database, hidden: list[tuple[str, str]]) -> None:
    for start in range(0, len(hidden), ERASED_AT_ONCE):
        time.sleep(PAUSE_SECONDS if start else 0)
        with database.transaction(write=True) as sql:
            for game_id, began in hidden[start : start + ERASED_AT_ONCE]:
                # Another import may have taken the game over meanwhile.
                if sql.execute(f"{_HIDDEN} AND id = ? AND arriving = ?", (game_id, began)).fetchone():
                    erase(sql, game_id)


@contextmanager
def _locked(database: Database, script: str, wait: float) -> Iterator[None]:
    path, lock = database.path.with_name(LOCK_FILE), None
    try:
        lock = sqlite3.connect(path, timeout=wait, isolation_level=None)
        lock.executescript(script)
    except sqlite3.DatabaseError as error:
        if lock:
            lock.close()
        raise DatabaseProblem(path, cause_of(error) or str(error)) from error
    with closing(lock):
        yield
