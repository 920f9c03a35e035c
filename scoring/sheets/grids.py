"""The cells of a CSV, TSV or XLSX file, as text."""

import csv
from collections.abc import Sequence
from io import StringIO
from itertools import islice
from typing import NamedTuple

from assets.errors import Problem
from assets.files import MEGABYTE, within
from assets.text import Text, read_text
from assets.words import Phrase, _

LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 5 * MEGABYTE
MOST_TABS = 20
MOST_ROWS = 500
MOST_COLUMNS = 100
SEPARATORS = ",;\t|"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Grid(NamedTuple):
    rows: list[list[str]]
    # A workbook's tab has a name; a text file has a separator.
    tab: str = ""
    separator: str = ""


class Unsaved(str):
    """A workbook's formula that was never worked out."""


class Book(NamedTuple):
    grids: list[Grid]
    # The grids that go on past a limit, each with the refusal that it earns if it is needed.
    cut: Sequence[tuple[Grid, Phrase]] = ()
    hidden: Sequence[Grid] = ()
    source: Text = Text("")


def read_grids(data: bytes, encoding: str | None = None, most_rows: int = MOST_ROWS) -> list[Grid]:
    """One for each tab of a workbook, or for each separator that a text file may be using."""
    book = read_book(data, encoding, most_rows)
    for _grid, limit in book.cut:
        raise Problem(limit)
    return book.grids


def read_book(data: bytes, encoding: str | None = None, most_rows: int = MOST_ROWS) -> Book:
    within(data, LARGEST_FILE)
    if data.startswith(OLD_OFFICE):
        raise Problem(
            _("This workbook is in the old Excel format, or has a password. Save it as XLSX or CSV.")
        )
    if data.startswith(ZIP):
        from scoring.sheets.workbook import read_workbook

        return read_workbook(data, most_rows)
    return _text(read_text(data, encoding), most_rows)


def too_long(most_rows: int) -> Phrase:
    return _("The sheet has more than {n} rows, which is the limit. Split it.", n=most_rows)


def too_wide() -> Phrase:
    return _("The sheet has more than {n} columns, which is the limit. Split it.", n=MOST_COLUMNS)


def _text(source: Text, most_rows: int) -> Book:
    text = source.text
    if not text.strip():
        raise Problem(_("The file is empty."))
    grids, cut = [], []
    for separator in [mark for mark in SEPARATORS if mark in text] or ",":
        lines = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            rows = list(islice(lines, most_rows))
            if any(cell.strip() for row in lines for cell in row):
                raise Problem(too_long(most_rows))
        except csv.Error as error:
            raise Problem(
                _("Line {n} can't be read: {cause}.", n=lines.line_num, cause=str(error))
            ) from error
        grids.append(Grid([row[:MOST_COLUMNS] for row in rows], separator=separator))
        if any("".join(row[MOST_COLUMNS:]).strip() for row in rows):
            cut.append((grids[-1], too_wide()))
    return Book(grids, cut, source=source)
