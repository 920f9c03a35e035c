"""The cells of an XLSX workbook, as its author saw them."""

import warnings
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.words import Phrase, _
from scoring.sheets.grids import (
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_TABS,
    Book,
    Grid,
    Unsaved,
    too_long,
    too_wide,
)

EXCEL_ROWS = 2**20
# Empty cells that only have a style are looked through, up to this many in a tab.
MOST_CELLS = 1_000_000


def read_workbook(data: bytes, most_rows: int) -> Book:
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
            # A program that can't work formulas out may save a 0 for each, and ask Excel to do it.
            is_stale = any(
                b'fullCalcOnLoad="1"' in archive.read(name)
                for name in archive.namelist()
                if name.endswith("workbook.xml")
            )
        # openpyxl warns of the styles and extensions that it drops, none of which holds a score.
        with warnings.catch_warnings(action="ignore"):
            return _book(data, most_rows, is_stale)
    except Problem:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception as error:
        raise Problem(_("This isn't a readable XLSX workbook. Save it again as XLSX or CSV.")) from error


def _book(data: bytes, most_rows: int, is_stale: bool) -> Book:
    from openpyxl import load_workbook

    # openpyxl gives a cell's formula or its saved value, never both.
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=saved, keep_links=False).worksheets
        for saved in (True, False)
    )
    if len(values) > MOST_TABS:
        raise Problem(_("The workbook has more than {n} tabs.", n=MOST_TABS))
    shown: list[Grid] = []
    hidden: list[Grid] = []
    cut = []
    for saved, written in zip(values, formulas, strict=True):
        length, width, limit = _extent(written, most_rows)
        pairs = zip(*(tab.iter_rows(1, length, 1, width) for tab in (saved, written)), strict=True)
        grid = Grid(
            [[_shown(one, other, is_stale) for one, other in zip(*pair, strict=True)] for pair in pairs],
            saved.title,
        )
        (shown if saved.sheet_state == "visible" else hidden).append(grid)
        if limit and saved.sheet_state == "visible":
            cut.append((grid, limit))
    return Book(shown, cut, hidden)


def _extent(tab: Any, most_rows: int) -> tuple[int, int, Phrase | None]:
    """The rows and columns to read, and the limit that the tab goes past."""
    # The size that a tab declares is often wrong.
    tab.reset_dimensions()
    length, width, cells = 1, 1, 0
    for number, row in enumerate(islice(tab.iter_rows(values_only=True), EXCEL_ROWS), 1):
        if not row:
            continue
        cells += len(row)
        last = max((at for at, value in enumerate(row, 1) if value is not None and value != ""), default=0)
        if last > MOST_COLUMNS or cells > MOST_CELLS:
            return most_rows, MOST_COLUMNS, too_wide()
        if last and number > most_rows:
            return length, width, too_long(most_rows)
        if last:
            length, width = number, max(width, last)
    return length, width, None


def _shown(saved: Any, written: Any, is_stale: bool) -> str:
    value = saved.value
    # A formula whose result is "" is saved with no value too, but as text.
    if written.data_type == "f" and saved.data_type == "n" and (value is None or (is_stale and value == 0)):
        return Unsaved("=")
    # Spreadsheets show 15 digits, so a formula's 6.999999999999999 is the 7 that its author saw.
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
