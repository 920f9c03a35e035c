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
from scoring.sheets.headers import HUNGARIAN, plain
from scoring.sheets.labels import subject_of
from scoring.sheets.play import SheetPlay
from scoring.sheets.table import Table
from scoring.sheets.totals import read_totals


def plays_of(blocks: Sequence[Block], asker: Asker) -> Iterator[SheetPlay]:
    dates = list(_dates(blocks))
    layouts = (table.layout for table in {block.table for block in blocks})
    is_hungarian = any(plain(cell) in HUNGARIAN for one in layouts for cell in one.lines[one.header])
    calendar = Calendar(asker, (found for _text, found in dates), is_hungarian=is_hungarian)
    numbers, has_dates = Counter[str](), any(found for _text, found in dates)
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
        elif has_dates and is_blank(text) and not first.is_exported:
            table.remark([first.line], _("this play has no date, though others have."))
        keys, tab = first.keys, table.layout.grid.tab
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
            mentions_date=not is_blank(text),
            time=_time(block, "time") or read_time(first.own.get("date", "")),
            start=_time(block, "start"),
            place=_tidy(keys.get("place", "")),
            note=_note(block),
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


def _note(block: Block) -> str:
    places = block.table.places.get("note", ())
    notes = [block.table.cell(line, place) for line in block.lines for place in places]
    tidy = as_typed if block.seats[0].is_exported else _tidy
    return "; ".join(dict.fromkeys(filter(None, map(tidy, notes))))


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
    # An export's note may have line breaks and commas of its own.
    broken = [cell for cell in cells if "\n" in cell] if separator and not layout.is_export else []
    width = len(layout.lines[layout.header])
    if any(cell.partition("\n")[2].count(separator) >= max(width - 2, 1) for cell in broken):
        raise Problem(
            table.at_lines([line], _("a quotation mark isn't closed, and swallows the rows after it."))
        )
    # Counts are scored anew, so their sheet's own sums and ranks aren't needed.
    needed = (
        [*table.places.get("play", ()), *table.places.get("game", ())] if table.scorer else range(len(cells))
    )
    for place in needed if layout.grid.tab else ():
        table.check_saved(line, place)
