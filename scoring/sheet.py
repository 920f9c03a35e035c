"""Reading a score sheet, as people save one, into tallies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.words import Phrase, _, labelled
from scoring.cells import NUMBER, read_count, read_name
from scoring.faults import faults
from scoring.grids import read_grids
from scoring.headers import PLAYER, Layout, find_layouts, plain
from scoring.scorer import Column, Fault, Scorer, Tally

RULING = " \t-–—=_:`"
TOTALS = {"total", "totals", "sum", "συνολο", "συνολα", "osszesen", "osszeg"}


class Sheet(NamedTuple):
    scorer: Scorer
    tallies: list[Tally]
    warnings: list[Phrase]


def read_sheet(data: bytes, scorers: Sequence[Scorer]) -> Sheet:
    """Read the sheet of whichever of the games it has the columns for. Refuses an impossible one."""
    layout = _choose(find_layouts(scorers, read_grids(data)), scorers[0])
    scorer, names = layout.scorer, _names_place(layout)
    warnings = list(_misspellings(layout))
    lines = _player_lines(layout, names, warnings)
    if not lines:
        raise Problem(_("The sheet has a header but no players."))
    if len(lines) < scorer.fewest_players or len(lines) > scorer.most_players:
        count = _(
            "The game is for {fewest} to {most} players, not {n}.",
            fewest=scorer.fewest_players,
            most=scorer.most_players,
            n=len(lines),
        )
        if len(lines) > scorer.most_players:
            raise Problem(count)
        warnings.append(count)
    tallies = [_tally(layout, line, names) for line in lines]
    for fault in faults(scorer, tallies):
        if not fault.warning:
            raise Problem(_placed(layout, lines, fault))
        warnings.append(_placed(layout, lines, fault))
    return Sheet(scorer, tallies, warnings)


def _choose(layouts: Sequence[Layout], expected: Scorer) -> Layout:
    if not layouts:
        needed = [column.key for column in (PLAYER, *expected.columns) if not column.optional]
        raise Problem(_("No header was found. A score sheet needs the columns {columns}.", columns=needed))
    tabs = [layout for layout in layouts if layout.grid.tab and layout.is_complete and _has_counts(layout)]
    if len(tabs) > 1:
        names = [f"“{quoted(layout.grid.tab)}”" for layout in tabs]
        raise Problem(_("The tabs {tabs} all hold scores. Save the one to score on its own.", tabs=names))
    layout = tabs[0] if tabs else layouts[0]
    if missing := [column for column in layout.missing if not column.optional]:
        raise _lacking(layout, missing)
    for first, *again in layout.places.values():
        if again:
            header = quoted(layout.lines[layout.header][first].strip())
            cause = _("this repeats the column “{column}”. Keep only one.", column=header)
            raise Problem(_at_cell(layout, layout.header, again[0], cause))
    return layout


def _count_places(layout: Layout) -> list[int]:
    return [places[0] for key, places in layout.places.items() if key != PLAYER.key]


def _cell(layout: Layout, line: int, place: int) -> str:
    cells = layout.lines[line]
    return cells[place].strip() if place < len(cells) else ""


def _body(layout: Layout) -> range:
    return range(layout.header + 1, len(layout.lines))


def _is_filled(layout: Layout, line: int) -> bool:
    return any(_cell(layout, line, place) for place in _count_places(layout))


def _has_counts(layout: Layout) -> bool:
    return any(_is_filled(layout, line) for line in _body(layout))


def _names_place(layout: Layout) -> int:
    if PLAYER.key in layout.places:
        return layout.places[PLAYER.key][0]
    # A score pad's corner is often blank, or holds the game's name: the players stand before the counts.
    filled = [line for line in _body(layout) if _is_filled(layout, line)]
    for place in reversed(range(min(_count_places(layout)))):
        if any((cell := _cell(layout, line, place)) and not NUMBER.fullmatch(cell) for line in filled):
            return place
    raise _lacking(layout, [PLAYER])


def _lacking(layout: Layout, columns: Sequence[Column]) -> Problem:
    cause = _("the header lacks {columns}.", columns=[f"“{column.key}”" for column in columns])
    return Problem(_at_line(layout, layout.header, cause))


def _misspellings(layout: Layout) -> Iterator[Phrase]:
    """An optional column under a header that we don't know would count as none, in silence."""
    if not (layout.missing and layout.strangers):
        return
    from difflib import get_close_matches

    for column in layout.missing:
        for header in layout.strangers:
            if plain(column.key) in plain(header) or get_close_matches(plain(header), [plain(column.key)]):
                yield _(
                    "The column “{header}” is ignored. If it means “{column}”, call it that.",
                    header=quoted(header.strip()),
                    column=column.key,
                )


