"""A record made ready to store. All replaying is done here, before the database is locked."""

import secrets
import sqlite3
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from companion.games.registry import find_game
from companion.storage.dates import stamp
from companion.storage.details import check_details, keep_edits
from companion.storage.log import START, checksum, now
from companion.storage.pictures import stored
from companion.storage.record import Record, parse_setup, play_through
from companion.storage.summary import Ending, ending


class Prepared(NamedTuple):
    # With its set-up pinned, and without its moves.
    record: Record
    players: Sequence[str]
    length: int
    # The moves as a JSON array, compressed, since an import holds thousands of games at once.
    packed: bytes
    checksum: int
    end: Ending | None

    def moves(self) -> list[msgspec.Raw]:
        return msgspec.json.decode(zlib.decompress(self.packed), type=list[msgspec.Raw])


def prepare(record: Record) -> Prepared:
    """Its moves must be possible, but aren't judged again."""
    game, steps = find_game(record.game), list(play_through(record, lenient=True))
    setup, moves = parse_setup(game, record.setup), [move for move, _position in steps if move]
    check_details(record, len(game.players(setup)))
    end = ending(game, steps)
    if end and end.standings and record.standings:
        end = end._replace(standings=msgspec.json.encode(record.standings))
    pinned = msgspec.Raw(msgspec.json.encode(game.pinned(setup)))
    return Prepared(
        msgspec.structs.replace(record, setup=pinned, moves=[]),
        game.players(setup),
        len(moves),
        zlib.compress(msgspec.json.encode(moves), 1),
        checksum(moves),
        end,
    )


def insert(
    sql: sqlite3.Connection, game_id: str, game: Prepared, *, example: bool, arriving: str | None = None
) -> None:
    record = game.record
    started = record.started or record.finished
    sql.execute(
        """INSERT INTO games (id, kind, setup, players, secret, example, arriving, started, updated,
                              place, note, copy_of, undated)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9, ?10, ?11, ?12)""",
        (
            *(game_id, record.game, stored(sql, record.setup), msgspec.json.encode(list(game.players))),
            *(secrets.token_hex(16), example, arriving, stamp(started) if started else now()),
            *(record.place, record.note, record.copy_of, bool(game.end) and not started),
        ),
    )
    sql.execute("INSERT INTO log VALUES (?, 0, ?, ?, '')", (game_id, START, START))
    keep_edits(sql, game_id, record.edits)
    extend(sql, game_id, game, [START])


def extend(sql: sqlite3.Connection, game_id: str, game: Prepared, path: Sequence[int]) -> None:
    """Take a stored game on to the record's last move. `path` is the opening and the moves that it has."""
    (highest,) = sql.execute("SELECT coalesce(max(id), 0) FROM moves").fetchone()
    # In one statement: with one for each move, a busy thread could hold up every row.
    sql.execute(
        """INSERT INTO moves SELECT :offset + key + 1, :game, iif(key = :known, :last, :offset + key),
           key + 1, CAST(value AS BLOB) FROM json_each(:moves) WHERE key >= :known""",
        {
            "game": game_id,
            "moves": zlib.decompress(game.packed).decode(),
            "known": len(path) - 1,
            "last": path[-1],
            "offset": highest - len(path) + 1,
        },
    )
    nodes = [*path, *range(highest + 1, highest + game.length - len(path) + 2)]
    sql.execute(
        "INSERT INTO log SELECT ?1, max(revision) + 1, ?2, ?2, '' FROM log WHERE game = ?1",
        (game_id, nodes[-1]),
    )
    date = game.record.finished or game.record.started
    updated = game.record.updated or date
    result = (nodes[game.end.depth], *game.end[1:]) if game.end else (None,) * len(Ending._fields)
    sql.execute(
        """UPDATE games SET updated = ?10, length = ?3, checksum = ?4, result = ?5, over = ?5 NOTNULL,
           won = ?6, standings = ?7, purchases = ?8, totals = ?9,
           finished = coalesce(finished, iif(?5 NOTNULL, ?2, NULL)) WHERE id = ?1""",
        (
            game_id,
            stamp(date) if date else now(),
            game.length,
            game.checksum,
            *result,
            stamp(updated) if updated else now(),
        ),
    )
