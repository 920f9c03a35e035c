"""Days that pass, and damage, for trying the backups."""

import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import timedelta

from companion.storage.backups import files

# In a process of its own: closing a file here would let go of this process's locks on it.
_OVERWRITE = """import sys
with open(sys.argv[1], "r+b") as file:
    file.seek((int(sys.argv[2]) - 1) * 4096)
    file.write(b"\\xff" * 4096)"""


class Clock:
    def __init__(self, monkeypatch, today):
        self.today = today
        monkeypatch.setattr(files, "today", lambda: self.today)

    def advance(self, days=1):
        self.today += timedelta(days)


def names(folder):
    return [file.name for file in files.backups_in(folder)]


def damage_page(path, table):
    """Overwrite the first page of a table or an index."""
    with closing(sqlite3.connect(path)) as sql:
        (page,) = sql.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
        sql.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    subprocess.run([sys.executable, "-S", "-c", _OVERWRITE, path, str(page)], check=True)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It didn't happen within a minute"
        time.sleep(0.01)
