"""Finding a table of totals in a sheet: a row for each player, or a row for each play."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from assets.errors import Problem
from assets.names import name_key
from assets.words import LANGUAGES, Phrase, _, labelled
from scoring.scorers import all_scorers
from scoring.sheets.cells import as_number, is_blank
from scoring.sheets.extras import HEADERS, RANK, words
from scoring.sheets.grids import Grid, Unsaved
from scoring.sheets.headers import PLAYER, plain

MOST_ROWS = 100_000
# Titles may stand above the header.
_HEADER_ROWS = 20
_KINDS = {
    "game": words("game title παιχνίδι játék"),
    "player": {plain(name) for name in (*PLAYER.aliases, *(PLAYER.label.say(lang) for lang in LANGUAGES))},
    "winner": words("winner winners won win result νικητής νίκη αποτέλεσμα győztes nyert eredmény"),
    "rank": words("rank position θέση helyezés"),
    "minutes": words("minutes length duration λεπτά διάρκεια perc időtartam"),
    **{kind: {kind} for kind in ("id", "seat", "counted", "copyof")},
    **HEADERS,
}


class Row(NamedTuple):
    number: int
    # By kind or, for points by source, by header.
    cells: dict[str, str]
    # Rows with no empty one between them are in one block.
    block: int


class Table(NamedTuple):
    tab: str
    kinds: list[str]
    rows: list[Row]

    @property
    def is_own(self) -> bool:
        return _is_own(self.kinds)

    def where(self, row: Row) -> Phrase:
        return _row_name(self.tab, row.number)


def find_tables(grids: Sequence[Grid]) -> list[Table]:
    """None in a score sheet with counts, which is read as one."""
    tables: list[Table] = []
    for grid in grids:
        for at, header in enumerate(grid.rows[:_HEADER_ROWS]):
            kinds = [_kind(cell) for cell in header]
            if not _is_own(kinds) and len(_counts().intersection(kinds)) > 1:
                return []
            if ("player" in kinds and {"points", "winner"} & set(kinds)) or {"date", "winner"} <= set(kinds):
                tables += _table(grid, at, kinds)
                break
    return tables


def _table(grid: Grid, header: int, kinds: list[str]) -> Iterator[Table]:
    for kind in ("player", "points", "winner", "date"):
        if kinds.count(kind) > 1:
            cause = _("more than one column could be “{text}”.", text=grid.rows[header][kinds.index(kind)])
            raise Problem(labelled(_row_name(grid.tab, header + 1), cause))
    rows, block = [], 0
    for number, cells in enumerate(grid.rows[header + 1 :], header + 2):
        is_empty = not "".join(cells).strip() or cells == grid.rows[header]
        block += is_empty
        if is_empty:
            continue
        if any(isinstance(cell, Unsaved) for cell in cells):
            cause = _("a formula has no saved value. Open the workbook in a spreadsheet, and save it again.")
            raise Problem(labelled(_row_name(grid.tab, number), cause))
        if grid.separator and "".join(cells[len(kinds) :]).strip():
            cause = _("there are more cells than headers. Put a name or number that has a comma in quotes.")
            raise Problem(labelled(_row_name(grid.tab, number), cause))
        filled = {kind: _as_typed(cell) for kind, cell in zip(kinds, cells, strict=False) if cell.strip()}
        rows.append(Row(number, {"player": ""} | filled, block))
    places = [row.cells["place"] for row in rows if "place" in row.cells]
    if "rank" not in kinds and places and all(map(RANK.fullmatch, places)):
        for row in rows:
            row.cells["rank"] = row.cells.pop("place", "")
    if "player" in kinds:
        # A file with an empty line after every row has no blocks.
        is_spaced = len({row.block for row in rows}) == len(rows)
        yield Table(grid.tab, kinds, [row._replace(block=0) for row in rows] if is_spaced else rows)
    elif unfolded := list(_unfolded(grid.rows[header], kinds, rows)):
        yield Table(grid.tab, kinds, unfolded)


def _unfolded(header: Sequence[str], kinds: Sequence[str], rows: Sequence[Row]) -> Iterator[Row]:
    """A row for each play and a column for each player. The winners' names show that it is one."""
    players = {
        kind: _as_typed(cell)
        for kind, cell in zip(kinds, header, strict=True)
        if kind and kind not in _KINDS and any(as_number(row.cells.get(kind, "")) is not None for row in rows)
    }
    if {name_key(row.cells.get("winner", "")) for row in rows}.isdisjoint(map(name_key, players.values())):
        return
    for row in rows:
        shared = {kind: cell for kind, cell in row.cells.items() if kind in _KINDS}
        for kind, name in players.items():
            points = row.cells.get(kind, "")
            if not is_blank(points) or name_key(name) == name_key(row.cells.get("winner", "")):
                # A row with neither a date nor a winner sums up the season.
                is_play = row.cells.get("winner") or any(map(str.isdigit, row.cells.get("date", "")))
                yield Row(
                    row.number, shared | {"player": name if is_play else "", "points": points}, row.number
                )


def _kind(header: str) -> str:
    word = plain(header)
    return next((kind for kind, known in _KINDS.items() if word in known), word)


def _is_own(kinds: Sequence[str]) -> bool:
    return {"game", "seat", "points"} <= set(kinds) or {"id", "game", "rank"} <= set(kinds)


def _as_typed(cell: str) -> str:
    """Less the apostrophe that keeps a spreadsheet from running it as a formula."""
    return re.sub(r"^'(?=\s*[=+\-@])", "", cell.strip())


def _row_name(tab: str, number: int) -> Phrase:
    row = _("Row {n}", n=number)
    return labelled(tab, row) if tab else row


@cache
def _counts() -> set[str]:
    columns = [column for scorer in all_scorers() for column in scorer.columns]
    labels = [column.label.say(lang) for column in columns for lang in LANGUAGES]
    return {plain(name) for name in (*labels, *(name for one in columns for name in (one.key, *one.aliases)))}