def _player_lines(layout: Layout, names: int, warnings: list[Phrase]) -> list[int]:
    lines: list[int] = []
    totals = _totals_lines(layout, names)
    for line in _body(layout):
        name = _cell(layout, line, names)
        is_ruled_line = not "".join(layout.lines[line]).strip(RULING)
        if is_ruled_line or line in totals:
            continue
        if _is_filled(layout, line):
            lines.append(line)
        elif name and not name.startswith("#"):
            # Right beside the others it is a player whose counts were forgotten; further off, a remark.
            if line - 1 in (layout.header, *lines[-1:]):
                lines.append(line)
            else:
                cause = _("“{text}” has no counts, and is left out.", text=quoted(name))
                warnings.append(_at_line(layout, line, cause))
    return lines


def _totals_lines(layout: Layout, names: int) -> set[int]:
    """No total is smaller than one of its parts, which tells it from a player called Sum."""
    totals = {line for line in _body(layout) if plain(_cell(layout, line, names)) in TOTALS}
    for place in _count_places(layout):
        cells = {line: _cell(layout, line, place) for line in _body(layout)}
        counts = {at: float(cell.replace(",", ".")) for at, cell in cells.items() if NUMBER.fullmatch(cell)}
        largest = max(counts.values(), default=0)
        totals = {line for line in totals if counts.get(line, largest) == largest}
    return totals


def _tally(layout: Layout, line: int, names: int) -> Tally:
    width = len(layout.lines[layout.header])
    if layout.grid.separator == "," and any(cell.strip() for cell in layout.lines[line][width:]):
        cause = _("there are more cells than headers. Put a name or number that has a comma in quotes.")
        raise Problem(_at_line(layout, line, cause))
    try:
        name = read_name(_cell(layout, line, names))
    except Problem as problem:
        raise Problem(_at_cell(layout, line, names, problem.phrase)) from problem
    counts = {}
    for column in layout.scorer.columns:
        for place in layout.places.get(column.key, ()):
            try:
                counts[column.key] = read_count(column, _cell(layout, line, place))
            except Problem as problem:
                cause = labelled(quoted(name), problem.phrase)
                raise Problem(_at_cell(layout, line, place, cause)) from problem
    return layout.scorer.filled(Tally(name, counts))


def _placed(layout: Layout, lines: Sequence[int], fault: Fault) -> Phrase:
    if fault.seat is None:
        return fault.message
    if fault.column in layout.places:
        return _at_cell(layout, lines[fault.seat], layout.places[fault.column][0], fault.message)
    return _at_line(layout, lines[fault.seat], fault.message)


def _at_line(layout: Layout, line: int, cause: Phrase) -> Phrase:
    if layout.turned:
        return _("Column {column}: {cause}", column=_letters(line), cause=cause)
    return _("Row {row}: {cause}", row=line + 1, cause=cause)


def _at_cell(layout: Layout, line: int, place: int, cause: Phrase) -> Phrase:
    row, column = (place, line) if layout.turned else (line, place)
    return _(
        "Row {row}, column {column} ({header}): {cause}",
        row=row + 1,
        column=_letters(column),
        header=quoted(_cell(layout, layout.header, place)) or PLAYER.label,
        cause=cause,
    )


def _letters(column: int) -> str:
    """A column as spreadsheets name it: A, B, …, Z, AA. openpyxl has this, but is slow to import."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
