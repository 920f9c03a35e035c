"""Choosing the tables of a file that are to be read."""

from bisect import bisect_right
from collections.abc import Collection, Sequence

from assets.errors import Problem
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.sheets.cells import as_number
from scoring.sheets.dates import in_title
from scoring.sheets.grids import MOST_ROWS, MOST_ROWS_OF_COUNTS, Book, Grid
from scoring.sheets.headers import called, is_needed
from scoring.sheets.layouts import Layout, find_headers
from scoring.sheets.table import Findings, Table, in_tab

MOST_TITLES = 20


def find_tables(book: Book, findings: Findings, games: Collection[str], *, totals: bool) -> list[Table]:
    """List, in the sheet's order, the tables of those games' counts and, if wanted, those of totals."""
    found = [headers for headers in find_headers(book.grids) if headers]
    if found and not book.grids[0].tab:
        found = [max(found, key=lambda headers: _best(headers).merit)]
    tables = [table for headers in found for table in _tables(headers, findings, names_tab=len(found) > 1)]
    has_counts = any(table.scorer and table.layout.is_complete and _is_filled(table) for table in tables)

    def is_wanted(table: Table) -> bool:
        if table.scorer:
            return table.scorer.game in games
        # Beside counts, totals with neither dates nor games are their standings.
        return totals and (not has_counts or table.layout.has("date") or table.layout.has("game"))

    wanted = list(filter(is_wanted, tables))
    if not wanted:
        return []
    filled = list(filter(_is_filled, wanted))
    whole = [table for table in filled if table.layout.is_complete]
    if not whole:
        best = max(filled or wanted, key=lambda table: table.layout.merit)
        raise Problem(no_players() if best.layout.is_complete else _lacking(best))
    for table in tables:
        _judge(table, is_wanted=is_wanted(table))
    _other_tabs(book, tables, findings)
    return whole


def no_players() -> Phrase:
    return _("The sheet has a header but no players.")


def _best(headers: Sequence[Layout]) -> Layout:
    return max(headers, key=lambda layout: layout.merit)


def _is_filled(table: Table) -> bool:
    return any(map(table.has_counts if table.scorer else table.texts, table.body))


def _tables(headers: Sequence[Layout], findings: Findings, *, names_tab: bool) -> list[Table]:
    best = _best(headers)
    _check_size(best.grid, MOST_ROWS_OF_COUNTS if best.scorer or best.turned else MOST_ROWS)
    if any(other.scorer and other.is_complete and other.turned != best.turned for other in headers):
        raise Problem(
            _("One table has its players in rows, and another in columns. Give each a tab or a file.")
        )
    # Two known words may be a player called Lab with a note, or a title.
    headers = [
        other
        for other in headers
        if other is best or (other.turned == best.turned and (other.size > 2 or other.is_complete))
    ]
    # For each place, the lines where a header stands over it.
    heads: dict[int, list[int]] = {}
    for layout in headers:
        for place in _span(layout):
            heads.setdefault(place, []).append(layout.header)
    tables: list[Table] = []
    latest: dict[int, Table] = {}
    for layout in headers:
        span = _span(layout)
        later = [lines[bisect_right(lines, layout.header) :][:1] for lines in map(heads.__getitem__, span)]
        end = min((line for lines in later for line in lines), default=len(layout.lines))
        table = Table(layout, end, findings, names_tab=names_tab)
        _entitle(table, next((latest[place] for place in span if place in latest), None))
        latest |= dict.fromkeys(span, table)
        tables.append(table)
    return sorted(tables, key=lambda table: _span(table.layout).start) if best.turned else tables


def _span(layout: Layout) -> range:
    places = [place for places in layout.places.values() for place in places]
    return range(min(places), max(places) + 1)


def _check_size(grid: Grid, most_rows: int) -> None:
    if excess := grid.excess(most_rows):
        raise Problem(in_tab(grid.tab, excess) if grid.tab else excess)


def _entitle(table: Table, above: Table | None) -> None:
    """Give a table the text between its header and the last result above it, under any older headings."""
    header = top = table.layout.header
    while top and not (above and (top - 1 == above.layout.header or above.has_result(top - 1))):
        top -= 1
    lines = [line for line in range(top, header) if table.texts(line)]
    stray = [line for line in lines if sum(as_number(text) is not None for text in table.texts(line)) > 2]
    if stray:
        table.warn(stray, _("numbers that come before the header are left out."))
    texts = [" ".join(table.texts(line)) for line in lines[-MOST_TITLES:] if line not in stray]
    if table.layout.turned:
        # A score pad's title stands at the top of its first column.
        texts += [table.header(place) for place in range(_span(table.layout).start)][-MOST_TITLES:]
    own = [text for text in texts if text and not text.startswith("sep=")]
    if own:
        cause = _("“{text}” is taken for a title.", text=quoted(" ".join(own)))
        table.findings.remarks.append(table.in_tab(cause))
    older = above.titles if above else []
    # A date may also stand in a corner of the header.
    corners = [cell for cell in table.texts(header) if in_title(cell)]
    table.titles = [*older[: max(len(older) - len(own), 0)], *corners, *own]


def _judge(table: Table, *, is_wanted: bool) -> None:
    header = [table.layout.header]
    if not is_wanted and table.scorer:
        table.warn(
            header, _("this table is for another game, {game}, and is left out.", game=table.scorer.title)
        )
    elif not (is_wanted and _is_filled(table)):
        table.remark(header, _("this table has no counts, and is left out."))
    elif not table.layout.is_complete:
        table.findings.warnings.append(_("{cause} Its table is left out.", cause=_lacking(table)))
    else:
        single = ["player", *table.counts, *(() if table.scorer else ("winner", "date"))]
        for first, *again in (table.places[key] for key in single if key in table.places):
            if again:
                cause = _(
                    "this repeats the column “{column}”. Keep only one.", column=quoted(table.header(first))
                )
                raise Problem(table.at_cell(header[0], again[0], cause))


def _lacking(table: Table) -> Phrase:
    columns = [called(column) for column in table.layout.missing if is_needed(column)]
    return table.at_lines([table.layout.header], _("the header lacks {columns}.", columns=columns))


def _other_tabs(book: Book, tables: Sequence[Table], findings: Findings) -> None:
    read = {table.layout.grid.tab for table in tables}
    for grid in book.grids:
        if grid.tab and grid.tab not in read:
            if excess := grid.excess(MOST_ROWS):
                findings.warnings.append(in_tab(grid.tab, excess))
            elif grid.rows:
                findings.remarks.append(in_tab(grid.tab, _("it has no score table, and is left out.")))
    hidden = find_headers(book.hidden_tabs) if book.hidden_tabs else []
    for grid, headers in zip(book.hidden_tabs, hidden, strict=True):
        if headers:
            cause = _("it is hidden, and is left out. Unhide it to score it.")
            findings.warnings.append(in_tab(grid.tab, cause))
