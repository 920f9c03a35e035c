"""Restoring adds what backups hold and the database lacks. What was played since a backup stays."""

import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from assets.errors import Problem
from assets.files import reason
from companion.storage.backups import files
from companion.storage.backups.contents import Contents, sets_in, size_of
from companion.storage.backups.game_rows import (
    Rows,
    game_ids,
    picks,
    read_game,
    readable_rows,
    summary,
    write_game,
)
from companion.storage.backups.keeper import Backup
from companion.storage.backups.preferences import read_preferences
from companion.storage.database import DatabaseProblem
from companion.storage.inspection import (
    DAMAGED,
    UNREADABLE,
    cause_of,
    connect,
    has_our_tables,
    is_sound,
    version_of,
)
from companion.storage.looks import lend_looks
from companion.storage.pictures import checked_image, keep_pictures
from companion.storage.schema import MIGRATIONS, migrate
from companion.storage.settings import NOTES, take_remembered
from companion.storage.store import Store
from companion.storage.tile_sets import check_set, save_set, take_set, with_pictures

GAMES_AT_ONCE = 50
# What a damaged game's rows may lead to when they are copied or replayed.
_BAD_ROWS = (*UNREADABLE, Problem, LookupError, ValueError, TypeError)


class Restored(NamedTuple):
    games: int
    sets: int
    # Games that some file names, and that none could give whole.
    lost: int
    # Where the damaged database is now.
    aside: Path | None


def restore(store: Store, only: Path | None = None) -> Restored:
    """From one backup, or from all. A damaged database is set aside, and gives what can be read of it."""
    database, backups = store.database, store.backups
    with backups.lock:
        found = sorted(backups.survey(), key=_fullness, reverse=True)
        job = _Job(store, () if only else read_preferences(backups.folder).left_out)
        aside = None
        try:
            if database.is_damaged or (files.unread(backups.folder) and not only):
                # No table gets to see the database while it is half restored.
                with database.turn:
                    if database.is_damaged:
                        database.start_afresh()
                        store.forget_positions()
                    job.take_all([backup for backup in found if backup.contents])
                    for file in (backup.file for backup in found if not backup.contents):
                        job.take(file)
                    for file in files.unread(backups.folder):
                        job.take(file, is_latest=True)
                        aside = files.mark_read(file)
            elif only:
                job.take(only)
            else:
                job.take_all([backup for backup in found if backup.extra and not backup.extra.is_empty])
        except OSError as error:
            raise DatabaseProblem(database.path, reason(error)) from error
        store.find_corrected_games()
        lend_looks(database)
        backups.make()
        return Restored(len(job.games), job.sets, len(job.unreadable), aside)


def _fullness(backup: Backup) -> tuple[int, int, bool, str]:
    """The fullest backup is the latest, whatever the clock said."""
    held = backup.contents or Contents()
    sizes = [*held.games.values(), *held.hidden.values()]
    return len(sizes) + sum(sizes), len(held.sets), backup.file.name == files.LATEST, backup.file.name


