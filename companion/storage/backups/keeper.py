"""Making the backups, and knowing what they hold that the database lacks."""

import errno
import sqlite3
import threading
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from assets.files import reason
from assets.words import Phrase, _, n_
from companion.storage.arriving import clear_leftovers
from companion.storage.backups import files
from companion.storage.backups.contents import Contents, checked_contents, contents_of
from companion.storage.backups.preferences import backup_folders, read_preferences
from companion.storage.backups.rotation import spare
from companion.storage.database import LOCK_WAIT_SECONDS, Database, FolderRemoved
from companion.storage.inspection import (
    DAMAGED,
    DISK_FULL,
    READ_ONLY,
    UNREADABLE,
    cause_of,
    connect,
    is_sound,
)

LOOK_SECONDS, CLEAR_SECONDS, AGAIN_SECONDS = 2, 60, 15 * 60
_GONE = _("the folder isn't there. If it is on a drive, plug that in")
_CAUSES = {errno.ENOSPC: DISK_FULL, errno.ENOENT: _GONE, errno.EACCES: READ_ONLY, errno.EROFS: READ_ONLY}


class Backup(NamedTuple):
    file: Path
    # Both are None if it is damaged. `extra` is what it holds and the database lacks.
    contents: Contents | None
    extra: Contents | None


class Attempt(NamedTuple):
    day: date
    moment: float
    # The database's files as they were then.
    state: object
    was_empty: bool


