"""All the games on this computer."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.words import _
from companion.games.game import Move
from companion.games.shelf import find_game
from companion.storage.database import Database
from companion.storage.log import START, Log, Positions, now
from companion.storage.record import Record, new_record, parse_setup, play_through


class Unfinished(msgspec.Struct):
    id: str
    kind: str
    players: list[str]
    updated: Annotated[datetime, msgspec.Meta(tz=True)]
    length: int


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.database = Database(folder)
        self._positions = Positions()

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of the changes made inside, or none."""
        with self.database.turn:
            try:
                with self.database.transaction(write=True) as sql:
                    yield sql
            except BaseException:
                # The ids of moves that are rolled back get used again.
                self._positions.clear()
                raise

    @contextmanager
    def open(self, game_id: str, *, write: bool = False) -> Iterator[Log]:
        with self.writing() if write else self.database.transaction() as sql:
            yield Log(sql, self._positions, game_id)

    def create(
        self,
        kind: str,
        setup: msgspec.Struct,
        moves: Sequence[Move] = (),
        *,
        game_id: str | None = None,
        example: bool = False,
    ) -> str:
        """Start a game, and return its id. An example stays out of the lists and the statistics."""
        game = find_game(kind)
        game.start(setup)
        game_id = game_id or secrets.token_hex(8)
        stored = msgspec.json.encode(game.pinned(setup)), msgspec.json.encode(list(game.players(setup)))
        with self.writing() as sql:
            sql.execute(
                """INSERT INTO games (id, kind, setup, players, secret, example, started, updated)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7)""",
                (game_id, kind, *stored, secrets.token_hex(16), example, now()),
            )
            sql.execute("INSERT INTO log VALUES (?, 0, ?, ?, '')", (game_id, START, START))
            Log(sql, self._positions, game_id).append(moves, device="")
        return game_id

    def add(self, record: Record, *, game_id: str | None = None, example: bool = False) -> str:
        """Store a record with its dates and result. Its moves must be possible, but aren't judged again."""
        moves = [move for move, _position in play_through(record, lenient=True) if move]
        setup = parse_setup(find_game(record.game), record.setup)
        dates = [_stamp(date) for date in (record.started or record.finished, record.finished)]
        with self.writing() as sql:
            game_id = self.create(record.game, setup, moves, game_id=game_id, example=example)
            sql.execute(
                """UPDATE games SET started = coalesce(?1, started), updated = coalesce(?2, ?1, updated),
                   finished = CASE WHEN over THEN coalesce(?2, ?1, finished) END,
                   standings = CASE WHEN standings NOTNULL THEN coalesce(?3, standings) END WHERE id = ?4""",
                (*dates, msgspec.json.encode(record.standings) if record.standings else None, game_id),
            )
        return game_id

    def record(self, game_id: str) -> Record:
        with self.database.transaction() as sql, self.open(game_id) as log:
            started, finished, over = sql.execute(
                "SELECT started, finished, over FROM games WHERE id = ?", (game_id,)
            ).fetchone()
            return new_record(
                log.game.id,
                log.setup,
                [log.move(node) for node in log.line(log.head)],
                id=game_id,
                started=datetime.fromisoformat(started),
                finished=datetime.fromisoformat(finished) if over else None,
                standings=log.stored_standings(),
            )

    def revision(self, game_id: str) -> int | None:
        with self.database.transaction() as sql:
            latest: int | None = sql.execute(
                "SELECT max(revision) FROM log WHERE game = ?", (game_id,)
            ).fetchone()[0]
        return latest

    def answer_to(self, game_id: str, tap_id: str) -> bytes | None:
        """What the tap was told, if it has come before."""
        with self.database.transaction() as sql:
            row = sql.execute("SELECT answer FROM taps WHERE id = ?", (f"{game_id}/{tap_id}",)).fetchone()
        return row[0] if row else None

    def keep_answer(self, game_id: str, tap_id: str, answer: bytes) -> None:
        with self.writing() as sql:
            sql.execute("INSERT INTO taps VALUES (?, ?)", (f"{game_id}/{tap_id}", answer))

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """A deleted game is only hidden, so there is always a way back."""
        with self.writing() as sql:
            sql.execute("UPDATE games SET deleted = ? WHERE id = ?", (now() if deleted else None, game_id))

    def unfinished(self, most: int) -> list[Unfinished]:
        """Latest first. A game whose summary is damaged is left out, so that the others can be resumed."""
        with self.database.transaction() as sql:
            rows = sql.execute(
                """SELECT json_object('id', id, 'kind', kind, 'players', json(CAST(players AS TEXT)),
                                      'updated', updated, 'length', length)
                   FROM games WHERE over = 0 AND deleted ISNULL AND NOT example
                   AND json_valid(CAST(players AS TEXT)) ORDER BY updated DESC LIMIT ?""",
                (most,),
            ).fetchall()
        games = []
        for (row,) in rows:
            with suppress(msgspec.DecodeError):
                games.append(msgspec.json.decode(row, type=Unfinished))
        return games

    def recent_players(self, most: int) -> list[str]:
        with self.database.transaction() as sql:
            rows = sql.execute(
                """SELECT value FROM (
                       SELECT CAST(players AS TEXT) AS names, started FROM games
                       WHERE NOT example AND deleted ISNULL AND json_valid(names) ORDER BY rowid DESC LIMIT 30
                   ), json_each(names) WHERE type = 'text' ORDER BY started DESC, key"""
            )
            return list(dict.fromkeys(name for (name,) in rows))[:most]


def _stamp(date: datetime | None) -> str | None:
    if date is None:
        return None
    date = date.replace(tzinfo=date.tzinfo or UTC)
    # Beyond these, a date can't be shown in every time zone on every system.
    if not datetime(1971, 1, 1, tzinfo=UTC) <= date < datetime(3000, 1, 1, tzinfo=UTC):
        raise Problem(_("The game can't have been played in the year {year}.", year=date.year))
    return date.astimezone(UTC).isoformat(timespec="microseconds")
