"""Export and import. One game is a record; several are a ZIP file of records."""

import zlib
from collections.abc import Iterable, Iterator
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from assets.errors import Problem
from assets.files import MEGABYTE, within
from assets.printable import quoted
from assets.words import Phrase, _, labelled, n_
from companion.games.shelf import find_game
from companion.storage.database import DatabaseProblem
from companion.storage.record import (
    LARGEST_FILE,
    Record,
    dump_record,
    parse_record,
    parse_setup,
    play_through,
)
from companion.storage.store import Store

LARGEST_ARCHIVE = 50 * MEGABYTE
LARGEST_UNPACKED = 500 * MEGABYTE
MOST_GAMES = 20_000
ZIP_ENTRY = b"PK\x01\x02"


class Imported(NamedTuple):
    added: int
    # Games that came in under a new id, because theirs was taken by a game with other moves.
    copies: int
    known: int

    def summary(self) -> list[Phrase]:
        said = [n_("{n} game was added.", "{n} games were added.", self.added + self.copies)]
        if self.copies:
            said.append(
                n_(
                    "{n} came in as a copy, because its moves differ from those kept here.",
                    "{n} came in as copies, because their moves differ from those kept here.",
                    self.copies,
                )
            )
        if self.known:
            said.append(n_("{n} was here already.", "{n} were here already.", self.known))
        return said


def kept_games(store: Store) -> list[str]:
    """The id of every game, finished or not, oldest first. Deleted ones and examples are left out."""
    with store.database.transaction() as sql:
        query = "SELECT id FROM games WHERE deleted ISNULL AND NOT example ORDER BY started"
        return [game_id for (game_id,) in sql.execute(query)]


def file_name(record: Record) -> str:
    return f"{record.game}-{record.finished or record.started:%Y-%m-%d}-{record.id}.json"


def export_games(store: Store, game_ids: Iterable[str]) -> tuple[bytes, list[Phrase]]:
    """A ZIP file, and a warning for each game that is too damaged to be in it."""
    out, warnings = BytesIO(), []
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for game_id in game_ids:
            try:
                record = store.record(game_id)
            except DatabaseProblem:
                raise
            except (Problem, ValueError, TypeError) as error:
                cause = error.phrase if isinstance(error, Problem) else str(error)
                warnings.append(
                    _("Game {id} can't be read, and is left out: {cause}", id=game_id, cause=cause)
                )
            else:
                archive.writestr(file_name(record), dump_record(record))
    return out.getvalue(), warnings


def import_games(store: Store, files: Iterable[tuple[str, bytes]]) -> Imported:
    """Take in every game of the named files or, if one is refused, none."""
    outcomes = []
    with store.writing():
        for name, data in files:
            try:
                for inner, content in _records(data):
                    outcomes.append(_take_named(store, inner, content))
            except DatabaseProblem:
                raise
            except Problem as problem:
                raise Problem(
                    _("{file}: {cause} Nothing was imported.", file=name, cause=problem.phrase)
                ) from problem
    return Imported(*(outcomes.count(outcome) for outcome in Imported._fields))


def _records(data: bytes) -> Iterator[tuple[str, bytes]]:
    if not data.startswith(b"PK"):
        yield "", data
        return
    # Counted before the archive is opened, which takes time and memory for each entry.
    if within(data, LARGEST_ARCHIVE).count(ZIP_ENTRY) > MOST_GAMES:
        raise Problem(_("The archive holds more than {n} files.", n=MOST_GAMES))
    try:
        with ZipFile(BytesIO(data)) as archive:
            # macOS adds a hidden twin of each file to the archives that it makes.
            entries = [
                entry
                for entry in archive.infolist()
                if entry.filename.lower().endswith(".json") and not entry.filename.startswith("__MACOSX")
            ]
            if archive.infolist() and not entries:
                raise Problem(_("The archive holds no game records."))
            if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
                raise Problem(
                    _("The archive unpacks to more than {size} MB.", size=LARGEST_UNPACKED // MEGABYTE)
                )
            for entry in entries:
                # Other methods unpack all at once, however little is asked for.
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(entry) as file:
                    yield entry.filename, file.read(LARGEST_FILE + 1)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise Problem(_("The archive is damaged, has a password, or is packed in an unusual way.")) from error


def _take_named(store: Store, inner: str, data: bytes) -> str:
    try:
        return _take(store, parse_record(data))
    except Problem as problem:
        if not inner or isinstance(problem, DatabaseProblem):
            raise
        raise Problem(labelled(quoted(inner, 100), problem.phrase)) from problem


def _take(store: Store, record: Record) -> str:
    """Which count of `Imported` the record falls under."""
    game_id, outcome = record.id, "added"
    if game_id is None or not _is_free_or_same(store, game_id, record):
        # An id made from the content, so that importing it again finds it.
        game_id = sha256(msgspec.json.encode([record.id, record.started]) + _play(record)).hexdigest()[:16]
        outcome = "copies" if record.id else "added"
    with store.writing() as sql:
        row = sql.execute("SELECT deleted FROM games WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        store.add(record, game_id=game_id)
    elif row[0]:
        store.set_deleted(game_id, False)
    else:
        return "known"
    return outcome


def _is_free_or_same(store: Store, game_id: str, record: Record) -> bool:
    if store.revision(game_id) is None:
        return True
    play = _play(record)
    try:
        return _play(store.record(game_id)) == play
    except DatabaseProblem:
        raise
    except (Problem, ValueError, TypeError):
        return False


def _play(record: Record) -> bytes:
    """What was played, spelled in one way however the file was laid out."""
    game = find_game(record.game)
    moves = [move for move, _position in play_through(record, lenient=True)]
    return msgspec.json.encode([game.id, game.pinned(parse_setup(game, record.setup)), moves])
