"""Making plays of a file's blocks, each with its date, place and note."""

import datetime
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from assets.errors import Problem
from assets.printable import quoted
from assets.questions import Asker
from assets.words import _
from scoring.sheets.blocks import Block
from scoring.sheets.cells import as_typed, is_blank
from scoring.sheets.counts import read_counts
from scoring.sheets.dates import Calendar, Readings, in_cell, in_title, read_time
from scoring.sheets.grids import Unsaved
from scoring.sheets.labels import subject_of
from scoring.sheets.play import SheetPlay
from scoring.sheets.table import Table
from scoring.sheets.totals import read_totals


def plays_of(blocks: Sequence[Block], asker: Asker) -> Iterator[SheetPlay]:
    dates = list(_dates(blocks))
    calendar, numbers = Calendar(asker, (found for _text, found in dates)), Counter[str]()
    for block, (text, found) in zip(blocks, dates, strict=True):
        table, first, lines = block.table, block.seats[0], list(dict.fromkeys(block.lines))
        for line in lines if block.is_settled else ():
            _check_cells(table, line)
        players = read_counts(block, table.scorer) if table.scorer else read_totals(block)
        if not players:
            continue
        if hidden := [line for line in lines if table.is_hidden(line)]:
            table.remark(hidden, _("what is hidden here is read like the rest."))
        if not (found or is_blank(text) or text == "?"):
            cause = _("“{text}” isn't a date. Write it as year-month-day.", text=quoted(text))
            table.warn([first.line], _("{cause} The play is left without a date.", cause=cause))
        keys, tab = first.keys, table.layout.grid.tab
        notes = [table.cell(line, place) for line in lines for place in table.places.get("note", ())]
        game = keys.get("game", "")
        label = keys.get("play") or (game if table.scorer or len(subject_of(game)) < 2 else "")
        numbers[tab] += 1
        yield SheetPlay(
            block.game,
            players,
            has_counts=table.scorer is not None,
            where=table.where(lines),
            tab=tab,
            number=numbers[tab],
            label=_tidy(label or first.caption.text or table.tab),
            date=calendar.day(text, found, partial(table.at_lines, [first.line])),
            time=_time(block, "time") or read_time(first.own.get("date", "")),
            start=_time(block, "start"),
            place=_tidy(keys.get("place", "")),
            note=as_typed(notes[0])
            if first.is_exported and notes
            else "; ".join(dict.fromkeys(filter(None, map(_tidy, notes)))),
            own_id=keys["id"] if first.is_exported else "",
            is_settled=block.is_settled,
        )


def _dates(blocks: Sequence[Block]) -> Iterator[tuple[str, Readings]]:
    """Give each block the text that dates it: its cell, or else its caption, a title or its tab's name."""
    # Whoever writes a date in every row doesn't mean "the same again" by an empty cell.
    written = Counter(
        (block.table, seat.own.get("date"), seat.line) for block in blocks for seat in block.seats
    )
    rows = Counter((table, text) for table, text, _line in written)
    for block in blocks:
        table, first = block.table, block.seats[0]
        text = first.keys.get("date", "")
        is_repeated = text and not any("date" in seat.own for seat in block.seats)
        if is_repeated and rows[table, text] > 1:
            yield "", {}
        elif text:
            yield text, in_cell(text)
        else:
            titles = (
                first.caption.text,
                first.caption.heading,
                *reversed(table.titles),
                table.layout.grid.tab,
            )
            yield next(((title, found) for title in titles if (found := in_title(title))), ("", {}))


def _time(block: Block, kind: str) -> datetime.time | None:
    return next(filter(None, (read_time(seat.own.get(kind, "")) for seat in block.seats)), None)


def _tidy(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(as_typed(text).split())))


def _check_cells(table: Table, line: int) -> None:
    layout = table.layout
    cells, separator = layout.lines[line], layout.grid.separator
    if separator == "," and any(cell.strip() for cell in cells[len(layout.lines[layout.header]) :]):
        cause = _("there are more cells than headers. Put a name or number that has a comma in quotes.")
        raise Problem(table.at_lines([line], cause))
    notes, width = table.places.get("note", ()) if layout.is_export else (), len(layout.lines[layout.header])
    for place, cell in enumerate(cells):
        if separator and place not in notes and cell.partition("\n")[2].count(separator) >= max(width - 1, 1):
            cause = _("a quotation mark isn't closed, and swallows the rows after it.")
            raise Problem(table.at_lines([line], cause))
        # Counts are scored anew, so their sheet's own sums and ranks aren't needed.
        if isinstance(cell, Unsaved) and (
            not table.scorer or place in table.places.get("play", []) + table.places.get("game", [])
        ):
            with table.reading(line, place):
                pass
