"""One table of a sheet: its cells, and how messages and questions point at them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.questions import Asker
from assets.words import Phrase, _, labelled
from scoring.sheets.cells import RANK, as_number
from scoring.sheets.grids import Unsaved
from scoring.sheets.headers import PLAYER
from scoring.sheets.layouts import Layout


class Findings(NamedTuple):
    """What a reader has to say of a file."""

    asker: Asker
    # Faults in the sheet, which its author may want to mend.
    warnings: list[Phrase]
    # What was safely passed over.
    remarks: list[Phrase]


class Table:
    def __init__(self, layout: Layout, end: int, findings: Findings, *, names_tab: bool) -> None:
        self.layout, self.scorer, self.findings = layout, layout.scorer, findings
        self.body = range(layout.header + 1, end)
        self.places = dict(layout.places)
        # Only where several tabs have tables.
        self.tab = layout.grid.tab if names_tab else ""
        # The lines of text above it, the nearest last.
        self.titles: list[str] = []
        # A place may be a rank.
        ranks = [cell for line in self.body if (cell := self.of_kind(line, "place"))]
        if ranks and all(map(RANK.fullmatch, ranks)):
            self.places.setdefault("rank", self.places.pop("place"))

    def place(self, kind: str) -> int | None:
        return self.places[kind][0] if kind in self.places else None

    @property
    def counts(self) -> dict[str, int]:
        """The place of each count, by its key. A table of totals has only points."""
        keys = [column.key for column in self.scorer.columns] if self.scorer else ["points"]
        return {key: self.places[key][0] for key in keys if key in self.places}

    @property
    def unknown(self) -> list[int]:
        """The places under a header that means nothing to us, or under none."""
        taken = {place for places in self.places.values() for place in places}
        width = max(len(self.layout.lines[line]) for line in (self.layout.header, *self.body))
        return [place for place in range(width) if place not in taken]

    def cell(self, line: int, place: int | None) -> str:
        cells = self.layout.lines[line]
        cell = cells[place] if place is not None and place < len(cells) else ""
        # Stripping would make an unsaved formula plain text.
        return cell if cell == (stripped := cell.strip()) else stripped

    def of_kind(self, line: int, kind: str) -> str:
        return self.cell(line, self.place(kind))

    def header(self, place: int) -> str:
        return self.cell(self.layout.header, place)

    def texts(self, line: int) -> list[str]:
        return [text for cell in self.layout.lines[line] if (text := cell.strip())]

    def has_counts(self, line: int) -> bool:
        return any(self.cell(line, place) for place in self.counts.values())

    def has_result(self, line: int) -> bool:
        """Whether the line has more than a title could have."""
        numbers = sum(as_number(self.cell(line, place)) is not None for place in self.counts.values())
        if self.scorer:
            return numbers > 1
        return bool(numbers or self.of_kind(line, "winner") or self.of_kind(line, "rank"))

    def is_hidden(self, line: int) -> bool:
        grid = self.layout.grid
        return line in (grid.hidden_columns if self.layout.turned else grid.hidden_rows)

    def warn(self, lines: Sequence[int], cause: Phrase) -> None:
        self.findings.warnings.append(self.at_lines(lines, cause))

    def remark(self, lines: Sequence[int], cause: Phrase) -> None:
        self.findings.remarks.append(self.at_lines(lines, cause))

    def ask(self, lines: Sequence[int], question: Phrase, choices: Mapping[str, Phrase]) -> str | None:
        ends = dict.fromkeys(map(self._line_name, (min(lines), max(lines))))
        key = self._key("column" if self.layout.turned else "row", "-".join(ends))
        return self.findings.asker.ask(key, self.at_lines(lines, question), choices)

    def ask_of_header(self, place: int, question: Phrase, choices: Mapping[str, Phrase]) -> str | None:
        row, column = self._row_and_column(self.layout.header, place)
        key = self._key("row", str(row)) if self.layout.turned else self._key("column", column)
        return self.findings.asker.ask(key, self.at_cell(self.layout.header, place, question), choices)

    def in_tab(self, cause: Phrase) -> Phrase:
        return in_tab(self.tab, cause) if self.tab else cause

    def where(self, lines: Sequence[int]) -> Phrase:
        first, last = self._line_name(min(lines)), self._line_name(max(lines))
        if first == last:
            return self.in_tab(_("Column {n}", n=first) if self.layout.turned else _("Row {n}", n=first))
        if self.layout.turned:
            return self.in_tab(_("Columns {first} to {last}", first=first, last=last))
        return self.in_tab(_("Rows {first} to {last}", first=first, last=last))

    def at_lines(self, lines: Sequence[int], cause: Phrase) -> Phrase:
        return labelled(self.where(lines), cause)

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

    def check_saved(self, line: int, place: int) -> None:
        if isinstance(self.cell(line, place), Unsaved):
            cause = _(
                "{cell} is a formula with no saved value. "
                "Open the workbook in a spreadsheet and save it, or type the value in.",
                cell=self.address(line, place),
            )
            raise Problem(self.at_cell(line, place, cause))

    @contextmanager
    def reading(self, line: int, place: int, name: str = "") -> Iterator[str]:
        """Give a cell, and put its place before any problem that is raised."""
        self.check_saved(line, place)
        try:
            yield self.cell(line, place)
        except Problem as problem:
            cause = labelled(quoted(name), problem.phrase) if name else problem.phrase
            raise Problem(self.at_cell(line, place, cause)) from problem

    def _key(self, flag: str, subject: str) -> str:
        return f"{flag}:{self.tab}:{subject}" if self.tab else f"{flag}:{subject}"

    def _line_name(self, line: int) -> str:
        return _letters(line) if self.layout.turned else str(line + 1)

    def _row_and_column(self, line: int, place: int) -> tuple[int, str]:
        row, column = (place, line) if self.layout.turned else (line, place)
        return row + 1, _letters(column)


def in_tab(tab: str, cause: Phrase) -> Phrase:
    return labelled(_("Tab “{tab}”", tab=quoted(tab)), cause)


def _letters(column: int) -> str:
    """Name a column as spreadsheets do: A, B, …, Z, AA. openpyxl has this, but is slow to import."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
