"""The few things that are remembered outside any game."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from companion.storage.database import Database

T = TypeVar("T")
# Before a game's id: what tables have noted of their own copy of that game, such as its tiles' doors.
NOTES = "notes/"


def recall(database: Database, name: str, shape: type[T]) -> T | None:
    with database.transaction() as sql:
        row = sql.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    try:
        return msgspec.json.decode(row[0], type=shape) if row else None
    except (msgspec.DecodeError, UnicodeError, TypeError):
        # A setting is cheap to make again, so a damaged one mustn't keep anybody from their games.
        return None


def remember(database: Database, name: str, value: object) -> None:
    with database.transaction(write=True) as sql:
        sql.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, msgspec.json.encode(value)))


def remembered(database: Database) -> dict[str, dict[str, str]]:
    """The notes of each kind of game, which belong in an export."""
    with database.transaction() as sql:
        names = sql.execute("SELECT name FROM settings WHERE name GLOB ?", (f"{NOTES}*",)).fetchall()
        found = {name.removeprefix(NOTES): recall(database, name, dict[str, str]) for (name,) in names}
    return {kind: notes for kind, notes in found.items() if notes}


def take_remembered(database: Database, arriving: Mapping[str, Mapping[str, str]]) -> None:
    """Take in what `remembered` gave elsewhere. A note that is here already stands."""
    with database.transaction(write=True):
        here = remembered(database)
        for kind, notes in arriving.items():
            remember(database, NOTES + kind, {**notes, **here.get(kind, {})})
