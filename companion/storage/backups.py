"""Dated copies of the database, kept beside it."""

import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

KEPT = 5
_DAILY = "backup-????-??-??.sqlite3"


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database

    def daily(self) -> list[Path]:
        """Oldest first."""
        return sorted(self._database.parent.glob(_DAILY))

    def is_due(self) -> bool:
        return not self._named().exists()

    def make_daily(self) -> None:
        if self._copy(today := self._named()):
            # Today's is kept even if a wrong clock has made it the oldest.
            for old in [file for file in self.daily() if file != today][: 1 - KEPT]:
                old.unlink()

    def make_before_migration(self, version: int) -> None:
        self._copy(self._named(f"-schema-{version}"))

    def _named(self, more: str = "") -> Path:
        return self._database.with_name(f"backup-{date.today()}{more}.sqlite3")

    def _copy(self, target: Path) -> bool:
        """Through a connection of its own, so that no table waits. An empty database isn't copied."""
        draft = target.with_name(f".backup-{os.urandom(6).hex()}.part")
        with closing(sqlite3.connect(self._database)) as source:
            if not source.execute("SELECT 1 FROM games WHERE NOT example").fetchone():
                return False
            try:
                with closing(sqlite3.connect(draft)) as copy:
                    source.backup(copy)
                    # One file, with no -wal to part it from.
                    copy.execute("PRAGMA journal_mode = DELETE")
                draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
        return True
