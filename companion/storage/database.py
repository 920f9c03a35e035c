"""Opening the SQLite file, and telling the user what is wrong with it."""

import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import platformdirs

from assets.errors import Problem
from assets.words import Phrase, _
from companion.storage.backups import Backups
from companion.storage.schema import APPLICATION_ID, MIGRATIONS, migrate

FILE_NAME = "bedside.sqlite3"
LOCK_WAIT_SECONDS = 1.5

_DAMAGED = _("it is damaged, or isn't a Bedside database. Restore a copy, or move it away to start afresh")
_READ_ONLY = _("it or its folder is read-only")
_LOCKED = _("another program has locked it")
_CAUSES = {
    sqlite3.SQLITE_FULL: _("the disk is full"),
    sqlite3.SQLITE_IOERR: _("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_PERM: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _("it can't be opened. Check that its folder can be written to"),
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


class DatabaseProblem(Problem):
    """The file is at fault, not the request, so the same request may succeed later."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(_("{file} can't be used: {cause}. Nothing was changed.", file=path, cause=cause))


class FolderRemoved(DatabaseProblem):
    """Games can still be read, and so exported, for as long as this process runs."""

    def __init__(self, path: Path) -> None:
        text = _(
            "{file} has been removed or replaced, so nothing can be saved. Don't stop Bedside: "
            "put it back, or export your games on the History page first.",
            file=path,
        )
        Problem.__init__(self, text)


class Database:
    """One connection, which threads take in turns. Writes nest: the outermost one commits."""

    def __init__(
        self, folder: Path | None = None, migrations: Sequence[str] = MIGRATIONS, *, backups: bool = True
    ) -> None:
        self.path = (folder or platformdirs.user_data_path("bedside", appauthor=False)).absolute() / FILE_NAME
        self.turn = threading.RLock()
        self._backups = Backups(self.path) if backups else None
        self._files: dict[Path, int | None] = {}
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not all(os.access(path, os.W_OK) for path in (self.path.parent, self.path) if path.exists()):
                raise DatabaseProblem(self.path, _READ_ONLY)
        except OSError as error:
            raise DatabaseProblem(self.path, error.strerror) from error
        with self._explained():
            self.version_found = self._inspect(migrations)
            self._connection = sqlite3.connect(
                self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare(self.version_found, migrations)
            except BaseException:
                self.close()
                raise
        files = (self.path, self.path.with_name(f"{FILE_NAME}-wal"))
        self._files = {file: _identity(file) for file in files if file.exists()}

    def check_present(self) -> None:
        """SQLite goes on writing to a file that has been removed, and reports success."""
        if any(_identity(file) != known for file, known in self._files.items()):
            raise FolderRemoved(self.path)

    def back_up(self) -> None:
        """Make today's backup, if it is due. One that fails never keeps a table from playing."""
        if self._backups and self._backups.is_due():
            with suppress(OSError, sqlite3.Error, DatabaseProblem):
                self.check_present()
                self._backups.make_daily()

    def close(self) -> None:
        with self.turn:
            self._connection.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self.turn, self._explained():
            sql = self._connection
            if not sql.in_transaction:
                sql.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                with sql:
                    yield sql
                    if write:
                        self.check_present()
            elif write:
                with _savepoint(sql):
                    yield sql
            else:
                yield sql

    def _inspect(self, migrations: Sequence[str]) -> int:
        """The file's version. Nothing is written until it is known to be ours, sound and not too new."""
        # Closing a writable connection would fold the log that a crash left into a file that is refused.
        mode = "ro" if self.path.exists() and self.path.with_name(f"{FILE_NAME}-wal").exists() else "rwc"
        address = f"file:{quote(os.fsencode(self.path), safe='')}?mode={mode}"
        with closing(sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, uri=True)) as sql:
            sql.execute("BEGIN")
            try:
                version = self._version(sql, len(migrations))
                # We make no triggers or views, and somebody else's may run for ever.
                query = "SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index') OR NOT rootpage"
                is_sound = not sql.execute(query).fetchone()
                is_sound = is_sound and sql.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
                is_sound = is_sound and _columns(sql) >= _columns_after(migrations[:version])
            except (sqlite3.DatabaseError, UnicodeError) as error:
                if _cause(error):
                    raise
                is_sound = False
        if not is_sound:
            raise DatabaseProblem(self.path, _DAMAGED)
        return version

    def _prepare(self, version: int, migrations: Sequence[str]) -> None:
        # On macOS only `fullfsync` reaches the disk. The first read makes the -wal file.
        self._connection.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
               PRAGMA foreign_keys = ON; SELECT 1 FROM sqlite_master"""
        )
        if self._backups and 0 < version < len(migrations):
            try:
                self._backups.make_before_migration(version)
            except OSError as error:
                raise DatabaseProblem(self.path, error.strerror) from error
        if version < len(migrations):
            with self.transaction(write=True) as sql:
                migrate(sql, self._version(sql, len(migrations)), migrations)
            if version:
                # This gives back the room of what was moved. On a full disk the file merely stays large.
                with suppress(sqlite3.OperationalError):
                    self._connection.execute("VACUUM")

    def _version(self, sql: sqlite3.Connection, latest: int) -> int:
        version: int = sql.execute("PRAGMA user_version").fetchone()[0]
        is_empty = sql.execute("SELECT 1 FROM sqlite_master").fetchone() is None
        owner = sql.execute("PRAGMA application_id").fetchone()[0]
        if not (is_empty and owner == version == 0) and not (owner == APPLICATION_ID and version > 0):
            raise DatabaseProblem(self.path, _DAMAGED)
        if version > latest:
            raise DatabaseProblem(self.path, _("a newer Bedside wrote it. Upgrade Bedside to open it"))
        return version

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if cause := _cause(error):
                raise DatabaseProblem(self.path, cause) from error
            raise


def _identity(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None


def _cause(error: Exception) -> Phrase | None:
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


@contextmanager
def _savepoint(sql: sqlite3.Connection) -> Iterator[None]:
    sql.execute("SAVEPOINT inner_write")
    try:
        yield
    except BaseException:
        # On a full disk SQLite may have rolled everything back already.
        if sql.in_transaction:
            sql.execute("ROLLBACK TO inner_write")
        raise
    finally:
        if sql.in_transaction:
            sql.execute("RELEASE inner_write")


def _columns(sql: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(sql.execute(query))


def _columns_after(steps: Sequence[str]) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for step in steps:
            model.executescript(step)
        return _columns(model)
