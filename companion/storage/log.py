"""One stored game: its moves, and the head that undo, redo and going back move among them."""

import sqlite3
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import msgspec

from assets.errors import Problem
from assets.words import Phrase, _
from companion.games.closing import ClosingPosition
from companion.games.game import Move
from companion.games.registry import find_game
from companion.storage.dates import local
from companion.storage.keys import remember_result
from companion.storage.pictures import loaded
from companion.storage.record import MOST_MOVES, parse_move, parse_setup
from companion.storage.summary import ending
from scoring.standings import Standing

START = 0
# Enough for the last few moves of every table in a café. Any other position is replayed.
KEPT_POSITIONS = 256
KEPT_FROM_A_REPLAY = 4

# The latest positions, by game and move id.
Positions = OrderedDict[tuple[str, int], ClosingPosition]


class Node(NamedTuple):
    """A stored move. `depth` is how many moves have been made once it has."""

    id: int
    parent: int
    depth: int
    move: bytes


class Details(NamedTuple):
    # None until the game has ended, and if its date isn't known.
    ended: datetime | None
    place: str
    note: str
    # While a finished game's scores are being corrected: the move to go back to, to cancel that.
    corrected_from: int | None


_OPENING = Node(START, START, 0, b"")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def checksum(moves: Sequence[Move | msgspec.Raw]) -> int:
    return crc32(msgspec.json.encode(moves))


class NoSuchGame(Problem):
    def __init__(self) -> None:
        super().__init__(_("There is no such game on this computer."))


