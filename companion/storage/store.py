"""All the games on this computer."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from assets.errors import Problem
from assets.names import name_key
from companion.games.game import Move
from companion.games.names import is_person
from companion.games.registry import TEAM_GAMES, find_game
from companion.storage.arriving import clear_leftovers
from companion.storage.backups.files import backups_in, copy_before_tablet_upgrade, copy_before_upgrade
from companion.storage.backups.keeper import Backups
from companion.storage.backups.preferences import backup_folders
from companion.storage.database import Database, data_folder
from companion.storage.lines import Lines
from companion.storage.log import START, Log, Positions, now
from companion.storage.looks import keep_looks, lend_looks
from companion.storage.pictures import stored
from companion.storage.prepared import insert, prepare
from companion.storage.record import Record, new_record
from companion.storage.recorded import recorded

# A game's `computers` as JSON, or NULL. Only a set-up that has the word is parsed.
COMPUTERS = """CASE WHEN NOT instr(CAST(setup AS TEXT), '"computers"') THEN NULL
                    WHEN json_valid(CAST(setup AS TEXT))
                    THEN json_extract(CAST(setup AS TEXT), '$.computers') END"""

Host = Literal["command", "server", "tablet"]


class Unfinished(msgspec.Struct):
    id: str
    kind: str
    players: list[str]
    updated: Annotated[datetime, msgspec.Meta(tz=True)]
    length: int


class Store:
    """A command backs up as it opens the day's first store, and a server for as long as it runs.

    The tablet edition does so only before an upgrade, since its backups would be cleared with its games.
    """

    def __init__(self, folder: Path | None = None, *, backups: bool = True, host: Host = "command") -> None:
        self.host, self._positions = host, Positions()
        before_upgrade = copy_before_tablet_upgrade if host == "tablet" else copy_before_upgrade
        self.database = Database(
            folder,
            before_upgrade=before_upgrade if backups else None,
            can_restore=host == "server" and any(map(backups_in, backup_folders(data_folder(folder)))),
        )
        self.backups = Backups(self.database)
        if self.database.version_found == 1 and not self.database.is_damaged:
            self.find_corrected_games()
        if self.database.version_found in (1, 2) and not self.database.is_damaged:
            lend_looks(self.database)
        if backups and host == "server":
            self.backups.watch()
            return
        clear_leftovers(self.database)
        if backups and host == "command":
            self.backups.make_if_none_today()

    def close(self) -> None:
        self.backups.stop()
        self.database.close()

    def forget_positions(self) -> None:
        """Call this when moves have been erased, since their ids get used again."""
        with self.database.turn:
            self._positions.clear()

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
        pinned, players = (
            msgspec.json.encode(game.pinned(setup)),
            msgspec.json.encode(list(game.players(setup))),
        )
        with self.writing() as sql:
            sql.execute(
                """INSERT INTO games (id, kind, setup, players, secret, example, started, updated)
                   VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?7)""",
                (game_id, kind, stored(sql, pinned), players, secrets.token_hex(16), example, now()),
            )
            sql.execute("INSERT INTO log VALUES (?, 0, ?, ?, '')", (game_id, START, START))
            Log(sql, self._positions, game_id).append(moves, device="")
            if not example:
                keep_looks(self.database, game.players(setup))
        return game_id

    def add(self, record: Record, *, game_id: str | None = None, example: bool = False) -> str:
        """Store a record with its dates and result. Its moves must be possible, but aren't judged again."""
        game, game_id = prepare(record), game_id or secrets.token_hex(8)
        with self.writing() as sql:
            insert(sql, game_id, game, example=example)
        return game_id

    def record(self, game_id: str) -> Record:
        """Return the game's record, with its pictures and the moves that were undone."""
        with self.database.transaction() as sql, self.open(game_id) as log:
            record, _is_whole = recorded(sql, game_id)
            played = new_record(log.game.id, log.setup, [log.move(node) for node in log.line(log.head)])
        record = msgspec.structs.replace(record, setup=played.setup, moves=played.moves)
        return Lines(record).written(record) if record.undone else record

    def revision(self, game_id: str) -> int | None:
        """Open tables keep asking, so this is where they hear at once that the folder has gone."""
        self.database.check_present()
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
            sql.execute(
                """UPDATE games SET deleted = iif(?1, ?2, NULL), restored = iif(?1, NULL, max(?2, deleted))
                   WHERE id = ?3 AND (deleted NOTNULL) != ?1""",
                (deleted, now(), game_id),
            )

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
        """Each once, as they were last spelled. Stand-ins, teams and the computer are left out."""
        with self.database.transaction() as sql:
            rows = sql.execute(
                f"""SELECT kind, value FROM (
                       SELECT kind, CAST(players AS TEXT) AS names, started, {COMPUTERS} AS levels FROM games
                       WHERE NOT example AND deleted ISNULL AND json_valid(names)
                       ORDER BY started DESC LIMIT 30
                   ), json_each(names) WHERE type = 'text' AND json_extract(levels, '$[' || key || ']') ISNULL
                   ORDER BY started DESC, key"""
            ).fetchall()
        found: dict[str, str] = {}
        for kind, name in rows:
            if kind not in TEAM_GAMES and is_person(name):
                found.setdefault(name_key(name), name)
        return list(found.values())[:most]

    def find_corrected_games(self) -> None:
        """Schema 1 took a game out of the history while it was being corrected."""
        with self.writing() as sql:
            for (game_id,) in sql.execute(
                "SELECT id FROM games WHERE finished NOTNULL AND NOT over"
            ).fetchall():
                # A damaged game stays as it is.
                with suppress(Problem, LookupError, ValueError):
                    Log(sql, self._positions, game_id).summarise()
