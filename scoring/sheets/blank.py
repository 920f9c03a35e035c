"""An empty score sheet, to fill in."""

import csv
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO

from assets.errors import Problem
from assets.words import _
from scoring.scorer import Scorer
from scoring.sheets.headers import PLAYER, header_of

FORMATS = ("csv", "xlsx")


def blank_sheet(scorer: Scorer, file_format: str, lang: str) -> bytes:
    columns = (PLAYER, *scorer.columns)
    header = [header_of(column, lang) for column in columns]
    return as_csv([header]) if file_format == "csv" else _workbook(scorer, header, lang)


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV for spreadsheets: marked as UTF-8 where that matters, and with no text that runs as a formula."""
    out = StringIO()
    csv.writer(out).writerows([_inert(cell) for cell in row] for row in rows)
    text = out.getvalue()
    return text.encode("utf-8" if text.isascii() else "utf-8-sig")


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell


def _workbook(scorer: Scorer, header: list[str], lang: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    tab = book.worksheets[0]
    tab.title = _("Scores").say(lang)
    tab.append(header)
    tab.freeze_panes = "B2"
    line, last_row = Side("thin", color="B8C2CC"), scorer.most_players + 1
    for index, column in enumerate((PLAYER, *scorer.columns), 1):
        letter = get_column_letter(index)
        tab.column_dimensions[letter].width = 22 if column is PLAYER else max(10, len(header[index - 1]) + 3)
        top = tab.cell(1, index)
        top.font, top.fill = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="17606B")
        for row in range(1, last_row + 1):
            cell = tab.cell(row, index)
            cell.border = Border(line, line, line, line)
            if column is PLAYER:
                # As text, so that a name such as =1+1 or 007 stays as it is typed.
                cell.number_format = "@"
            else:
                cell.alignment = Alignment("center")
        if column is PLAYER:
            continue
        if column.flag:
            rule = DataValidation("list", f'"{_("yes").say(lang)},{_("no").say(lang)}"')
        else:
            rule = DataValidation("whole", "0", str(column.most), showErrorMessage=True)
        if column.hint:
            rule.prompt, rule.showInputMessage = column.hint.say(lang), True
        rule.add(f"{letter}2:{letter}{last_row}")
        tab.add_data_validation(rule)
    out = BytesIO()
    try:
        book.save(out)
    except OSError as error:
        # openpyxl writes each tab to a temporary file first.
        raise Problem(_("The temporary folder is full or can't be written to.")) from error
    return out.getvalue()
