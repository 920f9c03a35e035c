"""Reading a file of plays that were logged elsewhere, and planning for each."""

from collections.abc import Callable

from assets.errors import Problem
from assets.files import within
from assets.questions import Asker
from assets.text import read_text
from assets.words import n_
from companion.transfer.formats import bgg
from companion.transfer.formats.bgstats import read_bgstats
from companion.transfer.formats.logged import Found, family_called
from companion.transfer.formats.sheets import sheet_plays
from companion.transfer.plan import Intake
from scoring.sheets.reader import read_plays


def take_logged(
    intake: Intake, data: bytes, form: str, encoding: str | None, report: Callable[[int, int], object]
) -> Found:
    found, added = read_logged(data, form, encoding), intake.counts["added"]
    for done, (record, is_own) in enumerate(found.records, 1):
        intake.take_logged(record, None if is_own else found.source)
        report(done, len(found.records))
    if intake.counts["added"] == added:
        return found
    if n := found.undated:
        found.remarks.append(
            n_("{n} play has no date, and is dated today.", "{n} plays have no date, and are dated today.", n)
        )
    if encoding and (n := intake.put_away(_ids_as_guessed(data, form) - found.ids)):
        found.remarks.append(
            n_(
                "{n} play that came in with a guessed encoding has gone to Deleted.",
                "{n} plays that came in with a guessed encoding have gone to Deleted.",
                n,
            )
        )
    return found


def _ids_as_guessed(data: bytes, form: str) -> set[str]:
    """Whoever sees a garbled name imports the file again with an encoding. That mustn't double its plays."""
    try:
        return read_logged(data, form, None).ids
    except Problem:
        return set()


def read_logged(data: bytes, form: str, encoding: str | None) -> Found:
    if form == "sheet":
        return _read_sheet(data, encoding)
    text = read_text(within(data, bgg.LARGEST_FILE) if form == "bgg" else data, encoding)
    found = bgg.read_bgg(text.text) if form == "bgg" else read_bgstats(text.text)
    found.warnings[:0] = text.warnings
    return found


def _read_sheet(data: bytes, encoding: str | None) -> Found:
    asker = Asker({"encoding": encoding} if encoding else {})
    reading = read_plays(data, asker, family_called)
    asker.refuse_if_open()
    found = sheet_plays(reading.plays)
    found.warnings[:0], found.remarks[:0], found.others = reading.warnings, reading.remarks, reading.others
    return found