class Log:
    """Valid within the transaction that opened it. Stored moves are applied, never judged again."""

    def __init__(self, sql: sqlite3.Connection, positions: Positions, game_id: str) -> None:
        self._sql, self._positions, self.id = sql, positions, game_id
        row = sql.execute(
            """SELECT kind, CAST(setup AS BLOB), secret, revision, head, tip, example
               FROM games JOIN log ON game = id WHERE id = ? ORDER BY revision DESC LIMIT 1""",
            (game_id,),
        ).fetchone()
        if row is None:
            raise NoSuchGame
        self.game = find_game(row[0])
        self.setup = parse_setup(self.game, loaded(sql, row[1]))
        # Positions hold the players' names, which another process may have changed.
        self._version = f"{game_id}/{hash(row[1])}"
        self.secret: str = row[2]
        self.revision: int = row[3]
        self.is_example = bool(row[6])
        self.head, self.tip = self.node(row[4]), self.node(row[5])

    def node(self, node_id: int) -> Node:
        if node_id == START:
            return _OPENING
        row = self._sql.execute(
            "SELECT id, parent, depth, move FROM moves WHERE id = ? AND game = ?", (node_id, self.id)
        ).fetchone()
        if row is None:
            raise Problem(_("This game has no such move."))
        return Node(*row)

    def line(self, end: Node, after: int = 0) -> list[Node]:
        """The moves that lead to `end`, less the first `after`."""
        rows = self._sql.execute(
            """WITH RECURSIVE line AS (
                   SELECT id, parent, depth, move FROM moves WHERE id = :end AND depth > :after
                   UNION ALL
                   SELECT m.id, m.parent, m.depth, m.move FROM moves m JOIN line ON m.id = line.parent
                   WHERE m.depth > :after AND m.depth < line.depth
               ) SELECT * FROM line ORDER BY depth""",
            {"end": end.id, "after": after},
        )
        return [Node(*row) for row in rows]

    def other_tips(self, most: int) -> list[Node]:
        """The ends of the lines that were left behind, latest first, less single replaced moves."""
        rows = self._sql.execute(
            """SELECT id, parent, depth, move FROM moves m WHERE game = ?1 AND id != ?2
               AND id IN (SELECT tip FROM log WHERE game = ?1)
               AND NOT EXISTS (SELECT 1 FROM moves WHERE game = ?1 AND parent = m.id)
               AND NOT EXISTS (SELECT 1 FROM moves WHERE game = ?1 AND parent = m.parent AND id > m.id)
               ORDER BY id DESC LIMIT ?3""",
            (self.id, self.tip.id, most),
        )
        return [Node(*row) for row in rows]

    def next_node(self) -> Node | None:
        """What Redo would make."""
        return next(iter(self.line(self.tip, after=self.head.depth)), None)

    def move(self, node: Node) -> Move:
        return parse_move(self.game, node.move)

    def describe(self, node: Node) -> Phrase:
        return self.game.describe(self.position(self.node(node.parent)), self.move(node))

    def walk(self, end: Node | None = None) -> Iterator[tuple[Node, ClosingPosition]]:
        """The opening position, then the one after each move up to `end` or the head."""
        position = self.game.start(self.setup)
        yield _OPENING, position
        for node in self.line(end or self.head):
            position = self.game.apply(position, self.move(node))
            yield node, position

    def position(self, node: Node | None = None) -> ClosingPosition:
        node = node or self.head
        if (self._version, node.id) not in self._positions:
            for passed, position in self.walk(node):
                if passed.depth > node.depth - KEPT_FROM_A_REPLAY:
                    self._keep(passed, position)
        self._positions.move_to_end((self._version, node.id))
        return self._positions[self._version, node.id]

    def stored_standings(self) -> list[Standing] | None:
        """A finished game's result, as it was worked out on the day."""
        (stored,) = self._sql.execute("SELECT standings FROM games WHERE id = ?", (self.id,)).fetchone()
        return msgspec.json.decode(stored, type=list[Standing]) if stored else None

    def details(self) -> Details:
        query = (
            "SELECT iif(over AND NOT undated, finished, NULL), place, note, result FROM games WHERE id = ?"
        )
        ended, place, note, result = self._sql.execute(query, (self.id,)).fetchone()
        return Details(ended and local(ended), place, note, None if result == self.head.id else result)

    def steps_of_others(self, device: str, since: int) -> list[tuple[Node, Node]]:
        """Each time that another device has moved the head since a revision: from where, and to where."""
        query = "SELECT head, device FROM log WHERE game = ? AND revision >= ? ORDER BY revision"
        entries = self._sql.execute(query, (self.id, since)).fetchall()
        # An edit of a name or a note leaves the head where it was.
        return [
            (self.node(before), self.node(head))
            for (before, _device), (head, mover) in pairwise(entries)
            if mover != device and head != before
        ]

    def append(self, moves: Sequence[Move], device: str, after: Node | None = None) -> None:
        """Store moves that have been judged. Whatever came after `after` stays, as another line."""
        end = self.branch(moves, after or self.head)
        self.go(end, device, tip=end)

    def branch(self, moves: Sequence[Move], node: Node) -> Node:
        """Store moves after `node`, and return the last. The game doesn't go there."""
        if node.depth + len(moves) > MOST_MOVES:
            raise Problem(_("The record has more than {n} moves.", n=MOST_MOVES))
        position = self.position(node)
        for left, move in zip(range(len(moves), 0, -1), moves, strict=True):
            position = self.game.apply(position, move)
            row = (node.id, node.depth + 1, msgspec.json.encode(move))
            cursor = self._sql.execute("INSERT INTO moves VALUES (NULL, ?, ?, ?, ?)", (self.id, *row))
            node = Node(cursor.lastrowid or START, *row)
            if left <= KEPT_FROM_A_REPLAY:
                self._keep(node, position)
        return node

    def go(self, head: Node, device: str, tip: Node | None = None) -> None:
        self.revision, self.head, self.tip = self.revision + 1, head, tip or self.tip
        self._sql.execute(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?)", (self.id, self.revision, head.id, self.tip.id, device)
        )
        self._sql.execute("UPDATE games SET updated = ? WHERE id = ?", (now(), self.id))
        self.summarise()

    def pause(self) -> None:
        """An entry that moves nothing. The computer waits while it is the latest."""
        self.go(self.head, device="")

    def is_paused(self) -> bool:
        query = "SELECT head FROM log WHERE game = ? AND revision = ? AND revision > 0"
        return bool(self._sql.execute(query, (self.id, self.revision - 1)).fetchone() == (self.head.id,))

    def summarise(self) -> None:
        """Bring the game's row in line with its head."""
        position, end, proof = self.position(), None, None
        if position.sheet is not None or self.game.is_over(position):
            nodes, positions = zip(*self.walk(), strict=True)
            moves = [self.move(node) for node in nodes[1:]]
            end, proof = ending(self.game, zip([None, *moves], positions, strict=True)), checksum(moves)
        result = nodes[end.depth].id if end else None
        remember_result(self._sql, self.id, unless=result)
        self._sql.execute(
            "UPDATE games SET length = ?, checksum = ? WHERE id = ?", (self.head.depth, proof, self.id)
        )
        # A result that has only been looked at stays as it was counted, and a correction keeps its date.
        self._sql.execute(
            """UPDATE games SET result = ?3, over = ?3 NOTNULL, won = ?4, standings = ?5, purchases = ?6,
               totals = ?7, finished = coalesce(finished, iif(?3 NOTNULL, ?2, NULL))
               WHERE id = ?1 AND result IS NOT ?3""",
            (self.id, now(), result, *(end[1:] if end else (None,) * 4)),
        )

    def _keep(self, node: Node, position: ClosingPosition) -> None:
        self._positions[self._version, node.id] = position
        while len(self._positions) > KEPT_POSITIONS:
            self._positions.popitem(last=False)