class _Job:
    def __init__(self, store: Store, unwanted: Collection[str]) -> None:
        self.store, self.unwanted = store, unwanted
        self.games, self.unreadable, self.sets = set[str](), set[str](), 0
        # Games that are written over are in a backup first, since they may have gone another way.
        self._is_backed_up = store.database.is_damaged

    def take_all(self, sound: list[Backup]) -> None:
        while sound:
            first, *rest = sound
            self.take(first.file)
            taken = first.contents
            assert taken
            sound = [
                backup._replace(contents=more)
                for backup in rest
                if backup.contents and not (more := backup.contents.beyond(taken)).is_empty
            ]

    def take(self, file: Path, *, is_latest: bool = False) -> None:
        """`is_latest` lets its games and sets stand even where they are no longer than the database's."""
        with _upgraded_copy(file, self.store.backups.folder) as source:
            if source is None:
                return
            is_suspect = not is_sound(source)
            self._take_shared(source, is_latest)
            ids = [game for game in game_ids(source) if game not in self.unwanted]
            for start in range(0, len(ids), GAMES_AT_ONCE):
                with self.store.database.turn:
                    batch = [
                        one
                        for one in ids[start : start + GAMES_AT_ONCE]
                        if self._wants(source, one, is_latest)
                    ]
                    with self.store.writing() as sql:
                        tables = picks(sql)
                        for game in batch:
                            self._take_game(game, read_game(source, game, tables), tables, is_suspect)
                    self.store.forget_positions()

    def _wants(self, source: sqlite3.Connection, game: str, is_latest: bool) -> bool:
        with self.store.database.transaction() as sql:
            size, here = size_of(sql, game), summary(sql, game)
        if not here:
            return True
        try:
            more = size_of(source, game) - size
            is_wanted = more > 0 or (is_latest and more == 0 and summary(source, game) != here)
        except UNREADABLE:
            # Its rows may still be found without an index.
            moves = read_game(source, game, {"moves": "game = ?1"}).get("moves", ())
            is_wanted = len(moves) >= size + (not is_latest)
        if is_wanted and not self._is_backed_up:
            self._back_up()
        return is_wanted

    def _take_game(self, game: str, rows: Rows, tables: dict[str, str], is_suspect: bool) -> None:
        try:
            with self.store.writing() as sql:
                write_game(sql, game, rows, tables)
                if is_suspect:
                    self.store.forget_positions()
                    self.store.record(game)
                    with self.store.open(game) as log:
                        log.position(log.tip)
        except DatabaseProblem:
            raise
        except _BAD_ROWS:
            with self.store.database.transaction() as sql:
                if size_of(sql, game) < 0:
                    self.unreadable.add(game)
        else:
            self.unreadable.discard(game)
            (self.games.discard if rows["games"][0]["example"] else self.games.add)(game)

    def _take_shared(self, source: sqlite3.Connection, is_latest: bool) -> None:
        """Pictures, tile sets and the tables' notes."""
        database, sets = self.store.database, []
        with suppress(*UNREADABLE):
            sets = [one for one in sets_in(source) if one.id not in self.unwanted]
        with self.store.writing() as sql:
            for name, file in readable_rows(source, "SELECT name, CAST(file AS BLOB) FROM pictures"):
                if file and checked_image(name, file):
                    keep_pictures(sql, {name: file})
            for name, value in readable_rows(source, f"SELECT * FROM settings WHERE name GLOB '{NOTES}*'"):
                with suppress(msgspec.DecodeError, UnicodeError, TypeError):
                    notes = msgspec.json.decode(value, type=dict[str, str])
                    take_remembered(database, {name.removeprefix(NOTES): notes})
            for one in sets:
                whole = msgspec.structs.replace(one, changes=with_pictures(database, one.changes))
                try:
                    check_set(whole)
                except Problem:
                    continue
                if is_latest and not one.retired:
                    save_set(database, one.name, whole.changes)
                else:
                    self.sets += take_set(database, whole)

    def _back_up(self) -> None:
        folder = self.store.backups.folder
        try:
            with (
                closing(connect(self.store.database.path, "mode=ro")) as source,
                files.checked_copy(source, folder) as draft,
            ):
                draft.replace(files.unused_name(folder, "backup-{day}-before-restore"))
        except sqlite3.Error as error:
            raise DatabaseProblem(self.store.database.path, cause_of(error) or error) from error
        self._is_backed_up = True
        # An import's journal names moves by their ids, which are about to change.
        with self.store.writing() as sql:
            sql.execute("DELETE FROM imports")


@contextmanager
def _upgraded_copy(file: Path, folder: Path) -> Iterator[sqlite3.Connection | None]:
    """A copy of the file with today's tables, or None if it is past reading. The file stays as it is."""
    with files.draft_in(folder) as draft:
        for ending in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{file}{ending}", f"{draft}{ending}")
        with closing(connect(draft, "mode=rw")) as sql:
            try:
                # This makes SQLite read a file that has been cut short.
                sql.execute("PRAGMA writable_schema = ON")
                version = version_of(sql) if has_our_tables(sql) else None
                if version and version < len(MIGRATIONS):
                    sql.execute("BEGIN")
                    migrate(sql, version)
            except UNREADABLE as error:
                if (cause := cause_of(error)) not in (None, DAMAGED):
                    raise DatabaseProblem(file, cause) from error
                version = None
            yield sql if version else None
