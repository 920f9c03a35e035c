"""Opening a CSV, TSV or XLSX file."""

import csv
from io import StringIO
from itertools import islice

from assets.errors import Problem
from assets.files import within
from assets.text import read_text
from assets.words import _
from scoring.sheets.grids import LARGEST_FILE, MOST_COLUMNS, MOST_ROWS, Book, Grid

SEPARATORS = ",;\t|"
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_book(data: bytes, encoding: str | None) -> Book:
    within(data, LARGEST_FILE)
    if data.startswith(OLD_OFFICE):
        raise Problem(
            _("This workbook is in the old Excel format, or has a password. Save it as XLSX or CSV.")
        )
    if data.startswith(ZIP):
        # openpyxl takes longer to load than a CSV file takes to score.
        from scoring.sheets.workbook import read_workbook

        return read_workbook(data)
    source = read_text(data, encoding)
    if not source.text.strip():
        raise Problem(_("The file is empty."))
    separators = [mark for mark in SEPARATORS if mark in source.text] or [","]
    return Book([_grid(source.text, separator) for separator in separators], source=source)


def _grid(text: str, separator: str) -> Grid:
    lines = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = list(islice(lines, MOST_ROWS))
        is_too_long = any(cell.strip() for row in lines for cell in row)
    # A reader that isn't strict fails only at a cell's length.
    except csv.Error as error:
        cause = _("a cell is far too long. A quotation mark before it may not be closed.")
        raise Problem(_("Row {row}: {cause}", row=lines.line_num, cause=cause)) from error
    is_too_wide = any("".join(row[MOST_COLUMNS:]).strip() for row in rows)
    kept = [row[:MOST_COLUMNS] for row in rows]
    return Grid(kept, separator=separator, is_too_long=is_too_long, is_too_wide=is_too_wide)
