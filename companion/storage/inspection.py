"""Telling whether an SQLite file is ours and sound, and why SQLite refused something."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from assets.words import Phrase, _
from companion.storage.schema import APPLICATION_ID, MIGRATIONS

DAMAGED = _("it is damaged, or isn't a Bedside database. Restore a copy, or move it away to start afresh")
READ_ONLY = _("it or its folder is read-only")
DISK_FULL = _("the disk is full")
_LOCKED = _("another program has locked it")
_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_IOERR: _("the disk is full or failing"),
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: _("it can't be opened. Check that its folder can be written to"),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
# What reading a damaged file may raise.
UNREADABLE = (sqlite3.Error, UnicodeError)


def cause_of(error: Exception) -> Phrase | None:
    """What is wrong with the file, or None if the error isn't the file's fault."""
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def connect(path: Path, options: str, timeout: float = 5) -> sqlite3.Connection:
    """`options` are those of SQLite's addresses, such as `mode=ro`. No transaction begins by itself."""
    address = f"file:{quote(os.fsencode(path), safe='')}?{options}"
    return sqlite3.connect(address, timeout=timeout, isolation_level=None, uri=True)


def version_of(sql: sqlite3.Connection) -> int | None:
    """How many of the schema's steps the file has had, or None if it isn't ours."""
    version: int = sql.execute("PRAGMA user_version").fetchone()[0]
    owner = sql.execute("PRAGMA application_id").fetchone()[0]
    if owner == version == 0:
        return None if sql.execute("SELECT 1 FROM sqlite_master").fetchone() else 0
    return version if owner == APPLICATION_ID and version > 0 else None


def has_our_tables(sql: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS) -> bool:
    """Whether it has all that its version should, and no trigger or view, which might run for ever."""
    version = version_of(sql)
    others = "SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index') OR NOT rootpage"
    if version is None or version > len(migrations) or sql.execute(others).fetchone():
        return False
    with closing(sqlite3.connect(":memory:")) as model:
        for step in migrations[:version]:
            model.executescript(step)
        return _columns(sql) >= _columns(model)


def is_sound(
    sql: sqlite3.Connection, migrations: Sequence[str] = MIGRATIONS, check: str = "integrity_check"
) -> bool:
    """Whether it is ours, with every page in order. `quick_check` doesn't compare indexes with tables."""
    try:
        return has_our_tables(sql, migrations) and sql.execute(f"PRAGMA {check}(1)").fetchone() == ("ok",)
    except UNREADABLE as error:
        if cause_of(error) in (None, DAMAGED):
            return False
        raise


def _columns(sql: sqlite3.Connection) -> set[tuple[str, str]]:
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(sql.execute(query))
