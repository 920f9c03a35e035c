"""The key that other devices must show. It has a file of its own, so that no backup holds it."""

import os
import re
import secrets
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path

import platformdirs

from assets.files import write_whole
from companion.storage.database import Database, DatabaseProblem
from companion.storage.settings import recall

# No letters that are mistaken for each other, since the key may be typed. 16 of them make 79 bits.
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
LENGTH = 16


class Key:
    def __init__(self, folder: Path) -> None:
        self._file = folder.resolve() / "key"
        self._last: str | None = None

    def current(self) -> str | None:
        """Read the key afresh, since a second server on the folder may have changed it."""
        # If the folder goes, connected tablets must still be able to export its games.
        with suppress(OSError):
            stored = self._file.read_text("ascii", errors="replace").strip()
            if stored != self._last and self._is_usable(stored):
                self._last = stored
        return self._last

    def require(self) -> str:
        """Return the key, and make one if there is none."""
        return self.current() or self.change()

    def change(self) -> str:
        """Make a new key, and retire the old one for good."""
        old = self.current()
        new = self._keep("".join(secrets.choice(LETTERS) for _letter in range(LENGTH)))
        if old:
            # An account with no home folder must still be able to change its key.
            with suppress(OSError):
                self._retirement(old).parent.mkdir(0o700, parents=True, exist_ok=True)
                self._retirement(old).touch()
        return new

    def take_from(self, database: Database) -> None:
        """Move out a key that release 2.0 left in the database and its backups. A newer key stays."""
        with suppress(DatabaseProblem):
            if stored := recall(database, "key", str):
                if self.current() is None and self._is_usable(stored):
                    self._keep(stored)
                for file in (*database.path.parent.glob("backup-*.sqlite3"), database.path):
                    _erase_key(file)

    def _keep(self, key: str) -> str:
        write_whole(self._file, key.encode(), private=True)
        self._last = key
        return key

    def _is_usable(self, key: str) -> bool:
        is_whole = re.fullmatch(f"[a-z0-9]{{{LENGTH}}}", key) is not None
        return is_whole and not os.path.lexists(self._retirement(key))

    def _retirement(self, key: str) -> Path:
        """Name the file that marks a key as retired. An old copy of the data folder doesn't replace it."""
        name = sha256(os.fsencode(self._file / key)).hexdigest()
        return platformdirs.user_state_path("bedside-retired-keys", appauthor=False) / name


def _erase_key(file: Path) -> None:
    with suppress(sqlite3.Error), closing(sqlite3.connect(file, isolation_level=None)) as sql:
        if sql.execute("DELETE FROM settings WHERE name = 'key'").rowcount:
            # A deleted row can still be read from the file's free space, and from its log.
            sql.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
