"""Opening the SQLite file, and telling the user what is wrong with it."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from assets.errors import Problem
from assets.words import _
from companion.storage.schema import MIGRATIONS

FILE_NAME = "bedside.sqlite3"
# "Beds" in ASCII, so that another program's database is never taken for ours.
APPLICATION_ID = 0x42656473
LOCK_WAIT_SECONDS = 1.5

_DAMAGED = _("it is damaged, or isn't a Bedside database. Restore a copy, or move it away to start afresh")
_READ_ONLY = _("it or its folder is read-only")
_CAUSES = {
    sqlite3.SQLITE_FULL: _("the disk is full"),
    sqlite3.SQLITE_IOERR: _("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: _("another program has locked it"),
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _("it can't be opened. Check that its folder can be written to"),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class DatabaseProblem(Problem):
    """The file is at fault, not the request, so the same request may succeed later."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(_("{file} can't be used: {cause}. Nothing was changed.", file=path, cause=cause))


class Database:
    """One connection, which threads take in turns. Transactions nest: the outermost one commits."""

    def __init__(self, folder: Path | None = None, migrations: Sequence[str] = MIGRATIONS) -> None:
        self.path = (folder or platformdirs.user_data_path("bedside", appauthor=False)) / FILE_NAME
        self.turn = threading.RLock()
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise DatabaseProblem(self.path, error.strerror) from error
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise DatabaseProblem(self.path, _READ_ONLY)
        with self._explained():
            self._connection = sqlite3.connect(
                self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(migrations)
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        with self.turn:
            self._connection.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self.turn, self._explained():
            if self._connection.in_transaction:
                yield self._connection
                return
            self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with self._connection:
                yield self._connection

    def _prepare(self, migrations: Sequence[str]) -> None:
        # Nothing is written until the file is known to be ours, sound and not from a later release.
        with self.transaction() as sql:
            version = self._version(sql, len(migrations))
            if sql.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise DatabaseProblem(self.path, _DAMAGED)
        self._connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        if version < len(migrations):
            with self.transaction(write=True) as sql:
                for step in migrations[self._version(sql, len(migrations)) :]:
                    # Not executescript, which would commit between steps.
                    for statement in step.split(";\n"):
                        sql.execute(statement)
                sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                sql.execute(f"PRAGMA user_version = {len(migrations)}")

    def _version(self, sql: sqlite3.Connection, latest: int) -> int:
        version: int = sql.execute("PRAGMA user_version").fetchone()[0]
        is_empty = sql.execute("SELECT 1 FROM sqlite_master").fetchone() is None
        if not is_empty and sql.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise DatabaseProblem(self.path, _DAMAGED)
        if version > latest:
            raise DatabaseProblem(self.path, _("a newer Bedside wrote it. Upgrade Bedside to open it"))
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            if cause is None:
                raise
            raise DatabaseProblem(self.path, cause) from error
