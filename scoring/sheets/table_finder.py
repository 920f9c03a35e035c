"""Choosing the tables of a file that are to be scored."""

from collections.abc import Iterator, Sequence

from assets.errors import Problem
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.scorer import Scorer
from scoring.scorers import all_scorers
from scoring.sheets.cells import as_number
from scoring.sheets.grids import Book
from scoring.sheets.headers import Layout, find_headers, is_needed, merit
from scoring.sheets.table import Said, Table, called, in_tab


def find_tables(book: Book, scorers: Sequence[Scorer], said: Said) -> list[Table]:
    """In the sheet's order. There are none if nothing looks like a header."""
    games = [scorer.game for scorer in scorers]
    # Another game's header must be known too, or its rows would be read under the one above it.
    known = [*scorers, *(scorer for scorer in all_scorers() if scorer.game not in games)]
    found = [headers for headers in find_headers(known, book.grids) if headers]
    if found and not book.grids[0].tab:
        found = [max(found, key=lambda headers: max(map(merit, headers)))]
    tables = [table for headers in found for table in _tables(headers, names_tab=len(found) > 1)]
    for grid, limit in book.cut:
        if not tables or any(table.layout.grid is grid for table in tables):
            raise Problem(in_tab(grid.tab, limit) if grid.tab else limit)
        if grid.tab:
            said.warnings.append(in_tab(grid.tab, limit))
    wanted = [table for table in tables if table.scorer.game in games]
    if not wanted:
        return []
    filled = [table for table in wanted if any(map(table.has_counts, table.body))]
    whole = [table for table in filled if table.layout.is_complete]
    if not whole:
        best = max(filled or wanted, key=lambda table: merit(table.layout))
        raise Problem(no_players() if best.layout.is_complete else _lacking(best))
    for table in tables:
        _judge(table, table in wanted, table in filled, said)
    _other_tabs(book, known, tables, said)
    return whole


def no_players() -> Phrase:
    return _("The sheet has a header but no players.")


def _tables(headers: Sequence[Layout], *, names_tab: bool) -> Iterator[Table]:
    best = max(headers, key=merit)
    if any(other.is_complete and other.turned != best.turned for other in headers):
        raise Problem(
            _("One table has its players in rows, and another in columns. Give each a tab or a file.")
        )
    # Two known words may be a player called Lab with a note, or a title.
    headers = [
        other for other in headers if other is best or (other.turned == best.turned and len(other.places) > 2)
    ]
    spans = [{place for places in other.places.values() for place in places} for other in headers]
    edges = [(other.header, min(span), max(span)) for other, span in zip(headers, spans, strict=True)]
    tables = []
    for layout, (header, left, right) in zip(headers, edges, strict=True):
        in_line = [line for line, start, stop in edges if start <= right and left <= stop]
        end = min((line for line in in_line if line > header), default=len(layout.lines))
        top = header
        # A title is what stands between the header and the last counts above it.
        while top and top - 1 not in in_line and not _has_numbers(layout.lines[top - 1]):
            top -= 1
        is_first = min(in_line) == header
        table = Table(layout, range(0 if is_first else top, header), end, names_tab=names_tab)
        tables.append(((left, header) if layout.turned else (header, left), table))
    return (table for _corner, table in sorted(tables, key=lambda pair: pair[0]))


def _has_numbers(line: Sequence[str]) -> bool:
    return sum(as_number(cell.strip()) is not None for cell in line) > 2


def _judge(table: Table, is_wanted: bool, is_filled: bool, said: Said) -> None:
    header = table.layout.header
    if not is_wanted:
        cause = _("this table is for another game, {game}, and is left out.", game=table.scorer.title)
        said.warnings.append(table.at_line(header, cause))
    elif not is_filled:
        said.remarks.append(table.at_line(header, _("this table has no counts, and is left out.")))
    elif not table.layout.is_complete:
        said.warnings.append(_("{cause} Its table is left out.", cause=_lacking(table)))
    else:
        for first, *again in table.layout.places.values():
            if again:
                cause = _(
                    "this repeats the column “{column}”. Keep only one.", column=quoted(table.header(first))
                )
                raise Problem(table.at_cell(header, again[0], cause))
        if stray := [line for line in table.above if _has_numbers(table.layout.lines[line])]:
            said.warnings.append(
                table.at_lines(stray, _("numbers that come before the header are left out."))
            )


def _lacking(table: Table) -> Phrase:
    columns = [called(column) for column in table.layout.missing if is_needed(column)]
    return table.at_line(table.layout.header, _("the header lacks {columns}.", columns=columns))


def _other_tabs(book: Book, known: Sequence[Scorer], tables: Sequence[Table], said: Said) -> None:
    read = {table.layout.grid.tab for table in tables}
    for grid in book.grids:
        if grid.tab and grid.tab not in read and any(map(any, grid.rows)):
            said.remarks.append(in_tab(grid.tab, _("it has no score table, and is left out.")))
    for grid, headers in zip(
        book.hidden, find_headers(known, book.hidden) if book.hidden else (), strict=True
    ):
        if headers:
            said.warnings.append(in_tab(grid.tab, _("it is hidden, and is left out. Unhide it to score it.")))
