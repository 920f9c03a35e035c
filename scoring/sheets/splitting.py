"""Splitting a block whose seats no column tells apart into plays, and leaving out who was absent."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from assets.names import name_key
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.scorers import find_scorer
from scoring.sheets.blocks import Block
from scoring.sheets.cells import ABSENT
from scoring.sheets.headers import plain
from scoring.sheets.seats import Seat
from scoring.sheets.table import Table
from scoring.sheets.winners import names_in

Parts = list[list[Seat]]
PANDEMIC_SEATS = 6


def advice() -> Phrase:
    return _("To tell plays apart, number them in a column called “play”.")


def most_players(block: Block) -> int:
    if block.game == "pandemic" and not block.table.scorer:
        return PANDEMIC_SEATS
    return find_scorer(block.game or "quarantine").most_players


def split(block: Block) -> Iterator[Block]:
    """Yield a block for each play, with only those who played."""
    table, seats = block.table, block.seats
    if not seats:
        return
    if seats[0].is_folded or seats[0].is_exported:
        yield block
        return
    if parts := _parts(block):
        for part in parts:
            yield from split(replace(block, seats=part))
        return
    present = _present(table, seats)
    for seat in sorted(set(seats).difference(present), key=lambda seat: seat.line):
        table.remark([seat.line], _("“{text}” has no counts, and is left out.", text=quoted(seat.name)))
    if present:
        yield replace(block, seats=present)


def at_names(seats: Sequence[Seat]) -> Parts:
    """Start a new part wherever a name comes again."""
    parts: Parts = []
    seated: set[str] = set()
    for seat in seats:
        if not parts or name_key(seat.name) in seated:
            parts.append([])
            seated.clear()
        parts[-1].append(seat)
        seated.add(name_key(seat.name))
    return parts


def _parts(block: Block) -> Parts:
    table, seats = block.table, block.seats
    present = _present(table, seats)

    def are_plays(parts: Parts) -> bool:
        sizes = [size for part in parts if (size := len(_present(table, part)))]
        return len(sizes) > 1 and min(sizes) > 1

    if are_plays(parts := _cut(seats, lambda _before, seat: seat.after_summary)):
        return parts
    at_gaps, by_name = _cut(seats, lambda _before, seat: seat.after_gap), at_names(seats)
    has_namesakes = len(at_names(present)) > 1
    if are_plays(at_gaps) and (has_namesakes or len(present) > most_players(block)):
        return at_gaps
    if are_plays(by_name) or (has_namesakes and not table.scorer and len(by_name) == len(seats)):
        table.remark(
            block.lines,
            _("a new play is taken to start wherever a name comes again. {advice}", advice=advice()),
        )
        return by_name
    if has_namesakes:
        return [] if table.scorer else _ask(block, by_name)
    # An empty row or a change in some column, with two players on each side, may part two plays.
    known = {place for places in table.places.values() for place in places}
    columns = [place for place in range(table.places["player"][0]) if place not in known]
    for parts in (at_gaps, *(_at_changes(table, seats, place) for place in columns)):
        if are_plays(parts):
            return _ask(block, parts)
    return []


def _ask(block: Block, parts: Parts) -> Parts:
    choices = {"same-play": _("The same play"), "new-play": _("A new play")}
    question = _(
        "is “{name}” in the same play as “{other}” above?",
        name=quoted(parts[1][0].name),
        other=quoted(parts[0][-1].name),
    )
    answer = block.table.ask([parts[0][-1].line, parts[1][0].line], question, choices)
    block.is_in_doubt |= answer is None
    return parts if answer == "new-play" else []


def _at_changes(table: Table, seats: Sequence[Seat], place: int) -> Parts:
    return _cut(
        seats, lambda before, seat: table.cell(seat.line, place) not in ("", table.cell(before.line, place))
    )


def _cut(seats: Sequence[Seat], starts: Callable[[Seat, Seat], bool]) -> Parts:
    parts: Parts = []
    for seat in seats:
        if not parts or starts(parts[-1][-1], seat):
            parts.append([])
        parts[-1].append(seat)
    return parts


def _present(table: Table, seats: Sequence[Seat]) -> list[Seat]:
    """A row with no result is somebody who didn't play, unless the others' rows have no points either."""
    filled = [seat for seat in seats if not seat.is_empty]
    if table.scorer or len(filled) == len(seats):
        return filled
    winners = set[str]().union(*(names_in(table.of_kind(seat.line, "winner")) for seat in seats))
    if sum(bool(seat.points) for seat in filled) > 1 or not (filled or winners):
        return [seat for seat in seats if not seat.is_empty or name_key(seat.name) in winners]
    remarks = {seat for seat in seats[1:] if seat.is_empty and seat.after_gap and not seat.own}
    return [seat for seat in seats if seat not in remarks and plain(seat.points) not in ABSENT]
