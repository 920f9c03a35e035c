"""A game's names, date, place and note. `games` has them as they are, and `edits` how they came to be."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

import msgspec

from assets.errors import Problem
from assets.printable import has_control_codes
from assets.words import _
from companion.games.names import check_name
from companion.storage.dates import LONGEST_PLAY, stamp
from companion.storage.record import Edit, Field, Record, parse_json
from scoring.standings import Standing

LONGEST = {"place": 100, "note": 4000}


def check_details(record: Record, seats: int) -> None:
    for moment in (record.started, record.finished, record.updated, record.deleted, record.restored):
        if moment:
            stamp(moment)
    check_value("place", record.place)
    check_value("note", record.note)
    for edit in record.edits:
        if edit.field == "name" and edit.seat >= seats:
            raise Problem(_("The game has no such player."))
        stamp(edit.made)
        for value in (edit.old, edit.new):
            check_value(edit.field, value, edit.seat)


def check_value(field: Field, value: str, seat: int = 0) -> None:
    if field == "name":
        check_name(value, seat + 1)
    elif field == "date":
        if value:
            stamp(_moment(value))
    elif len(value) > LONGEST[field]:
        if field == "place":
            raise Problem(_("The place is longer than {n} characters.", n=LONGEST[field]))
        raise Problem(_("The note is longer than {n} characters.", n=LONGEST[field]))
    elif has_control_codes(value.replace("\n", "") if field == "note" else value):
        raise Problem(_("The place or the note has a control character in it."))


def tidied(field: Field, typed: str) -> str:
    """With single spaces, and with line breaks only in a note."""
    lines = typed.splitlines() if field == "note" else [typed]
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def value_of(sql: sqlite3.Connection, game_id: str, field: Field, seat: int = 0) -> str | None:
    """The date is None for a game that has never ended, and empty if it isn't known."""
    query = "SELECT players, iif(undated, '', finished), place, note FROM games WHERE id = ?"
    players, finished, place, note = sql.execute(query, (game_id,)).fetchone()
    if field == "name":
        return parse_json(players, list[str])[seat]
    value: str | None = {"date": finished, "place": place, "note": note}[field]
    return value


def edits_of(sql: sqlite3.Connection, game_id: str) -> list[Edit]:
    rows = sql.execute("SELECT edit FROM edits WHERE game = ? ORDER BY rowid", (game_id,))
    return [parse_json(edit, Edit) for (edit,) in rows]


def keep_edits(sql: sqlite3.Connection, game_id: str, edits: Iterable[Edit]) -> None:
    for edit in edits:
        sql.execute(
            "INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?)",
            (game_id, edit.id, edit.field, stamp(edit.made), edit.undoes, msgspec.json.encode(edit)),
        )


def make_edit(sql: sqlite3.Connection, game_id: str, edit: Edit) -> None:
    # Between folders the latest edit stands, so a wrong clock mustn't put this one before an earlier one.
    (latest,) = sql.execute("SELECT max(made) FROM edits WHERE game = ?", (game_id,)).fetchone()
    if latest and latest >= stamp(edit.made):
        edit = msgspec.structs.replace(edit, made=_moment(latest) + timedelta(microseconds=1))
    keep_edits(sql, game_id, [edit])
    if edit.field == "name":
        _set_name(sql, game_id, edit.seat, edit.new)
    elif edit.field == "date":
        _set_date(sql, game_id, edit.new)
    else:
        sql.execute(f"UPDATE games SET {edit.field} = ? WHERE id = ?", (edit.new, game_id))
    announce(sql, game_id)


def announce(sql: sqlite3.Connection, game_id: str) -> None:
    """Store the same head under a new revision, so that an open table fetches the game again."""
    sql.execute(
        """INSERT INTO log SELECT game, revision + 1, head, tip, '' FROM log WHERE game = ?
           ORDER BY revision DESC LIMIT 1""",
        (game_id,),
    )


def with_name(setup: bytes | msgspec.Raw, seat: int, name: str) -> bytes:
    """Every game's set-up has `players`: names, or objects with a `name`."""
    fields = parse_json(setup, dict[str, Any])
    old = fields["players"][seat]
    fields["players"][seat] = name if isinstance(old, str) else old | {"name": name}
    return msgspec.json.encode(fields)


def name_standings(sql: sqlite3.Connection, game_id: str) -> None:
    """Give the stored result the players' present names."""
    players, stored = sql.execute("SELECT players, standings FROM games WHERE id = ?", (game_id,)).fetchone()
    if stored:
        names, ranked = parse_json(players, list[str]), parse_json(stored, list[Standing])
        named = [msgspec.structs.replace(player, name=names[player.seat]) for player in ranked]
        sql.execute("UPDATE games SET standings = ? WHERE id = ?", (msgspec.json.encode(named), game_id))


def _set_name(sql: sqlite3.Connection, game_id: str, seat: int, name: str) -> None:
    setup, players = sql.execute("SELECT setup, players FROM games WHERE id = ?", (game_id,)).fetchone()
    names = parse_json(players, list[str])
    names[seat] = name
    sql.execute(
        "UPDATE games SET setup = ?, players = ? WHERE id = ?",
        (with_name(setup, seat, name), msgspec.json.encode(names), game_id),
    )
    name_standings(sql, game_id)


def _set_date(sql: sqlite3.Connection, game_id: str, text: str) -> None:
    """The game keeps its length. With no text, its date is unknown."""
    sql.execute("UPDATE games SET undated = ? WHERE id = ?", (not text, game_id))
    if not text:
        return
    end = _moment(text)
    started, finished = sql.execute("SELECT started, finished FROM games WHERE id = ?", (game_id,)).fetchone()
    length = _moment(finished or started) - _moment(started)
    start = end - length if timedelta() < length <= LONGEST_PLAY else end
    sql.execute(
        "UPDATE games SET started = ?, finished = ? WHERE id = ?", (stamp(start), stamp(end), game_id)
    )


def _moment(text: str) -> datetime:
    return parse_json(msgspec.json.encode(text), datetime, "date")
