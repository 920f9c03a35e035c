"""The backups' files: their names, and making one that is known to be sound."""

import errno
import filecmp
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path

from companion.storage.inspection import connect, is_sound

# Made again as play goes on. A day's first backup has the date for a name, and is never written over.
LATEST = "backup-latest.sqlite3"
# The tablet edition's only backup. Its storage keeps files by name, so `workers/storage.js` has this too.
BEFORE_UPGRADE = "backup-before-upgrade.sqlite3"
# A damaged database that is set aside, until restoring has taken its later games.
_UNREAD = "damaged-unread"


def today() -> date:
    return date.today()


def backups_in(folder: Path) -> list[Path]:
    try:
        return sorted(file for file in folder.glob("backup-*.sqlite3") if file.is_file())
    except OSError:
        return []


def day_of(file: Path) -> date | None:
    """The date that its name begins with."""
    try:
        return date.fromisoformat(file.name.removeprefix("backup-")[:10])
    except ValueError:
        return None


def written(file: Path) -> datetime:
    try:
        return datetime.fromtimestamp(file.stat().st_mtime)
    except (OSError, ValueError, OverflowError):
        return datetime(1970, 1, 1)


def shown(path: Path) -> str:
    """The path with a stand-in for any byte that isn't Unicode, which JSON can't carry."""
    return str(path).encode(errors="replace").decode()


def is_rotated(file: Path) -> bool:
    """Whether it may be dropped some day. One made before an upgrade, or named by a user, never is."""
    return bool(re.fullmatch(r"backup-\d{4}-\d\d-\d\d(-\d+)?\.sqlite3", file.name) and day_of(file))


def dated(folder: Path, day: date) -> Path:
    return folder / f"backup-{day}.sqlite3"


def unused_name(folder: Path, stem: str, first: int = 1) -> Path:
    """`{day}` in the stem is today. From the second on, names end in a number."""
    stem = stem.format(day=today())
    files = (folder / f"{stem}{f'-{number}' * (number > 1)}.sqlite3" for number in count(first))
    return next(file for file in files if not file.is_file())


def set_aside(database: Path) -> None:
    _move(database, unused_name(database.parent, _UNREAD))


def unread(folder: Path) -> list[Path]:
    """The damaged databases that restoring hasn't yet got to the end of."""
    return sorted(folder.glob(f"{_UNREAD}*.sqlite3"))


def mark_read(file: Path) -> Path:
    return _move(file, unused_name(file.parent, "damaged-{day}"))


def _move(database: Path, target: Path) -> Path:
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{database}{ending}").replace(f"{target}{ending}")
    return target


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It goes at the end, unless it has been renamed."""
    draft = folder / f".backup-{os.urandom(6).hex()}.part"
    draft.touch(0o600)
    try:
        yield draft
    finally:
        sweep(folder, draft.name)


def sweep(folder: Path, drafts: str = ".backup-*.part") -> None:
    """Remove drafts, such as a killed process leaves, with their journals."""
    with suppress(OSError):
        for file in list(folder.glob(f"{drafts}*")):
            with suppress(OSError):
                file.unlink()


@contextmanager
def checked_copy(source: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """A draft that is a sound copy of the database, less the tablets' key."""
    with draft_in(folder) as draft:
        with closing(connect(draft, "mode=rw")) as copy:
            # With no shared memory, which a network drive lacks.
            copy.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA fullfsync = ON")
            # Page for page, so that damage to the database shows in the copy.
            source.backup(copy)
            # One file, with no -wal to part it from.
            copy.execute("PRAGMA journal_mode = DELETE")
            if copy.execute("DELETE FROM settings WHERE name = 'key'").rowcount:
                copy.execute("VACUUM")
        with closing(connect(draft, "immutable=1")) as copy:
            if not is_sound(copy):
                raise OSError(errno.EIO, os.strerror(errno.EIO))
        yield draft


def copy_before_upgrade(source: sqlite3.Connection, folder: Path, version: int) -> None:
    """A backup that the older Bedside can open. An upgrade that keeps failing makes only one."""
    with checked_copy(source, folder) as draft:
        earlier = (file for file in backups_in(folder) if f"-schema-{version}" in file.name)
        if not any(filecmp.cmp(draft, file, shallow=False) for file in earlier):
            draft.replace(unused_name(folder, f"backup-{{day}}-schema-{version}"))


def copy_before_tablet_upgrade(source: sqlite3.Connection, folder: Path, _version: int) -> None:
    with checked_copy(source, folder) as draft:
        # The device's storage follows writes, but not a renaming.
        (folder / BEFORE_UPGRADE).write_bytes(draft.read_bytes())
