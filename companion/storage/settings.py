"""The few things that are remembered outside any game."""

from typing import TypeVar

import msgspec

from companion.storage.database import Database

T = TypeVar("T")


def recall(database: Database, name: str, shape: type[T]) -> T | None:
    with database.transaction() as sql:
        row = sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    try:
        return msgspec.json.decode(row[0], type=shape) if row else None
    except (msgspec.DecodeError, UnicodeError):
        # A setting is cheap to make again, so a damaged one mustn't keep anybody from their games.
        return None


def remember(database: Database, name: str, value: object) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, msgspec.json.encode(value)))
