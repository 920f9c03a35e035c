"""Making sense of the columns that a table of counts has under headers that we don't know."""

from collections.abc import Sequence

from assets.errors import Problem
from assets.printable import quoted
from assets.words import _
from scoring.scorer import Column
from scoring.sheets.cells import as_number, read_count
from scoring.sheets.headers import PLAYER, called, plain, words
from scoring.sheets.table import Table

NO_NAMES = words("colour color χρώμα szín")
MOST_QUOTED = 8


def settle_columns(table: Table) -> None:
    """Find the names where no header says where they are, and ask about a header that may be misspelt."""
    filled = [line for line in table.body if table.has_counts(line)]
    unknown = [place for place in table.unknown if any(table.cell(line, place) for line in filled)]
    if "player" not in table.places:
        names = _names(table, filled, unknown)
        others = {kind: [at for at in places if at != names] for kind, places in table.places.items()}
        table.places = {kind: places for kind, places in others.items() if places} | {"player": [names]}
    for column in table.layout.missing:
        for place in set(unknown).intersection(table.unknown):
            if column.key not in table.places and _means(table, filled, place, column):
                table.places[column.key] = [place]
    if unread := [place for place in table.unknown if place in unknown]:
        cause = _("the columns that aren't read: {columns}.", columns=_titles(table, unread))
        table.remark([table.layout.header], cause)


def _titles(table: Table, places: Sequence[int]) -> list[str]:
    titles = [table.header(place) or table.address(table.layout.header, place) for place in places]
    return [f"“{quoted(title)}”" for title in titles[:MOST_QUOTED]] + ["…"] * (len(titles) > MOST_QUOTED)


def _names(table: Table, filled: Sequence[int], unknown: Sequence[int]) -> int:
    """Find the one column that could hold the names."""

    def worded(places: Sequence[int]) -> list[int]:
        return [
            place
            for place in places
            if plain(table.header(place)) not in NO_NAMES
            and 2 * sum(_is_wordy(table.cell(line, place)) for line in filled) >= len(filled)
        ]

    header, player = table.layout.header, called(PLAYER)
    # A score pad's corner may say "Game" or "Score".
    corners = [place for kind in ("play", "game", "points") for place in table.places.get(kind, ())]
    found = worded(unknown) or worded([place for place in corners if place < min(table.counts.values())])
    if not found:
        raise Problem(table.at_lines([header], _("the header lacks {columns}.", columns=[player])))
    if len(found) > 1:
        cause = _(
            "which column has the names? {columns} could. Call the right one {player}.",
            columns=_titles(table, found),
            player=player,
        )
        raise Problem(table.at_lines([header], cause))
    (place,) = found
    cause = _(
        "the names are taken from here. If they are elsewhere, call that column {player}.", player=player
    )
    said = table.findings.warnings if table.header(place) else table.findings.remarks
    said.append(table.at_cell(header, place, cause))
    return place


def _is_wordy(cell: str) -> bool:
    return as_number(cell) is None and bool(cell.strip("0123456789 ./:-"))


def _means(table: Table, filled: Sequence[int], place: int, column: Column) -> bool:
    """Ask whether a header is an optional count's, which would otherwise be taken for none."""
    from difflib import get_close_matches

    header = plain(table.header(place))
    known = [plain(name) for name in (*called(column).values(), *column.aliases)]
    if not (any(word in header for word in known) or get_close_matches(header, known, cutoff=0.7)):
        return False
    try:
        if not any(read_count(column, table.cell(line, place) or "0") for line in filled):
            return False
    except Problem:
        return False
    choices = {"read": _("Yes, read it so"), "skip": _("No, leave it out")}
    return table.ask_of_header(place, _("does this mean {column}?", column=called(column)), choices) == "read"
