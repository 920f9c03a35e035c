"""Reading a stored game as a record, without replaying it."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

import msgspec

from assets.errors import Problem
from companion.storage.dates import stamp
from companion.storage.details import edits_of
from companion.storage.keys import keys_of
from companion.storage.log import START, NoSuchGame
from companion.storage.record import FORMAT, VERSION, Key, Record, Undone, parse_json
from scoring.standings import Standing

T = TypeVar("T")


def recorded(sql: sqlite3.Connection, game_id: str) -> tuple[Record, bool]:
    """Return the record, whose set-up only names its pictures, and whether all of it could be read.

    A date, a result or a list of edits that is damaged is left out. The moves are as they are stored.
    """
    row = sql.execute(
        """SELECT kind, CAST(setup AS BLOB), place, note, copy_of, standings, iif(undated, NULL, started),
           iif(over AND NOT undated, finished, NULL), updated, deleted, restored FROM games WHERE id = ?""",
        (game_id,),
    ).fetchone()
    if row is None:
        raise NoSuchGame
    kind, setup, place, note, copy_of, standings, *moments = row
    damage: list[Exception] = []

    def unless_damaged(read: Callable[..., T], *stored: object) -> T | None:
        try:
            return read(*stored) if stored[0] else None
        except (Problem, ValueError, TypeError) as error:
            damage.append(error)
            return None

    started, finished, updated, deleted, restored = (unless_damaged(_moment, text) for text in moments)
    record = Record(
        format=FORMAT,
        version=VERSION,
        game=kind,
        id=game_id,
        started=started,
        finished=finished,
        updated=updated,
        deleted=deleted,
        restored=restored,
        place=place,
        note=note,
        copy_of=copy_of,
        keys=unless_damaged(msgspec.convert, keys_of(sql, game_id), list[Key]) or [],
        setup=msgspec.Raw(setup),
        standings=unless_damaged(parse_json, standings, list[Standing]),
        edits=unless_damaged(edits_of, sql, game_id) or [],
        moves=[],
    )
    return record, _read_moves(sql, record) and not damage


def _moment(text: str) -> datetime:
    return datetime.fromisoformat(stamp(datetime.fromisoformat(text)))


def _read_moves(sql: sqlite3.Connection, record: Record) -> bool:
    """Fill in the record's moves, and return whether they all hang together."""
    query = "SELECT id, parent, CAST(move AS BLOB) FROM moves WHERE game = ? AND parent < id ORDER BY id"
    parents, moves = {START: START}, {}
    for node, parent, move in sql.execute(query, (record.id,)).fetchall():
        if parent in parents:
            parents[node], moves[node] = parent, msgspec.Raw(move)
    log = sql.execute("SELECT head, tip FROM log WHERE game = ? ORDER BY revision", (record.id,)).fetchall()
    head, tip = log[-1] if log else (None, None)

    def climbed(node: int, seen: set[int]) -> list[int]:
        line = []
        while node not in seen:
            seen.add(node)
            line.append(node)
            node = parents[node]
        return line[::-1]

    # If a row is missing, the latest move that still leads back to the opening is the best that is left.
    seen, tips = {START}, {tip for _head, tip in log}
    line = climbed(head if head in parents else max(parents), seen)
    others = sorted(node for end in tips & parents.keys() for node in climbed(end, seen))
    numbers = {node: number for number, node in enumerate([START, *line, *others])}
    record.moves = [moves[node] for node in line]
    record.undone = [Undone(numbers[parents[node]], moves[node]) for node in others]
    record.redo = numbers[tip] if tip in others else 0
    return head in parents and tips <= parents.keys()
