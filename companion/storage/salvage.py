"""A stored game as a record that is sure to import, even if some of it is damaged."""

from contextlib import suppress
from sqlite3 import OperationalError

import msgspec
from msgspec.structs import replace

from assets.errors import Problem
from assets.words import Phrase, _, detailed, n_
from companion.games.registry import find_game
from companion.storage.database import DatabaseProblem
from companion.storage.details import check_details
from companion.storage.lines import Lines
from companion.storage.log import checksum
from companion.storage.pictures import pictures_of, put_back
from companion.storage.record import Record, RefusedMove, parse_json, parse_setup, replay
from companion.storage.recorded import recorded
from companion.storage.store import Store


class Unsalvageable(Problem):
    """Not even the game's set-up can be read."""


def sound_record(store: Store, game_id: str) -> tuple[Record, Phrase | None]:
    """Return the record, whose set-up only names its pictures, and a warning if any of it is missing."""
    try:
        with store.database.transaction() as sql:
            record, is_whole = recorded(sql, game_id)
            (proof,) = sql.execute("SELECT checksum FROM games WHERE id = ?", (game_id,)).fetchone()
        return _mended(record, is_whole, proof)
    # SQLite raises its own error for text that is no longer UTF-8.
    except (Problem, ValueError, TypeError, LookupError, AttributeError, OperationalError) as error:
        is_ours = isinstance(error, Problem) and not isinstance(error, DatabaseProblem)
        cause = error.phrase if isinstance(error, Problem) and is_ours else _("It is damaged.")
        why = _("Game {id} can't be read, and is left out: {cause}", id=_called(store, game_id), cause=cause)
        raise Unsalvageable(why) from error


def with_pictures(store: Store, record: Record) -> Record:
    with store.database.transaction() as sql:
        return replace(record, setup=put_back(record.setup, pictures_of(sql, bytes(record.setup))))


def _mended(record: Record, is_whole: bool, proof: int | None) -> tuple[Record, Phrase | None]:
    game = find_game(record.game)
    game.start(setup := parse_setup(game, record.setup))
    names = game.players(setup)
    called = detailed(record.id, list(names))
    try:
        _check_readable(record, len(names))
    except (Problem, TypeError, AttributeError):
        record, is_whole = replace(record, place="", note="", edits=[], copy_of=None, keys=[]), False
        _check_readable(record, len(names))
    cut = None
    if checksum(record.moves) != proof:
        try:
            replay(record, lenient=True)
        except RefusedMove as refused:
            cut = n_(
                "Game {id} is damaged at move {index}. Only the {n} move before it is exported.",
                "Game {id} is damaged at move {index}. Only the {n} moves before it are exported.",
                refused.index,
                id=called,
                index=refused.index + 1,
            )
            record = replace(record, moves=record.moves[: refused.index], standings=None, undone=[], redo=0)
    if record.undone:
        lines = Lines(record)
        record, is_whole = lines.written(record), is_whole and lines.is_whole
    partly = _("Game {id} is damaged. What can't be read of it is left out.", id=called)
    return record, cut or (None if is_whole else partly)


def _check_readable(record: Record, players: int) -> None:
    """Raise `Problem` if an import would refuse anything in it but its moves."""
    check_details(record, players)
    parse_json(msgspec.json.encode(replace(record, moves=[], undone=[])), Record)


def _called(store: Store, game_id: str) -> object:
    with suppress(Problem, TypeError, OperationalError), store.database.transaction() as sql:
        (players,) = sql.execute("SELECT players FROM games WHERE id = ?", (game_id,)).fetchone()
        return detailed(game_id, parse_json(players, list[str]))
    return game_id
