"""Writing small spreadsheets, and saying briefly what is read from them."""

from io import BytesIO

from openpyxl import Workbook

from assets.questions import Asker
from companion.transfer.formats.titles import family_called
from harness.folders import CASES
from scoring.sheets.reader import read_plays

HEADER = "player,special rooms,stations,cubes,waiting,tiles\n"


def case(name):
    return (CASES / "sheets" / name).read_bytes()


def xlsx(tabs, hidden_rows=(), hidden_columns=""):
    """Make a workbook of CSV texts, by their tabs' names."""
    book, out = Workbook(), BytesIO()
    book.remove(book.active)
    for name, text in tabs.items():
        tab = book.create_sheet(name)
        for line in text.splitlines():
            tab.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
        for row in hidden_rows:
            tab.row_dimensions[row].hidden = True
        for column in hidden_columns:
            tab.column_dimensions[column].hidden = True
    book.save(out)
    return out.getvalue()


def read(sheet, answers=None):
    """Return the reading, and the keys of the open questions."""
    asker = Asker(answers)
    reading = read_plays(sheet.encode() if isinstance(sheet, str) else sheet, asker, family_called)
    return reading, [question.key for question in asker.open]


def plays(sheet, answers=None):
    """Read a sheet that leaves no question open."""
    reading, asked = read(sheet, answers)
    assert not asked, asked
    return reading.plays


def names(sheet, answers=None):
    return [" ".join(player.name for player in play.players) for play in plays(sheet, answers)]
