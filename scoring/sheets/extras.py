"""The columns that hold no count: the names, what tells plays apart, and whatever else people add."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from assets.errors import Problem
from assets.printable import quoted
from assets.words import Phrase, _
from scoring.sheets.cells import as_number
from scoring.sheets.headers import PLAYER, plain
from scoring.sheets.table import Said, Table, called, in_quotes


def words(text: str) -> set[str]:
    return set(map(plain, text.split()))


PLAY_WORDS = words(
    "play game match session table παρτίδα παιχνίδι αγώνας τραπέζι játék játszma parti meccs asztal"
)
NUMBER_WORDS = ("", "no", "nr", "number", "id")
HEADERS = {
    "play": {word + number for word in PLAY_WORDS for number in NUMBER_WORDS} | words("round γύρος forduló"),
    "date": words("date day played played-on date-played play-date game-date when timestamp")
    | words("ημερομηνία ημ/νία ημέρα dátum nap mikor időpont"),
    "time": words("time start ώρα idő"),
    "place": words("place location venue where τόπος τοποθεσία μέρος πού hely helyszín hol"),
    "note": words("note notes comment comments remark remarks σημείωση σημειώσεις σχόλιο σχόλια")
    | words("megjegyzés megjegyzések jegyzet"),
    "points": words("points total score total-points total-score final-score vp")
    | words("πόντοι βαθμοί σύνολο σκορ pont pontok pontszám összesen"),
}
NO_NAMES = words("colour color result winner won rank χρώμα αποτέλεσμα νικητής szín eredmény győztes")
RANK = re.compile(r"\d+(\.|st|nd|rd|th|ος|η)?|first|second|third|fourth", re.IGNORECASE)


class Extras(NamedTuple):
    names: int
    # By what they hold, as in `HEADERS`.
    places: dict[str, list[int]]
    unknown: list[int]

    def place(self, kind: str) -> int | None:
        return next(iter(self.places.get(kind, ())), None)


def find_extras(table: Table, said: Said) -> Extras:
    layout = table.layout
    filled = [line for line in table.body if table.has_counts(line)]
    taken = {place for places in layout.places.values() for place in places}
    width = max(len(layout.lines[line]) for line in (layout.header, *filled))
    places: dict[str, list[int]] = {}
    unknown = []
    for place in sorted(set(range(width)) - taken):
        cells = [cell for line in filled if (cell := table.cell(line, place))]
        kind = next((kind for kind, known in HEADERS.items() if plain(table.header(place)) in known), None)
        # A place may be a rank.
        if kind and not (kind == "place" and all(map(RANK.fullmatch, cells))):
            places.setdefault(kind, []).append(place)
        elif cells:
            unknown.append(place)
    if PLAYER.key in layout.places:
        names = layout.places[PLAYER.key][0]
    else:
        # A score pad's corner may say "Game 3" or "Score".
        corners = [*places.get("play", ()), *places.get("points", ())]
        names = _names(table, filled, unknown, corners, said)
        places = {kind: [place for place in found if place != names] for kind, found in places.items()}
    unknown = [place for place in unknown if place != names]
    said.warnings.extend(_misspellings(table, unknown))
    if unknown:
        cause = _("the columns that aren't read: {columns}.", columns=_titles(table, unknown))
        said.remarks.append(table.at_line(layout.header, cause))
    return Extras(names, places, unknown)


def _titles(table: Table, places: Sequence[int]) -> list[str]:
    return in_quotes([table.header(place) or table.address(table.layout.header, place) for place in places])


def _names(
    table: Table, filled: Sequence[int], unknown: Sequence[int], corners: Sequence[int], said: Said
) -> int:
    """The one column that could hold the names, where no header says which does."""

    def worded(places: Sequence[int]) -> list[int]:
        return [
            place
            for place in places
            if plain(table.header(place)) not in NO_NAMES
            and 2 * sum(_is_wordy(table.cell(line, place)) for line in filled) >= len(filled)
        ]

    header, player = table.layout.header, called(PLAYER)
    found = worded(unknown) or worded([place for place in corners if place < min(table.counts.values())])
    if not found:
        raise Problem(table.at_line(header, _("the header lacks {columns}.", columns=[player])))
    if len(found) > 1:
        cause = _(
            "which column has the names? {columns} could. Call the right one {player}.",
            columns=_titles(table, found),
            player=player,
        )
        raise Problem(table.at_line(header, cause))
    (place,) = found
    cause = _(
        "the names are taken from here. If they are elsewhere, call that column {player}.", player=player
    )
    (said.warnings if table.header(place) else said.remarks).append(table.at_cell(header, place, cause))
    return place


def _is_wordy(cell: str) -> bool:
    return as_number(cell) is None and bool(cell.strip("0123456789 ./:-"))


def _misspellings(table: Table, unknown: Sequence[int]) -> Iterator[Phrase]:
    """An optional column under a header that we don't know would count as none, in silence."""
    if not (table.layout.missing and unknown):
        return
    from difflib import get_close_matches

    for column in table.layout.missing:
        known = list(map(plain, called(column).values()))
        for header in map(table.header, unknown):
            if any(word in plain(header) for word in known) or get_close_matches(plain(header), known):
                yield table.in_tab(
                    _(
                        "The column “{header}” is ignored. If it means {column}, call it that.",
                        header=quoted(header),
                        column=called(column),
                    )
                )
