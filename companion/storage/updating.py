"""Bringing a stored game to the state of a record. It keeps its id, and no move is erased."""

import sqlite3

import msgspec

from companion.games.registry import find_game
from companion.storage.details import announce, keep_edits, name_standings
from companion.storage.keys import add_keys
from companion.storage.log import START
from companion.storage.pictures import stored
from companion.storage.prepared import Prepared, go_to_head, stamped
from companion.storage.record import Record, parse_setup


def set_moves(sql: sqlite3.Connection, game_id: str, game: Prepared, *, afresh: bool) -> None:
    """Add the moves that the game lacks, and go to the record's last.

    `afresh` leaves no way to the moves that it had, for a game that changes its set-up or was damaged.
    """
    query = "SELECT parent, CAST(move AS BLOB), id FROM moves WHERE game = ? ORDER BY id"
    known = {} if afresh else {(parent, move): node for parent, move, node in sql.execute(query, (game_id,))}
    nodes = [START]
    for after, depth, move in game.moves():
        if (nodes[after], move) not in known:
            row = game_id, nodes[after], depth, move
            cursor = sql.execute("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?)", row)
            known[nodes[after], move] = cursor.lastrowid or START
        nodes.append(known[nodes[after], move])
    if afresh:
        query = "SELECT coalesce(max(revision), 0) FROM log WHERE game = ?"
        (revision,) = sql.execute(query, (game_id,)).fetchone()
        sql.execute("DELETE FROM log WHERE game = ?", (game_id,))
        sql.execute("INSERT INTO log VALUES (?, ?, ?, ?, '')", (game_id, revision + 1, START, START))
    go_to_head(sql, game_id, game, nodes)


def set_details(sql: sqlite3.Connection, game_id: str, record: Record) -> None:
    """Store all that a record has but its moves."""
    game, started = find_game(record.game), record.started or record.finished
    setup = parse_setup(game, record.setup)
    sql.execute(
        """UPDATE games SET kind = ?2, setup = ?3, players = ?4, started = coalesce(?5, started),
           undated = over AND ?5 ISNULL, finished = coalesce(?6, finished), deleted = ?7, restored = ?8,
           place = ?9, note = ?10, copy_of = ?11 WHERE id = ?1""",
        (
            *(game_id, record.game, stored(sql, msgspec.json.encode(game.pinned(setup)))),
            msgspec.json.encode(list(game.players(setup))),
            *map(stamped, (started, record.finished, record.deleted, record.restored)),
            *(record.place, record.note, record.copy_of),
        ),
    )
    name_standings(sql, game_id)
    sql.execute("DELETE FROM edits WHERE game = ?", (game_id,))
    keep_edits(sql, game_id, record.edits)
    set_keys(sql, game_id, record.keys)
    announce(sql, game_id)


def set_keys(sql: sqlite3.Connection, game_id: str, keys: list[str]) -> None:
    sql.execute("DELETE FROM keys WHERE game = ?", (game_id,))
    add_keys(sql, game_id, keys)
