"""Our own files: a game's record, a ZIP file of records, and an automatic backup."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from msgspec.structs import replace

from assets.errors import Problem, in_file
from assets.files import MEGABYTE, within
from assets.printable import quoted
from assets.questions import Asker
from assets.text import ask_text
from assets.words import _, n_
from companion.games.registry import find_game
from companion.storage.database import FILE_NAME, DatabaseProblem
from companion.storage.details import check_details
from companion.storage.pictures import FOLDER, check_none_missing, picture_names, put_back, taken_out
from companion.storage.record import LARGEST_FILE, Record, parse_json, parse_record, parse_setup
from companion.storage.settings import remembered
from companion.storage.store import Store
from companion.storage.tile_sets import StoredSet, all_sets, check_set
from companion.transfer.archive import DELETED, EXTRAS, Extras, gather, kept_games
from companion.transfer.contents import Contents
from companion.transfer.version import Source, Version

# An archive may unpack to this, or to so many times its own size. Ours take about ten times.
LARGEST_UNPACKED, MOST_PACKED = 500 * MEGABYTE, 50
MOST_FILES = 100_000
LARGEST_EXTRAS = 50 * MEGABYTE
_ZIP_ENTRY = b"PK\x01\x02"


def read_record(data: bytes, asker: Asker, contents: Contents) -> None:
    record = parse_record(ask_text(within(data, LARGEST_FILE), asker).encode(), "utf-8")
    check_none_missing(record.setup)
    contents.versions.append(_checked(replace(record, deleted=None), "record", contents))


def read_zip(data: bytes, asker: Asker, contents: Contents) -> Iterator[tuple[int, int]]:
    # Counted before the archive is opened, which takes time and memory for each entry.
    if data.count(_ZIP_ENTRY) > MOST_FILES:
        raise Problem(_("The archive holds more than {n} files.", n=MOST_FILES))
    try:
        with ZipFile(BytesIO(data)) as archive:
            yield from _read_archive(archive, max(LARGEST_UNPACKED, MOST_PACKED * len(data)), asker, contents)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error) as error:
        raise Problem(_("The archive is damaged, has a password, or is packed in an unusual way.")) from error


def read_database(data: bytes, contents: Contents) -> Iterator[tuple[int, int]]:
    """It is opened as a copy, since an old one gets migrated."""
    no_room = _("The temporary folder is full or can't be written to, and the backup is opened there.")
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            Path(folder, FILE_NAME).write_bytes(data)
            has_room = shutil.disk_usage(folder).free > len(data) + MEGABYTE
            try:
                with closing(Store(Path(folder), backups=False)) as backup:
                    yield from _read_store(backup, contents)
            except (DatabaseProblem, sqlite3.Error) as problem:
                damaged = _("The backup is damaged, or isn't from this Bedside or an older one.")
                raise Problem(damaged if has_room else no_room) from problem
    except OSError as error:
        raise Problem(no_room) from error


def _read_store(backup: Store, contents: Contents) -> Iterator[tuple[int, int]]:
    game_ids = kept_games(backup, with_deleted=True)
    for done, game in enumerate(gather(backup, game_ids), 1):
        contents.warnings += [game.warning] if game.warning else []
        if game.record:
            contents.pictures |= game.pictures
            contents.versions.append(version := Version(game.record, "backup", game.id))
            version.secret = game.secret
        yield done, len(game_ids)
    contents.sets, contents.notes = all_sets(backup.database), remembered(backup.database)
    for one in contents.sets:
        check_set(one)


def _read_archive(
    archive: ZipFile, largest: int, asker: Asker, contents: Contents
) -> Iterator[tuple[int, int]]:
    # macOS adds a hidden twin of each file to the archives that it makes.
    entries = [entry for entry in archive.infolist() if not entry.filename.startswith("__MACOSX")]
    games = [entry for entry in entries if entry.filename.lower().endswith((".json", DELETED))]
    shown = [entry for entry in entries if FOLDER in entry.filename and entry.filename.endswith(".jpg")]
    rest = [entry for entry in entries if entry.filename.rpartition("/")[2] == EXTRAS][:1]
    if entries and not (games or rest):
        raise Problem(_("The archive holds no game records."))
    if sum(entry.file_size for entry in (*games, *shown, *rest)) > largest:
        raise Problem(_("The archive unpacks to more than {size} MB.", size=largest // MEGABYTE))
    pictures = {entry.filename.rpartition("/")[2]: _unpacked(archive, entry) for entry in shown}
    extras = (
        _read_extras(_unpacked(archive, rest[0], LARGEST_EXTRAS), pictures, contents) if rest else Extras()
    )
    for done, entry in enumerate(games, 1):
        content, where = _unpacked(archive, entry), quoted(entry.filename, 100)
        with in_file(where):
            # What we wrote ourselves is UTF-8.
            record = parse_record(content if rest else ask_text(content, asker).encode(), "utf-8")
            if not picture_names(record.setup) <= contents.pictures.keys():
                record = replace(record, setup=put_back(record.setup, pictures))
                if not extras.damaged:
                    check_none_missing(record.setup)
            contents.versions.append(version := _checked(record, "backup", contents, where))
        version.secret = extras.bags.get(record.id or "")
        yield done, len(games)


def _read_extras(content: bytes, pictures: Mapping[str, bytes], contents: Contents) -> Extras:
    with in_file(EXTRAS):
        extras = parse_json(content, Extras)
        for named in extras.sets:
            contents.sets.append(one := parse_json(put_back(named, pictures), StoredSet))
            check_set(one)
    contents.notes = extras.notes
    if n := extras.damaged:
        contents.warnings.append(
            n_(
                "{n} game was damaged when this was exported. The folder “damaged” in it says which.",
                "{n} games were damaged when this was exported. The folder “damaged” in it says which.",
                n,
            )
        )
    return extras


def _unpacked(archive: ZipFile, entry: ZipInfo, largest: int = LARGEST_FILE) -> bytes:
    # Other methods unpack all at once, however little is asked for.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise NotImplementedError
    with archive.open(entry) as file, in_file(quoted(entry.filename, 100)):
        return within(file.read(largest + 1), largest)


def _checked(record: Record, source: Source, contents: Contents, where: str | None = None) -> Version:
    """Check all but its moves, and keep its pictures apart from it, each once."""
    game = find_game(record.game)
    game.start(setup := parse_setup(game, record.setup))
    check_details(record, len(game.players(setup)))
    named, pictures = taken_out(record.setup)
    contents.pictures |= pictures
    return Version(replace(record, setup=named), source, where)
