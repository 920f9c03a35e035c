"""Carrying one game's rows from a backup, which may be damaged, into the database."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec

from companion.storage.inspection import UNREADABLE
from companion.storage.log import START

# Each table's rows, by column.
Rows = dict[str, list[dict[str, Any]]]
# A move's id is its own only within one file.
_MOVE_IDS = {"games": ("result",), "moves": ("id", "parent"), "log": ("head", "tip")}
_WITH_GAME = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
                WHERE t.type = 'table' AND c.name = 'game'"""


def picks(sql: sqlite3.Connection) -> dict[str, str]:
    """For each table that has rows of a game: what picks them, given its id. `games` comes first."""
    return {
        "games": "id = ?1",
        **{name: "game = ?1" for (name,) in sql.execute(_WITH_GAME)},
        "taps": "id >= ?1 || '/' AND id < ?1 || '0'",
        "settings": "name = 'changed/' || ?1",
    }


def readable_rows(source: sqlite3.Connection, query: str) -> Iterator[tuple[Any, ...]]:
    """The rows up to the first that is damaged."""
    with suppress(*UNREADABLE):
        yield from source.execute(query)


def game_ids(source: sqlite3.Connection) -> list[str]:
    """From the table and from its index, since either may be damaged."""
    queries = "SELECT id FROM games NOT INDEXED", "SELECT id FROM games ORDER BY id"
    return list(dict.fromkeys(game for query in queries for (game,) in readable_rows(source, query)))


def read_game(source: sqlite3.Connection, game_id: str, tables: dict[str, str]) -> Rows:
    """`tables` are as `picks` gives them."""
    rows: Rows = {}
    for table, pick in tables.items():
        for way in ("", "NOT INDEXED"):
            with suppress(*UNREADABLE):
                found = source.execute(f"SELECT * FROM {table} {way} WHERE {pick}", (game_id,))
                columns = [column[0] for column in found.description]
                rows[table] = [dict(zip(columns, row, strict=True)) for row in found]
                break
    return rows


def write_game(sql: sqlite3.Connection, game_id: str, rows: Rows, tables: dict[str, str]) -> None:
    """In place of whatever the database has of it. Raises `LookupError` if a row that it needs is missing."""
    if not (rows["games"] and rows["log"]):
        raise LookupError(game_id)
    for table, pick in reversed(tables.items()):
        sql.execute(f"DELETE FROM {table} WHERE {pick}", (game_id,))
    (highest,) = sql.execute("SELECT coalesce(max(id), 0) FROM moves").fetchone()
    old_ids = sorted(move["id"] for move in rows["moves"])
    ids = {None: None, START: START, **{old: new for new, old in enumerate(old_ids, highest + 1)}}
    for setting in rows.get("settings", ()):
        marked = msgspec.json.decode(setting["value"], type=list[int])
        setting["value"] = msgspec.json.encode([ids[move] for move in marked if move in ids])
    for table, found in rows.items():
        moved = [row | {column: ids[row[column]] for column in _MOVE_IDS.get(table, ())} for row in found]
        if moved:
            places = ", ".join("?" * len(moved[0]))
            sql.executemany(f"INSERT INTO {table} VALUES ({places})", (tuple(row.values()) for row in moved))


def summary(sql: sqlite3.Connection, game_id: str) -> object:
    """Something that differs between two files if the game was changed in either."""
    found = sql.execute("SELECT * FROM games WHERE id = ?", (game_id,))
    columns = [column[0] for column in found.description]
    return [dict(zip(columns, row, strict=True)) | {"result": None} for row in found]
