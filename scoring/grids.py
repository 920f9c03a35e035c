"""The cells of a CSV, TSV or XLSX file, as text."""

import csv
import warnings
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple

from assets.errors import Problem
from assets.files import MEGABYTE, within
from assets.text import decode
from assets.words import _

LARGEST_FILE = 5 * MEGABYTE
LARGEST_UNPACKED = 5 * MEGABYTE
MOST_TABS = 20
# Cells beyond these are not looked at.
MOST_ROWS = 500
MOST_COLUMNS = 100
SEPARATORS = ",;\t|"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Grid(NamedTuple):
    rows: list[list[str]]
    # A workbook's tab has a name; a text file has a separator.
    tab: str = ""
    separator: str = ""


def read_grids(data: bytes) -> list[Grid]:
    """One for each tab of a workbook, or for each separator that a text file may be using."""
    within(data, LARGEST_FILE)
    if data.startswith(OLD_OFFICE):
        raise Problem(
            _("This workbook is in the old Excel format, or has a password. Save it as XLSX or CSV.")
        )
    return _workbook(data) if data.startswith(ZIP) else _text(decode(data))


def _text(text: str) -> list[Grid]:
    if not text.strip():
        raise Problem(_("The file is empty."))
    grids = []
    for separator in [mark for mark in SEPARATORS if mark in text] or ",":
        lines = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            rows = [row[:MOST_COLUMNS] for row in islice(lines, MOST_ROWS)]
            if any(cell.strip() for row in lines for cell in row):
                raise Problem(_("The sheet has more than {n} rows.", n=MOST_ROWS))
        except csv.Error as error:
            raise Problem(
                _("Line {n} can't be read: {cause}.", n=lines.line_num, cause=str(error))
            ) from error
        grids.append(Grid(rows, separator=separator))
    return grids


def _workbook(data: bytes) -> list[Grid]:
    from zipfile import ZIP_DEFLATED, ZipFile

    try:
        with ZipFile(BytesIO(data)) as archive:
            # zipfile never unpacks more than an entry declares.
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_UNPACKED:
                raise Problem(
                    _("The workbook unpacks to more than {size} MB.", size=LARGEST_UNPACKED // MEGABYTE)
                )
            # But only Deflate, which is all that workbooks use, is unpacked a piece at a time.
            if any(entry.compress_type > ZIP_DEFLATED for entry in archive.infolist()):
                raise NotImplementedError
        return _tabs(data)
    except Problem:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception as error:
        raise Problem(_("This isn't a readable XLSX workbook. Save it again as XLSX or CSV.")) from error


def _tabs(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    # openpyxl warns of the styles and extensions that it drops, none of which holds a score.
    with warnings.catch_warnings(action="ignore"):
        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        tabs = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
        if len(tabs) > MOST_TABS:
            raise Problem(_("The workbook has more than {n} tabs.", n=MOST_TABS))
        return [
            Grid(
                [
                    [_shown(value) for value in row]
                    for row in tab.iter_rows(1, MOST_ROWS, 1, MOST_COLUMNS, values_only=True)
                ],
                tab=tab.title,
            )
            for tab in tabs
        ]


def _shown(value: object) -> str:
    # Spreadsheets show 15 digits, so a formula's 6.999999999999999 is the 7 that its author saw.
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
