"""The cells of an XLSX workbook, as its author saw them."""

import warnings
from datetime import datetime, time
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from defusedxml.ElementTree import iterparse
from openpyxl import load_workbook

from assets.errors import Problem
from assets.files import MEGABYTE
from assets.words import _
from scoring.sheets.grids import LARGEST_UNPACKED, MOST_COLUMNS, MOST_ROWS, MOST_TABS, Book, Grid, Unsaved

EXCEL_ROWS = 2**20
# Empty cells that only have a style are looked through, up to this many in a tab.
MOST_CELLS = 1_000_000


def read_workbook(data: bytes) -> Book:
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
            return _book(data, is_stale)
    except Problem:
        raise
    # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
    except Exception as error:
        raise Problem(_("This isn't a readable XLSX workbook. Save it again as XLSX or CSV.")) from error


def _book(data: bytes, is_stale: bool) -> Book:
    # openpyxl gives a cell's formula or its saved value, never both.
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=saved, keep_links=False).worksheets
        for saved in (True, False)
    )
    if len(values) > MOST_TABS:
        raise Problem(_("The workbook has more than {n} tabs.", n=MOST_TABS))
    shown: list[Grid] = []
    hidden: list[Grid] = []
    for saved, written in zip(values, formulas, strict=True):
        (shown if saved.sheet_state == "visible" else hidden).append(_grid(saved, written, is_stale))
    return Book(shown, hidden)


def _grid(saved: Any, written: Any, is_stale: bool) -> Grid:
    # The size that a tab declares is often wrong.
    saved.reset_dimensions()
    written.reset_dimensions()
    grid, cells = Grid([], saved.title, "", *_hidden(saved)), 0
    for number, pair in enumerate(islice(zip(saved.rows, written.rows, strict=True), EXCEL_ROWS)):
        if not pair[0]:
            continue
        row = [_shown(one, other, is_stale) for one, other in zip(*pair, strict=True)]
        cells += len(row)
        if cells > MOST_CELLS or any(row[MOST_COLUMNS:]):
            grid = grid._replace(is_too_wide=True)
        if any(row):
            if number >= MOST_ROWS:
                return grid._replace(is_too_long=True)
            grid.rows.extend([[]] * (number - len(grid.rows)))
            grid.rows.append(row[:MOST_COLUMNS])
        if grid.is_too_wide:
            break
    return grid


def _hidden(tab: Any) -> tuple[set[int], set[int]]:
    """Find the hidden rows and columns, which openpyxl passes over when it only reads."""
    rows, columns, number = set[int](), set[int](), 0
    with tab._get_source() as source:
        xml = source.read()
    if b'hidden="1"' not in xml and b'hidden="true"' not in xml:
        return rows, columns
    for _event, element in iterparse(BytesIO(xml)):
        is_hidden = element.get("hidden") in ("1", "true")
        if element.tag.endswith("}row"):
            number = int(element.get("r", number + 1))
            rows.update([number - 1] * is_hidden)
            element.clear()
        elif element.tag.endswith("}col") and is_hidden:
            columns.update(
                range(max(int(element.get("min")) - 1, 0), min(int(element.get("max")), MOST_COLUMNS))
            )
    return rows, columns


def _shown(saved: Any, written: Any, is_stale: bool) -> str:
    value = saved.value
    # A formula whose result is "" is saved with no value too, but as text.
    if written.data_type == "f" and saved.data_type == "n" and (value is None or (is_stale and value == 0)):
        return Unsaved("=")
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    # Spreadsheets show 15 digits, so a formula's 6.999999999999999 is the 7 that its author saw.
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)
