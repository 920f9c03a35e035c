"""A play's keys: the ids that it has elsewhere, and what it used to say. They travel with it in every export.

| Key | Means |
|---|---|
| no colon | The id that the same play has in another folder, or had before two plays were merged |
| `bgg:`, `bgstats:` | Its id in that app |
| `from:` | A log that it came from: an account, or a sheet |
| `name:`, `date:`, `place:`, `note:`, `game:`, `result:` | A value that it had, or turned down |
| `at:` | When it was last changed, in a file that has no edits to say so |
| `user:` | A player's account on BoardGameGeek, and the name that it was given here |
| `not:` | The id of a play that looks like it, and is another |
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256

import msgspec

from companion.storage.summary import stored_result


def digest(value: object, length: int = 8) -> str:
    return sha256(msgspec.json.encode(value)).hexdigest()[:length]


def former(fact: str, value: object) -> str:
    """Return the key that says that a play once had this value."""
    return f"{fact}:{value if fact == 'date' else digest(value)}"


def keys_of(sql: sqlite3.Connection, game_id: str) -> list[str]:
    query = "SELECT key FROM keys WHERE game = ? ORDER BY key"
    return [key for (key,) in sql.execute(query, (game_id,))]


def add_keys(sql: sqlite3.Connection, game_id: str, keys: Iterable[str]) -> None:
    sql.executemany("INSERT OR IGNORE INTO keys VALUES (?, ?)", ((game_id, key) for key in keys))


def remember_result(sql: sqlite3.Connection, game_id: str, unless: int | None) -> None:
    """Keep the result that a game is about to lose, so that an old file is known not to correct it.

    `unless` is the move at which it now ends.
    """
    query = "SELECT won, standings, totals FROM games WHERE id = ? AND over AND result IS NOT ?"
    if row := sql.execute(query, (game_id, unless)).fetchone():
        with suppress(msgspec.DecodeError, TypeError, ValueError):
            add_keys(sql, game_id, [former("result", stored_result(*row))])
