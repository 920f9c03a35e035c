"""One table of a score sheet: its cells, how messages point at them, and what is said of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.words import LANGUAGES, Phrase, _, labelled
from scoring.scorer import Column
from scoring.sheets.grids import Unsaved
from scoring.sheets.headers import PLAYER, Layout, header_of


class Said(NamedTuple):
    """A warning is a doubt that could change a result. A remark tells what was safely passed over."""

    warnings: list[Phrase]
    remarks: list[Phrase]


class Table:
    def __init__(self, layout: Layout, above: range, end: int, *, names_tab: bool) -> None:
        self.layout, self.scorer = layout, layout.scorer
        # The lines that may hold its title, and those under its header.
        self.above, self.body = above, range(layout.header + 1, end)
        self.counts = {
            column.key: layout.places[column.key][0]
            for column in layout.scorer.columns
            if column.key in layout.places
        }
        # Only where several tabs have tables.
        self.tab = layout.grid.tab if names_tab else ""

    def cell(self, line: int, place: int | None) -> str:
        cells = self.layout.lines[line]
        cell = cells[place] if place is not None and place < len(cells) else ""
        # Stripping would make an unsaved formula plain text.
        return cell if cell == (stripped := cell.strip()) else stripped

    def header(self, place: int) -> str:
        return self.cell(self.layout.header, place)

    def texts(self, line: int) -> list[str]:
        return [text for cell in self.layout.lines[line] if (text := cell.strip())]

    def has_counts(self, line: int) -> bool:
        return any(self.cell(line, place) for place in self.counts.values())

    def in_tab(self, cause: Phrase) -> Phrase:
        return in_tab(self.tab, cause) if self.tab else cause

    def at_line(self, line: int, cause: Phrase) -> Phrase:
        if self.layout.turned:
            return self.in_tab(_("Column {column}: {cause}", column=_letters(line), cause=cause))
        return self.in_tab(_("Row {row}: {cause}", row=line + 1, cause=cause))

    def at_lines(self, lines: Sequence[int], cause: Phrase) -> Phrase:
        first, last = lines[0], lines[-1]
        if first == last:
            return self.at_line(first, cause)
        if self.layout.turned:
            text = _(
                "Columns {first} to {last}: {cause}", first=_letters(first), last=_letters(last), cause=cause
            )
        else:
            text = _("Rows {first} to {last}: {cause}", first=first + 1, last=last + 1, cause=cause)
        return self.in_tab(text)

    def at_cell(self, line: int, place: int, cause: Phrase) -> Phrase:
        row, column = self._row_and_column(line, place)
        header = quoted(self.header(place)) or PLAYER.label
        return self.in_tab(
            _(
                "Row {row}, column {column} ({header}): {cause}",
                row=row,
                column=column,
                header=header,
                cause=cause,
            )
        )

    def address(self, line: int, place: int) -> str:
        row, column = self._row_and_column(line, place)
        return f"{column}{row}"

    @contextmanager
    def reading(self, line: int, place: int, name: str = "") -> Iterator[str]:
        """The cell, with its place put before any problem that is raised."""
        cell = self.cell(line, place)
        try:
            if isinstance(cell, Unsaved):
                raise Problem(
                    _(
                        "{cell} is a formula with no saved value. "
                        "Open the workbook in a spreadsheet and save it, or type the value in.",
                        cell=self.address(line, place),
                    )
                )
            yield cell
        except Problem as problem:
            cause = labelled(quoted(name), problem.phrase) if name else problem.phrase
            raise Problem(self.at_cell(line, place, cause)) from problem

    def _row_and_column(self, line: int, place: int) -> tuple[int, str]:
        row, column = (place, line) if self.layout.turned else (line, place)
        return row + 1, _letters(column)


def in_tab(tab: str, cause: Phrase) -> Phrase:
    return labelled(_("Tab “{tab}”", tab=quoted(tab)), cause)


def called(column: Column) -> dict[str, str]:
    """A column's header, for a message in any language."""
    return {lang: f"“{header_of(column, lang)}”" for lang in LANGUAGES}


def in_quotes(texts: Sequence[str], most: int = 8) -> list[str]:
    return [f"“{quoted(text)}”" for text in texts[:most]] + ["…"] * (len(texts) > most)


def _letters(column: int) -> str:
    """A column as spreadsheets name it: A, B, …, Z, AA. openpyxl has this, but is slow to import."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
