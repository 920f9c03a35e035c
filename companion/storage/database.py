"""Opening the SQLite file, and telling the user what is wrong with it."""

import os
import sqlite3
import stat
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from assets.errors import Problem
from assets.files import reason
from assets.words import _
from companion.storage.backups.files import backups_in, copy_before_upgrade, set_aside
from companion.storage.changes import Changes
from companion.storage.inspection import (
    DAMAGED,
    READ_ONLY,
    UNREADABLE,
    cause_of,
    connect,
    is_sound,
    version_of,
)
from companion.storage.schema import MIGRATIONS, migrate

FILE_NAME = "bedside.sqlite3"
LOCK_WAIT_SECONDS = 1.5

# Given the connection, the database's folder and its version, before a migration changes it.
BeforeUpgrade = Callable[[sqlite3.Connection, Path, int], object]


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


def data_folder(chosen: Path | None) -> Path:
    return (chosen or platformdirs.user_data_path("bedside", appauthor=False)).absolute()


class Database:
    """One connection, which threads take in turns. Writes nest: the outermost one commits.

    With `can_restore`, a damaged file is left closed instead of being refused, until `start_afresh`.
    """

    def __init__(
        self,
        folder: Path | None = None,
        migrations: Sequence[str] = MIGRATIONS,
        *,
        before_upgrade: BeforeUpgrade | None = copy_before_upgrade,
        can_restore: bool = False,
    ) -> None:
        self.path = data_folder(folder) / FILE_NAME
        self.log_path = self.path.with_name(f"{FILE_NAME}-wal")
        self.turn = threading.RLock()
        self.is_damaged, self.version_found = False, 0
        self._migrations, self._before_upgrade, self._can_restore = migrations, before_upgrade, can_restore
        self._connection: sqlite3.Connection | None = None
        self._files: dict[Path, int | None] = {}
        try:
            self._open()
        except DatabaseProblem:
            if not (can_restore and self.is_damaged):
                raise

    def check_present(self) -> None:
        """SQLite goes on writing to a file that has been removed, and reports success."""
        with self.turn:
            if any(_identity(file) != known for file, known in self._files.items()):
                raise FolderRemoved(self.path)

    def stamp(self) -> object:
        """Return something that differs after any write, by this process or another."""
        with self.transaction() as sql:
            return sql, sql.total_changes, sql.execute("PRAGMA data_version").fetchone()

    def close(self) -> None:
        with self.turn:
            if self._connection:
                self._connection.close()

    def start_afresh(self) -> None:
        """Set the damaged file aside, with its log, and open an empty one."""
        with self.turn:
            self.close()
            self._connection, self._files = None, {}
            try:
                set_aside(self.path)
            except OSError as error:
                raise DatabaseProblem(self.path, reason(error)) from error
            # It stays marked as damaged if the disk has no room for a new one, so Restore is still offered.
            self._open()
            self.is_damaged = False

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self.turn, self._explained():
            sql = self._connection
            if sql is None:
                raise self._damaged()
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

    def _open(self) -> None:
        try:
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not all(os.access(path, os.W_OK) for path in (self.path.parent, self.path) if path.exists()):
                raise DatabaseProblem(self.path, READ_ONLY)
            with self._explained():
                self.version_found = self._inspect()
                _make_private(self.path)
                self._connection = sqlite3.connect(
                    self.path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
                )
                try:
                    self._prepare(self._connection, self.version_found)
                    self.changes = Changes(self._connection)
                except BaseException:
                    self.close()
                    self._connection = None
                    raise
        except OSError as error:
            raise DatabaseProblem(self.path, reason(error)) from error
        self._files = {file: _identity(file) for file in (self.path, self.log_path) if file.exists()}

    def _inspect(self) -> int:
        """The file's version. Nothing is written until it is known to be ours, sound and not too new."""
        # Closing a writable connection would fold the log that a crash left into a file that is refused.
        mode = "ro" if self.path.exists() and self.log_path.exists() else "rwc"
        with closing(connect(self.path, f"mode={mode}", LOCK_WAIT_SECONDS)) as sql:
            sql.execute("BEGIN")
            try:
                version = self._version(sql)
            except UNREADABLE as error:
                if cause_of(error):
                    raise
                raise self._damaged() from error
            # The backup before an upgrade must be sound in full.
            check = "quick_check" if version == len(self._migrations) else "integrity_check"
            if not is_sound(sql, self._migrations, check):
                raise self._damaged()
        return version

    def _prepare(self, sql: sqlite3.Connection, version: int) -> None:
        # On macOS only `fullfsync` reaches the disk. The first read makes the -wal file.
        sql.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
               PRAGMA foreign_keys = ON; SELECT 1 FROM sqlite_master"""
        )
        if version == len(self._migrations):
            return
        if version and self._before_upgrade:
            self._before_upgrade(sql, self.path.parent, version)
        with self.transaction(write=True):
            migrate(sql, self._version(sql), self._migrations)
        if version:
            # This gives back the room of what was moved. On a full disk the file merely stays large.
            with suppress(sqlite3.OperationalError):
                sql.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")

    def _version(self, sql: sqlite3.Connection) -> int:
        version = version_of(sql)
        if version is None:
            raise self._damaged()
        if version > len(self._migrations):
            raise DatabaseProblem(self.path, _("a newer Bedside wrote it. Upgrade Bedside to open it"))
        return version

    def _damaged(self) -> DatabaseProblem:
        self.is_damaged = True
        way_out = _("it is damaged. Tap Restore on Bedside's Home page")
        return DatabaseProblem(self.path, way_out if self._can_restore else DAMAGED)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            if (cause := cause_of(error)) is None:
                raise
            raise (self._damaged() if cause is DAMAGED else DatabaseProblem(self.path, cause)) from error


def _make_private(file: Path) -> None:
    """Keep the computer's other users out. A folder that the user chose may hold more, and stays as it is."""
    folder = file.parent
    usual = [folder] if folder == data_folder(None) else []
    for path in (
        *usual,
        *folder.glob(f"{file.name}*"),
        *backups_in(folder),
        *folder.glob("damaged-*.sqlite3*"),
    ):
        with suppress(OSError):
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & 0o077:
                path.chmod(mode & ~0o077)


def _identity(file: Path) -> int | None:
    try:
        return file.stat().st_ino
    except OSError:
        return None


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
