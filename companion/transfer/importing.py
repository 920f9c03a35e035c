"""Importing files: reading them, sorting their plays, and storing those. Every way in goes through this."""

import secrets
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import PurePath
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.questions import Asker
from assets.words import Phrase, _, labelled
from companion.storage.database import DatabaseProblem
from companion.storage.looks import lend_looks
from companion.storage.pictures import keep_pictures
from companion.storage.settings import take_remembered
from companion.storage.store import Store
from companion.storage.tile_sets import is_known, saved_id, saved_names, take_set
from companion.transfer.contents import Contents
from companion.transfer.formats.reader import read_file
from companion.transfer.namesakes import Namesakes
from companion.transfer.report import Report
from companion.transfer.sorting import Decision, Sorter
from companion.transfer.undoing import Journal
from companion.transfer.version import Version
from companion.transfer.writing import write

MOST_WARNINGS = 20


class Progress(NamedTuple):
    step: Phrase
    done: int
    total: int


class File:
    """A file to import, with the answers to its reader's questions. It is read once."""

    def __init__(self, name: str, data: bytes, answers: Mapping[str, str] | None = None) -> None:
        self.name, self.data, self.asker = name, data, Asker(answers)
        self.contents: Contents | None = None

    def read(self) -> Iterator[Progress]:
        if self.contents is None:
            contents = Contents()
            with self.refusing():
                for done, total in read_file(self.name, self.data, self.asker, contents):
                    yield Progress(_("Reading {file}", file=self.name), done, total)
            self.contents = contents

    @contextmanager
    def refusing(self) -> Iterator[None]:
        """Name the file in any problem that is raised inside."""
        try:
            yield
        except DatabaseProblem:
            raise
        except Problem as problem:
            cause = _("{file}: {cause} Nothing was imported.", file=self.name, cause=problem.phrase)
            raise Problem(cause) from problem


class Import:
    """Everything is checked before anything is written, so tables play on meanwhile."""

    def __init__(
        self,
        store: Store,
        files: Sequence[File],
        decisions: Mapping[str, Decision] | None = None,
        *,
        at_the_table: bool = False,
    ) -> None:
        """`at_the_table` says that the files were given to be scored: see `is_of_today`."""
        self._store, self._files, self._at_the_table = store, files, at_the_table
        self._sorter = Sorter(store, decisions or {})
        self._contents: list[Contents] = []

    def sort(self) -> Iterator[Progress]:
        """Read the files and sort their plays, a little at a time. No file may have an open question."""
        for file in self._files:
            yield from file.read()
            with file.refusing():
                file.asker.refuse_if_open()
        self._contents = [file.contents for file in self._files if file.contents]
        everything = [version for contents in self._contents for version in contents.versions]
        namesakes = Namesakes((key for keys in self._sorter.known.keys.values() for key in keys), everything)
        for file, contents in zip(self._files, self._contents, strict=True):
            versions = list(map(namesakes.told_apart, contents.versions))
            if self._at_the_table and is_of_today(self._files):
                versions = list(map(_dated_today, versions))
            with file.refusing():
                for done in self._sorter.sort(versions):
                    yield Progress(_("Checking {file}", file=file.name), done, len(versions))

    def report(self) -> Report:
        named = list(zip((file.name for file in self._files), self._contents, strict=True))
        sets = [one for contents in self._contents for one in contents.sets if not one.retired]
        return Report(
            self._sorter.plays,
            sum(contents.others for contents in self._contents),
            list(dict.fromkeys(one.name for one in sets if not is_known(self._store.database, one))),
            [said for name, contents in named for said in _about(name, contents.warnings)],
            [
                *(said for name, one in named for said in _about(name, one.remarks)),
                *_missing_pages(self._contents),
            ],
        )

    def store(self, progress: Callable[[Progress], object] = lambda _progress: None) -> Report:
        """Write what was sorted, all of it or none."""
        report, database = self.report(), self._store.database
        pictures = {name: file for contents in self._contents for name, file in contents.pictures.items()}

        def finish(sql: sqlite3.Connection, journal: Journal) -> None:
            keep_pictures(sql, pictures)
            before = saved_names(database)
            for contents in self._contents:
                take_remembered(database, contents.notes)
                for one in contents.sets:
                    take_set(database, one)
            lend_looks(database)
            journal.sets = {
                name: saved_id(database, name) for name in saved_names(database) if name not in before
            }
            is_noticed = (
                play.outcome in ("new", "changed") or (play.doubt and play.outcome == "known")
                for play in report.plays
            )
            if journal.sets or any(is_noticed):
                names = ", ".join(PurePath(file.name).name for file in self._files)
                journal.keep(sql, secrets.token_hex(8), quoted(names, 100))

        write(
            self._store,
            self._sorter.changes,
            finish,
            lambda done, total: progress(Progress(_("Saving the games"), done, total)),
            more_bytes=sum(map(len, pictures.values())),
        )
        return report


def import_files(
    store: Store,
    files: Iterable[File],
    decisions: Mapping[str, Decision] | None = None,
    *,
    dry_run: bool = False,
    progress: Callable[[Progress], object] = lambda _progress: None,
) -> Report:
    """Import the files in one go. If any is refused, nothing is imported."""
    work = Import(store, list(files), decisions)
    for step in work.sort():
        progress(step)
    return work.report() if dry_run else work.store(progress)


def is_of_today(files: Sequence[File]) -> bool:
    """Whether files that are scored at the table are one play's counts, which say nothing of its day."""
    plays = files[0].contents.sheet if len(files) == 1 and files[0].contents else []
    return len(plays) == 1 and plays[0].has_counts and not plays[0].mentions_date


def _dated_today(version: Version) -> Version:
    # Never a whole second, which is how a date that a sheet gave is told from this one.
    now = datetime.now(UTC)
    return version.but(finished=now.replace(microsecond=now.microsecond or 1))


def _about(name: str, said: Sequence[Phrase]) -> list[Phrase]:
    more = [_("And {n} more like these.", n=len(said) - MOST_WARNINGS)] * (len(said) > MOST_WARNINGS)
    return [labelled(name, text) for text in (*said[:MOST_WARNINGS], *more)]


def _missing_pages(files: Sequence[Contents]) -> Iterator[Phrase]:
    n, total = len(set().union(*(one.entries for one in files))), max((one.total for one in files), default=0)
    if n < total:
        yield _(
            "These are {n} of your {total} plays on BoardGameGeek. Import the other pages too.",
            n=n,
            total=total,
        )
