"""Export and import. One game is a record; several are a ZIP file of records."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec.structs import replace

from assets.errors import Problem
from assets.files import MEGABYTE, within
from assets.printable import quoted
from assets.words import Phrase, _, labelled, n_
from companion.storage.arrival import write
from companion.storage.database import DatabaseProblem
from companion.storage.intake import Intake
from companion.storage.pictures import FOLDER, check_none_missing, put_back, taken_out
from companion.storage.record import LARGEST_FILE, Record, dump_record, parse_record
from companion.storage.salvage import sound_record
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


class Report(NamedTuple):
    counts: Counter[str]
    # Plays of games that Bedside doesn't know.
    others: int
    warnings: list[Phrase]

    @property
    def imported(self) -> Imported:
        known = sum(self.counts[key] for key in ("known", "continued", "edited", "alike", "deleted"))
        return Imported(self.counts["added"], self.counts["copies"], known)

    def summary(self) -> list[Phrase]:
        said = self.imported.summary()
        if n := self.counts["continued"] + self.counts["edited"]:
            said.append(
                n_("{n} of those was brought up to date.", "{n} of those were brought up to date.", n)
            )
        if n := self.counts["alike"]:
            said.append(
                n_(
                    "{n} of those was recognised by its day, players and scores.",
                    "{n} of those were recognised by their day, players and scores.",
                    n,
                )
            )
        if n := self.counts["deleted"]:
            said.append(n_("{n} of those stays under Deleted.", "{n} of those stay under Deleted.", n))
        if n := self.others:
            said.append(
                n_("{n} play of another game was left out.", "{n} plays of other games were left out.", n)
            )
        return said


def kept_games(store: Store) -> list[str]:
    """The id of every game, finished or not, oldest first. Deleted ones and examples are left out."""
    with store.database.transaction() as sql:
        query = "SELECT id FROM games WHERE deleted ISNULL AND NOT example ORDER BY started"
        return [game_id for (game_id,) in sql.execute(query)]


def file_name(record: Record) -> str:
    return f"{record.game}-{record.finished or record.started:%Y-%m-%d}-{record.id}.json"


def export_games(store: Store, game_ids: Iterable[str]) -> tuple[bytes, list[Phrase]]:
    """A ZIP file, and a warning for each game that is too damaged to be in it whole."""
    out, warnings, pictures = BytesIO(), [], dict[str, bytes]()
    # A ZIP file has no dates before 1980, and a computer's clock may.
    today = max(datetime.now(), datetime(1980, 1, 1)).timetuple()[:6]
    with ZipFile(out, "w") as archive:
        for game_id in game_ids:
            try:
                record, warning = sound_record(store, game_id)
            except DatabaseProblem:
                raise
            except (Problem, ValueError, TypeError) as error:
                cause = error.phrase if isinstance(error, Problem) else str(error)
                warning = _("Game {id} can't be read, and is left out: {cause}", id=game_id, cause=cause)
            else:
                setup, shown = taken_out(record.setup)
                pictures |= shown
                content = dump_record(replace(record, setup=setup))
                archive.writestr(ZipInfo(file_name(record), today), content, ZIP_DEFLATED)
            if warning:
                warnings.append(warning)
        for name, picture in pictures.items():
            archive.writestr(ZipInfo(FOLDER + name, today), picture)
    return out.getvalue(), warnings


def import_games(store: Store, files: Iterable[tuple[str, bytes]]) -> Imported:
    """Take in every game of the named files or, if one is refused, none. `import_files` tells more."""
    return import_files(store, files).imported


def import_files(
    store: Store,
    files: Iterable[tuple[str, bytes]],
    *,
    encoding: str | None = None,
    progress: Callable[[Phrase, int, int], object] = lambda _step, _done, _all: None,
) -> Report:
    """Everything is checked before anything is written, so tables play on meanwhile."""
    intake, warnings, others = Intake(store), list[Phrase](), 0
    for name, data in files:
        try:
            step = _("Checking {file}", file=name)
            for done, total in _check(intake, data):
                progress(step, done, total)
        except DatabaseProblem:
            raise
        except Problem as problem:
            raise Problem(
                _("{file}: {cause} Nothing was imported.", file=name, cause=problem.phrase)
            ) from problem
    write(store, intake.changes, partial(progress, _("Saving the games")))
    return Report(intake.counts, others, warnings)


def _check(intake: Intake, data: bytes) -> Iterator[tuple[int, int]]:
    if not data.startswith(b"PK"):
        intake.take(_whole(parse_record(data), {}))
        return
    found = _unpacked(data, ".jpg") if FOLDER.encode() in data else ()
    pictures, size = {name.rpartition("/")[2]: content for _total, name, content in found}, 0
    for done, (total, inner, content) in enumerate(_unpacked(data), 1):
        with _in_entry(inner):
            record = _whole(parse_record(content), pictures)
            # Each game has its own copy of a picture.
            _check_unpacked(size := size + len(record.setup))
            intake.take(record)
        yield done, total


def _whole(record: Record, pictures: Mapping[str, bytes]) -> Record:
    setup = put_back(record.setup, pictures)
    check_none_missing(setup)
    return replace(record, setup=setup)


def _check_unpacked(size: int) -> None:
    if size > LARGEST_UNPACKED:
        raise Problem(_("The archive unpacks to more than {size} MB.", size=LARGEST_UNPACKED // MEGABYTE))


@contextmanager
def _in_entry(name: str) -> Iterator[None]:
    try:
        yield
    except DatabaseProblem:
        raise
    except Problem as problem:
        raise Problem(labelled(quoted(name, 100), problem.phrase)) from problem


def _unpacked(data: bytes, suffix: str = ".json") -> Iterator[tuple[int, str, bytes]]:
    """How many such files there are, with each one's name and content."""
    # Counted before the archive is opened, which takes time and memory for each entry.
    if within(data, LARGEST_ARCHIVE).count(ZIP_ENTRY) > MOST_GAMES:
        raise Problem(_("The archive holds more than {n} files.", n=MOST_GAMES))
    try:
        with ZipFile(BytesIO(data)) as archive:
            # macOS adds a hidden twin of each file to the archives that it makes.
            entries = [
                entry
                for entry in archive.infolist()
                if entry.filename.lower().endswith(suffix) and not entry.filename.startswith("__MACOSX")
            ]
            if archive.infolist() and not entries and suffix == ".json":
                raise Problem(_("The archive holds no game records."))
            _check_unpacked(sum(entry.file_size for entry in entries))
            for entry in entries:
                # Other methods unpack all at once, however little is asked for.
                if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(entry) as file:
                    yield len(entries), entry.filename, file.read(LARGEST_FILE + 1)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise Problem(_("The archive is damaged, has a password, or is packed in an unusual way.")) from error