class Backups:
    """It reads the database through connections of its own, so no table waits for it."""

    def __init__(self, database: Database) -> None:
        self.database, self.folder = database, database.path.parent
        # Why the last backup into a folder failed.
        self.failures: dict[Path, Phrase] = {}
        self.lock = threading.RLock()
        self._last: Attempt | None = None
        self._contents: dict[Path, tuple[object, Contents | None]] = {}
        self._here: Contents | None = None
        self._stop = threading.Event()
        self._watcher: threading.Thread | None = None

    def folders(self) -> list[Path]:
        return backup_folders(self.folder)

    def make_if_none_today(self) -> None:
        if not all(
            files.dated(folder, files.today()) in files.backups_in(folder) for folder in self.folders()
        ):
            self.make()
        else:
            files.sweep(self.folder)

    def make(self) -> None:
        """Back up into each folder. A failure is kept in `failures`, and stops nobody from playing."""
        with self.lock:
            attempt, failures = Attempt(files.today(), monotonic(), self._state(), False), {}
            self._here = None
            for folder in self.folders():
                files.sweep(folder)
                # Twice, since another Bedside that is starting may sweep this one's draft away.
                if (cause := self._try(folder)) and (cause := self._try(folder)):
                    failures[folder] = _(
                        "The backup to {folder} failed: {cause}.", folder=files.shown(folder), cause=cause
                    )
            self._last = attempt._replace(was_empty=bool(self._here and self._here.is_empty))
            self.failures = failures

    def survey(self) -> list[Backup]:
        """Every backup, checked, with what it has beyond the database."""
        with self.lock:
            held = {file: self._checked(file) for one in self.folders() for file in files.backups_in(one)}
            known = self._here
            # The database only grows, so it is read again only while it seems to lack something.
            if not known or any(one and not one.beyond(known).is_empty for one in held.values()):
                self._here = self._read() if held and not self.database.is_damaged else None
            here = self._here or Contents()
            return [Backup(file, one, one and one.beyond(here)) for file, one in held.items()]

    def missing(self) -> tuple[set[str], set[str]]:
        """The ids of the games, and of the sets, that only backups have whole, less those not wanted back."""
        with self.lock:
            unwanted = read_preferences(self.folder).left_out
            extras = [backup.extra.without(unwanted) for backup in self.survey() if backup.extra]
            if not self._here:
                return set(), set()
            # Up to schema 2 a set was erased when it was changed or deleted, so an old one's lack is no loss.
            sets = [extra.sets for extra in extras if extra.version >= 3 or self._here.is_empty]
            return {game for extra in extras for game in extra.games}, set().union(*sets)

    def loss(self) -> Phrase | None:
        """What restoring would mend, as a sentence."""
        games, sets = self.missing()
        if self.database.is_damaged:
            return _(
                "The database is damaged. Restore it from its backups, with all of it that can still be read."
            )
        if files.unread(self.folder):
            return _("Restoring was cut short, so the latest games may be missing. Restore again.")
        if games and self._here and not self._here.games:
            return n_(
                "The database is empty, but its backups have {n} game.",
                "The database is empty, but its backups have {n} games.",
                len(games),
            )
        if games:
            return n_(
                "The backups have {n} game that is missing here, or not whole.",
                "The backups have {n} games that are missing here, or not whole.",
                len(games),
            )
        return _("The backups have tile sets that are missing here.") if sets else None

    def may_have_loss(self) -> bool:
        """A quick look, which only counts games. `loss` checks every page of every backup."""
        if self.database.version_found == 0 or self.database.is_damaged or files.unread(self.folder):
            return True
        with self.database.transaction() as sql:
            here = _count(sql)
        for file in (file for folder in self.folders() for file in files.backups_in(folder)):
            with suppress(*UNREADABLE), closing(connect(file, "mode=ro&immutable=1")) as backup:
                if _count(backup) > here:
                    return True
        return False

    def watch(self) -> None:
        """Until `stop`: back up now, on each new day, and each quarter of an hour that has changes.

        Each minute it also clears away what a failed import has left, since the disk may have room again.
        """
        self._watcher = threading.Thread(target=self._keep_watch, name="backups", daemon=True)
        self._watcher.start()

    def stop(self) -> None:
        """End the watch, with a backup of whatever has changed since the last."""
        if self._watcher and not self._stop.is_set():
            self._stop.set()
            self._watcher.join()
            if not self._last or self._last.state != self._state():
                self.make()

    def is_due(self) -> bool:
        last = self._last
        if not last or last.day != files.today():
            return True
        has_changed, is_old = last.state != self._state(), monotonic() - last.moment > AGAIN_SECONDS
        return (has_changed and last.was_empty) or (is_old and (has_changed or bool(self.failures)))

    def _keep_watch(self) -> None:
        clear_leftovers(self.database)
        self.make()
        cleared = monotonic()
        while not self._stop.wait(LOOK_SECONDS):
            if monotonic() - cleared > CLEAR_SECONDS:
                clear_leftovers(self.database)
                cleared = monotonic()
            if self.is_due():
                self.make()

    def _try(self, folder: Path) -> object:
        """Returns the cause of a failure. Damage to the database is noted there instead."""
        if self.database.is_damaged:
            return None
        try:
            self.database.check_present()
            with closing(self._snapshot()) as source:
                try:
                    self._here = contents_of(source)
                    if not self._here.is_empty:
                        with files.checked_copy(source, folder) as draft:
                            self._put_in_place(draft, self._here)
                    elif not self._here.version:
                        self.database.is_damaged = True
                except (OSError, *UNREADABLE):
                    if is_sound(source):
                        raise
                    self.database.is_damaged = True
        except FolderRemoved:
            return _("the database has been removed or replaced")
        except OSError as error:
            return _CAUSES.get(error.errno or 0, reason(error))
        except UNREADABLE as error:
            return cause_of(error) or str(error)
        return None

    def _put_in_place(self, draft: Path, fresh: Contents) -> None:
        folder = draft.parent
        daily, latest = files.dated(folder, files.today()), folder / files.LATEST
        if latest.is_file() and not ((old := self._checked(latest)) and old.beyond(fresh).is_empty):
            latest.replace(files.unused_name(folder, "backup-{day}", first=2))
        target = draft.replace(latest if daily.exists() else daily)
        self._contents[target] = _stamp(target), fresh
        if target == daily:
            latest.unlink(missing_ok=True)
        for file in spare(files.backups_in(folder), fresh, self._checked, files.today()):
            file.unlink(missing_ok=True)
            del self._contents[file]

    def _checked(self, file: Path) -> Contents | None:
        stamp = _stamp(file)
        if file not in self._contents or self._contents[file][0] != stamp:
            self._contents[file] = stamp, checked_contents(file)
        return self._contents[file][1]

    def _read(self) -> Contents | None:
        """What the database holds now, or None if it can't be read."""
        try:
            with closing(self._snapshot()) as source:
                return contents_of(source)
        except UNREADABLE as error:
            self.database.is_damaged |= cause_of(error) is DAMAGED
            return None

    def _snapshot(self) -> sqlite3.Connection:
        source = connect(self.database.path, "mode=ro", LOCK_WAIT_SECONDS)
        source.execute("BEGIN")
        return source

    def _state(self) -> object:
        return _stamp(self.database.path), _stamp(self.database.log_path)


def _count(sql: sqlite3.Connection) -> int:
    count: int = sql.execute("SELECT count(*) FROM games").fetchone()[0]
    return count


def _stamp(file: Path) -> object:
    """Something that changes whenever the file does."""
    with suppress(OSError):
        found = file.stat()
        return found.st_ino, found.st_mtime_ns, found.st_size
    return None
