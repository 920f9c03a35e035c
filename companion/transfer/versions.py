"""Telling whether a record is a state of a game that is here, without replaying either."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import msgspec

from assets.errors import Problem
from companion.games.closing import Closing
from companion.games.game import Move
from companion.games.registry import find_game
from companion.storage.database import DatabaseProblem
from companion.storage.details import edits_of, with_name
from companion.storage.log import START
from companion.storage.prepared import Prepared
from companion.storage.record import Edit, Record, parse_move, parse_setup, replay
from companion.storage.store import Store


class Played:
    """A record's set-up and moves, parsed only if they have to be compared."""

    def __init__(self, record: Record) -> None:
        self.record, self.game = record, find_game(record.game)
        self.setup = parse_setup(self.game, record.setup)
        self.game.start(self.setup)

    @cached_property
    def moves(self) -> list[Move]:
        try:
            return [parse_move(self.game, raw) for raw in self.record.moves]
        except Problem:
            # That names the move.
            replay(self.record, lenient=True)
            raise

    def spelled(self) -> bytes:
        """In one way, however the file was laid out."""
        return msgspec.json.encode([self.game.id, self.game.pinned(self.setup), self.moves])


class Version(NamedTuple):
    """A game that is here, or is about to be."""

    game: Closing
    setup: msgspec.Struct
    edits: Sequence[Edit]
    # Every move that was ever made in it, with its id, by its parent's id.
    children: dict[int, list[tuple[int, bytes]]]
    head: int
    revision: int

    @property
    def names(self) -> list[set[str]]:
        return _names(self.game, self.setup, self.edits)

    def path(self, played: Played) -> list[int] | None:
        """The opening and the record's moves, as far as this game has them. None if it began otherwise."""
        if played.game is not self.game or _nameless(self.game, played.setup) != _nameless(
            self.game, self.setup
        ):
            return None
        theirs = _names(self.game, played.setup, played.record.edits)
        if not all(ours & other for ours, other in zip(self.names, theirs, strict=True)):
            return None
        # A move that was undone and made again is in the tree twice, so there may be several paths.
        levels = [{START: START}]
        for move in played.moves:
            spelled = msgspec.json.encode(move)
            level = {
                node: parent
                for parent in levels[-1]
                for node, stored in self.children.get(parent, ())
                if stored == spelled or self._is(stored, move)
            }
            if not level:
                break
            levels.append(level)
        if len(levels) <= len(played.moves):
            # The record goes further than any of them: only the one through the head can be continued.
            levels = levels[
                : 1 + next((n for n, ends in enumerate(levels) if self.head in ends), len(levels))
            ]
        path = [self.head if self.head in levels[-1] else max(levels[-1])]
        for level in reversed(levels[1:]):
            path.append(level[path[-1]])
        return path[::-1]

    def _is(self, stored: bytes, move: Move) -> bool:
        """An earlier release may have spelled the move in another way."""
        try:
            return parse_move(self.game, stored) == move
        except Problem:
            return False


def stored_version(store: Store, game_id: str) -> Version | None:
    """None if the game is too damaged to compare."""
    try:
        with store.database.transaction() as sql, store.open(game_id) as log:
            query = "SELECT id, parent, CAST(move AS BLOB) FROM moves WHERE game = ?"
            rows, edits = sql.execute(query, (game_id,)).fetchall(), edits_of(sql, game_id)
    except DatabaseProblem:
        raise
    except (Problem, TypeError):
        return None
    children: dict[int, list[tuple[int, bytes]]] = {}
    for node, parent, move in rows:
        children.setdefault(parent, []).append((node, move))
    return Version(log.game, log.setup, edits, children, log.head.id, log.revision)


def planned_version(planned: Prepared) -> Version:
    game = find_game(planned.record.game)
    children = {depth: [(depth + 1, bytes(move))] for depth, move in enumerate(planned.moves())}
    return Version(
        game, parse_setup(game, planned.record.setup), planned.record.edits, children, planned.length, 0
    )


def _nameless(game: Closing, setup: msgspec.Struct) -> object:
    spelled = msgspec.json.encode(game.pinned(setup))
    for seat in range(len(game.players(setup))):
        spelled = with_name(spelled, seat, "")
    return msgspec.json.decode(spelled)


def _names(game: Closing, setup: msgspec.Struct, edits: Sequence[Edit]) -> list[set[str]]:
    """Every name that each seat has had."""
    return [
        {name, *(edit.old for edit in edits if (edit.field, edit.seat) == ("name", seat))}
        for seat, name in enumerate(game.players(setup))
    ]
