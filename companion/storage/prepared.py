"""A record made ready to store. All replaying is done here, before the database is locked."""

import secrets
import sqlite3
import zlib
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import msgspec

from assets.errors import Problem
from companion.games.closing import Closing, ClosingPosition
from companion.games.registry import find_game
from companion.storage.dates import stamp
from companion.storage.details import check_details, keep_edits
from companion.storage.keys import add_keys
from companion.storage.log import START, checksum, now
from companion.storage.pictures import stored
from companion.storage.record import MOST_MOVES, Record, parse_move, parse_setup, play_through
from companion.storage.summary import Ending, ending


class Prepared(NamedTuple):
    """Its moves are numbered from 1, the undone ones last, and 0 is the opening."""

    # With its set-up pinned, and without its moves.
    record: Record
    players: Sequence[str]
    length: int
    # The moves as a JSON array, compressed, since an import holds thousands of games at once.
    packed: bytes
    # Each with the number of the move before it, and its depth.
    undone: Sequence[tuple[int, int, bytes]]
    # The last move that Redo can reach.
    tip: int
    checksum: int
    end: Ending | None

    def moves(self) -> list[tuple[int, int, bytes]]:
        """Return every move, in the form of `undone`."""
        line = msgspec.json.decode(zlib.decompress(self.packed), type=list[msgspec.Raw])
        return [*((after, after + 1, bytes(move)) for after, move in enumerate(line)), *self.undone]


def prepare(record: Record) -> Prepared:
    """Replay a record. Its moves must be possible, but aren't judged again."""
    game, steps = find_game(record.game), list(play_through(record, lenient=True))
    setup, moves = parse_setup(game, record.setup), [move for move, _position in steps if move]
    check_details(record, len(game.players(setup)))
    end = ending(game, steps)
    if end and end.standings and record.standings:
        end = end._replace(standings=msgspec.json.encode(record.standings))
    pinned = msgspec.Raw(msgspec.json.encode(game.pinned(setup)))
    return Prepared(
        msgspec.structs.replace(record, setup=pinned, moves=[], undone=[]),
        game.players(setup),
        len(moves),
        zlib.compress(msgspec.json.encode(moves), 1),
        *_undone(game, record, [position for _move, position in steps]),
        checksum(moves),
        end,
    )


def _undone(
    game: Closing, record: Record, line: Sequence[ClosingPosition]
) -> tuple[list[tuple[int, int, bytes]], int]:
    """Return the undone moves and the tip. An impossible one is left out, so as not to cost the game."""
    # By the record's number: the number here, the depth and the position.
    reached = {number: (number, number, position) for number, position in enumerate(line)}
    undone, ahead = [], {len(record.moves)}
    for number, one in enumerate(record.undone, len(line)):
        try:
            (after, depth, position), move = reached[one.after], parse_move(game, one.move)
        except (KeyError, Problem):
            continue
        if depth < MOST_MOVES and not game.check(position, move, lenient=True):
            reached[number] = len(reached), depth + 1, game.apply(position, move)
            undone.append((after, depth + 1, msgspec.json.encode(move)))
            if one.after in ahead:
                ahead.add(number)
    return undone, reached[record.redo][0] if record.redo in ahead else len(record.moves)


def insert(
    sql: sqlite3.Connection,
    game_id: str,
    game: Prepared,
    *,
    example: bool,
    arriving: str | None = None,
    secret: str | None = None,
) -> None:
    """Store a game, in place of any that has its id. A finished one with no date stays without."""
    record, started = game.record, game.record.started or game.record.finished
    # Taken first, so that no move gets the id of one whose position a table still remembers.
    (highest,) = sql.execute("SELECT coalesce(max(id), 0) FROM moves").fetchone()
    erase(sql, game_id)
    sql.execute(
        """INSERT INTO games (id, kind, setup, players, secret, example, arriving, started, updated,
                              undated, deleted, restored, place, note, copy_of)
           VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?8, ?9, ?10, ?11, ?12, ?13, ?14)""",
        (
            *(game_id, record.game, stored(sql, record.setup), msgspec.json.encode(list(game.players))),
            *(secret or secrets.token_hex(16), example, arriving, stamped(started) or now()),
            *(bool(game.end) and not started, stamped(record.deleted), stamped(record.restored)),
            *(record.place, record.note, record.copy_of),
        ),
    )
    keep_edits(sql, game_id, record.edits)
    add_keys(sql, game_id, record.keys)
    # In one statement: with one for each move, a busy thread could hold up every row.
    sql.execute(
        """INSERT INTO moves SELECT ?1 + key + 1, ?2, iif(key, ?1 + key, 0), key + 1, CAST(value AS BLOB)
           FROM json_each(?3)""",
        (highest, game_id, zlib.decompress(game.packed).decode()),
    )
    nodes = [START, *range(highest + 1, highest + game.length + len(game.undone) + 1)]
    for node, (after, depth, move) in zip(nodes[game.length + 1 :], game.undone, strict=True):
        sql.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", (node, game_id, nodes[after], depth, move))
    sql.execute("INSERT INTO log VALUES (?, 0, ?, ?, '')", (game_id, START, START))
    go_to_head(sql, game_id, game, nodes)


def go_to_head(sql: sqlite3.Connection, game_id: str, game: Prepared, nodes: Sequence[int]) -> None:
    """Take a game whose moves are stored to where the record stands. `nodes` has their ids, by number."""
    undone = set(range(game.length + 1, len(nodes))) - {after for after, _depth, _move in game.undone}
    logged = {tip for (tip,) in sql.execute("SELECT tip FROM log WHERE game = ?", (game_id,))}
    # A line that was left behind is found by the entry of the log that once led to its end.
    left = [(end, end) for end in sorted(undone - {game.tip}) if nodes[end] not in logged]
    sql.executemany(
        "INSERT INTO log SELECT ?1, max(revision) + 1, ?2, ?3, '' FROM log WHERE game = ?1",
        [(game_id, nodes[head], nodes[tip]) for head, tip in (*left, (game.length, game.tip))],
    )
    date = stamped(game.record.finished or game.record.started) or now()
    result = (nodes[game.end.depth], *game.end[1:]) if game.end else (None,) * len(Ending._fields)
    sql.execute(
        """UPDATE games SET updated = ?3, length = ?4, checksum = ?5, result = ?6, over = ?6 NOTNULL,
           won = ?7, standings = ?8, purchases = ?9, totals = ?10,
           finished = coalesce(finished, iif(?6 NOTNULL, ?2, NULL)) WHERE id = ?1""",
        (game_id, date, stamped(game.record.updated) or date, game.length, game.checksum, *result),
    )


def erase(sql: sqlite3.Connection, game_id: str) -> None:
    """Remove every row of a game. This is only for one that is hidden, such as a failed import's."""
    for table in ("keys", "edits", "log", "moves"):
        sql.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))
    sql.execute("DELETE FROM games WHERE id = ?", (game_id,))


def stamped(moment: datetime | None) -> str | None:
    return stamp(moment) if moment else None
