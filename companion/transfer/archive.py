"""Export and import. One game is a record; several are a ZIP file of records."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec.structs import replace

from assets.errors import Problem
from assets.files import MEGABYTE, within
from assets.printable import quoted
from assets.text import read_text
from assets.words import Phrase, _, labelled
from companion.storage.database import FILE_NAME, DatabaseProblem
from companion.storage.pictures import FOLDER, check_none_missing, put_back, taken_out
from companion.storage.record import LARGEST_FILE, Record, dump_record, parse_record
from companion.storage.salvage import sound_record
from companion.storage.store import Store
from companion.transfer.plan import Intake
from companion.transfer.report import Imported as Imported
from companion.transfer.report import Report
from companion.transfer.writing import write

if TYPE_CHECKING:
    from scoring.sheets.play import SheetPlay

LARGEST_ARCHIVE = 50 * MEGABYTE
LARGEST_UNPACKED = 500 * MEGABYTE
MOST_GAMES = 20_000
ZIP_ENTRY = b"PK\x01\x02"
MOST_WARNINGS = 20
_DATABASE = b"SQLite format 3\0"

_Step = Callable[[int, int], object]


def kept_games(store: Store) -> list[str]:
    """The id of every game, finished or not, oldest first. Deleted ones and examples are left out."""
    with store.database.transaction() as sql:
        query = "SELECT id FROM games WHERE deleted ISNULL AND NOT example ORDER BY started"
        return [game_id for (game_id,) in sql.execute(query)]


def file_name(record: Record) -> str:
    day = record.finished or record.started
    return f"{record.game}-{f'{day:%Y-%m-%d}' if day else 'undated'}-{record.id}.json"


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
    intake, warnings, remarks, others = Intake(store), [], [], 0
    for name, data in files:
        try:
            report = partial(progress, _("Checking {file}", file=name))
            if data.startswith(_DATABASE):
                said = _take_backup(intake, within(data, LARGEST_ARCHIVE), report)
            elif form := _form(name, data):
                # The readers of sheets and XML are slow to load, and our own records need none.
                from companion.transfer.formats.reader import take_logged

                found = take_logged(intake, within(data, LARGEST_ARCHIVE), form, encoding, report)
                said, others = found.warnings, others + found.others
                remarks += _about(name, found.remarks)
            else:
                said = _take_records(intake, data, encoding, report)
            warnings += _about(name, said)
        except DatabaseProblem:
            raise
        except Problem as problem:
            raise Problem(
                _("{file}: {cause} Nothing was imported.", file=name, cause=problem.phrase)
            ) from problem
    write(store, intake.changes, partial(progress, _("Saving the games")))
    return Report(intake.counts, others, warnings, remarks)


def keep_sheet(store: Store, plays: Sequence["SheetPlay"]) -> list[str]:
    """Store a score sheet's plays as an import would, and return their ids, which a table can open."""
    from companion.transfer.formats.sheets import sheet_plays

    intake, found = Intake(store), sheet_plays(plays)
    game_ids = [intake.take_logged(record, found.source) for record, _is_own in found.records]
    intake.changes.restored.update(set(game_ids) - intake.changes.replaced)
    write(store, intake.changes, lambda _done, _all: None)
    return game_ids


def _form(name: str, data: bytes) -> str | None:
    """Whose plays the file holds, or None for our own records. People rename files, so the content counts."""
    if data.startswith(b"PK"):
        return "sheet" if b"[Content_Types].xml" in data or data[30:38] == b"mimetype" else None
    # In UTF-16 every other byte of a key or a tag is a zero.
    letters = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if letters.startswith(b"{") or name.lower().endswith((".json", ".bgsplay")):
        return "bgstats" if b'"plays"' in letters and b'"bedside-record"' not in letters else None
    return "bgg" if letters.startswith(b"<") or b"<plays " in letters[:1000] else "sheet"


def _take_backup(intake: Intake, data: bytes, report: _Step) -> list[Phrase]:
    """One of the automatic backups. It is opened as a copy, since an old one gets migrated."""
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(data)
        try:
            with closing(Store(Path(folder), backups=False)) as backup:
                records, warnings = export_games(backup, kept_games(backup))
        except DatabaseProblem as problem:
            raise Problem(
                _("The backup is damaged, or isn't from this Bedside or an older one.")
            ) from problem
    return warnings + _take_records(intake, records, None, report)


def _take_records(intake: Intake, data: bytes, encoding: str | None, report: _Step) -> list[Phrase]:
    """Returns the warnings."""
    if not data.startswith(b"PK"):
        text = read_text(within(data, LARGEST_FILE), encoding)
        intake.take(_whole(text.text, {}))
        return text.warnings
    found = _unpacked(data, ".jpg") if FOLDER.encode() in data else ()
    pictures = {name.rpartition("/")[2]: content for _total, name, content in found}
    warnings, size = [], 0
    for done, (total, name, content) in enumerate(_unpacked(data), 1):
        with _in_entry(name):
            text = read_text(within(content, LARGEST_FILE), encoding)
            record = _whole(text.text, pictures)
            # Each game has its own copy of a picture.
            _check_unpacked(size := size + len(record.setup))
            intake.take(record)
        warnings += [labelled(quoted(name, 100), warning) for warning in text.warnings]
        report(done, total)
    return warnings


def _about(name: str, said: Sequence[Phrase]) -> list[Phrase]:
    more = [_("And {n} more like these.", n=len(said) - MOST_WARNINGS)] * (len(said) > MOST_WARNINGS)
    return [labelled(name, text) for text in (*said[:MOST_WARNINGS], *more)]


def _whole(text: str, pictures: Mapping[str, bytes]) -> Record:
    record = parse_record(text.encode(), "utf-8")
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
