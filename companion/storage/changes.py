"""Which games a connection has written to, so that a long history isn't read again for one of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

# The tables that a game's summary is read from, and the column of each that names the game.
_WATCHED = {"games": "id", "log": "game"}
_ROWS = {"INSERT": "new", "UPDATE": "new", "DELETE": "old"}


class Changes:
    """Its triggers are temporary, so the file has none. A write that was rolled back still counts."""

    def __init__(self, sql: sqlite3.Connection) -> None:
        self._sql = sql
        self._games: set[str] = set()
        self._version: object = None
        sql.create_function("note_change", 1, self._games.add)
        for table, column in _WATCHED.items():
            for event, row in _ROWS.items():
                sql.execute(
                    f"""CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table}
                        BEGIN SELECT note_change({row}.{column}); END"""
                )

    @contextmanager
    def taken(self) -> Iterator[set[str] | None]:
        """Give the ids since this last ran to its end, inside a transaction. It can have only one user.

        None means any game: it is the first time, or another process has written.
        """
        version = self._sql.execute("PRAGMA data_version").fetchone()
        yield self._games if version == self._version else None
        self._games.clear()
        self._version = version
