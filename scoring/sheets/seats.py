"""Reading a table's lines as seats: who may have played, and under which date, game and caption."""

import re
from collections.abc import Iterator

import msgspec

from assets.printable import quoted
from assets.words import _
from scoring.sheets.cells import ABSENT, NO, as_number, as_typed, is_blank, unmarked
from scoring.sheets.dates import in_title
from scoring.sheets.grids import Unsaved
from scoring.sheets.headers import plain
from scoring.sheets.labels import CAPTION_WORDS, SEAT_WORDS, is_caption, is_numbered, is_total
from scoring.sheets.table import Table
from scoring.sheets.unfolding import Person, unfolder
from scoring.sheets.winners import says_outcome

# The kinds of column that tell plays apart.
KEYS = ("id", "play", "game", "date", "time", "start", "place")
RULING = " \t-–—=_:`"
# Shorter ids were typed by somebody, and may be in another sheet too.
OWN_ID = re.compile(r"[\w-]{8,64}")


class Caption(msgspec.Struct, frozen=True):
    """A line within a table that heads the rows under it, such as "Game 2"."""

    line: int = -1
    text: str = ""
    # An earlier caption that was only a date.
    heading: str = ""

    def followed_by(self, line: int, text: str) -> "Caption":
        is_only_date = in_title(self.text) and not is_numbered(self.text, CAPTION_WORDS)
        return Caption(line, text, self.text if is_only_date else self.heading)


class Seat(msgspec.Struct, eq=False):
    line: int
    name: str
    # What its own cells say, by kind. `keys` also has what an empty cell repeats, as under a merged one.
    own: dict[str, str]
    keys: dict[str, str]
    caption: Caption = Caption()
    # In a table of totals.
    points: str = ""
    # Its counts or points that are numbers.
    numbers: dict[str, float] = {}
    is_marked_winner: bool = False
    # It has a name, and no result.
    is_empty: bool = False
    # Its play is all on this line.
    is_folded: bool = False
    # Bedside wrote it, so it is a player whatever it says.
    is_exported: bool = False
    after_gap: bool = False
    after_summary: bool = False
    is_in_doubt: bool = False


def find_seats(table: Table) -> Iterator[Seat]:
    """Yield a seat for each name with or without a result, and for each result without a name."""
    unfold = unfolder(table)
    lists_players = unfold is not None and not table.places.keys().isdisjoint(("player", "nth player"))
    keys: dict[str, str] = {}
    caption, last, under_total, after_summary = Caption(), table.layout.header, False, False
    for line in table.body:
        texts = table.texts(line)
        if not "".join(texts).strip(RULING):
            continue
        own, name = _own_keys(table, line), table.of_kind(line, "player")
        after_gap, last = line - 1 != last, line
        if table.layout.is_export and "game" in own and OWN_ID.fullmatch(own.get("id", "")):
            yield Seat(line, as_typed(name), own, own, points=table.of_kind(line, "points"), is_exported=True)
            continue

        # "Total" may stand where a play's number or date would, over a row for each player.
        label = next((cell for kind, cell in own.items() if kind != "place" and _is_for_all(cell)), "")
        under_total = bool(label and name) or (under_total and not own)
        if label and len(texts) == 1:
            caption = Caption(line, label)
            continue
        if label or under_total:
            tell_of_summary(table, [line], f"{label} {name}".strip())
            after_summary = True
            continue

        people = unfold(line) if unfold else [Person(name, table.of_kind(line, "points"))]
        heading = " ".join(text for text in texts if text not in own.values())
        is_bare = not people if unfold else not table.has_result(line)
        if is_bare and (is_caption(heading) or (is_total(heading) and not table.has_counts(line))):
            caption, keys = caption.followed_by(line, heading), keys | own
            continue
        if not people and table.has_result(line):
            table.warn([line], _("this play has no players, and is left out."))
        if not unfold and _is_spare(table, line, name):
            keys = keys | own
            continue

        # Numbers without a name are a summary's, and what stands before them is its label.
        if unfold or name:
            keys = keys | own
        # An export has every date that is known, and so has a log that lists each play's players.
        if (table.layout.is_export and "game" in own) or lists_players:
            keys = keys | {"date": own.get("date", "")}
        for person in people:
            seat = Seat(line, "", own, keys, caption, is_folded=bool(unfold), after_summary=after_summary)
            seat.after_gap = after_gap and not unfold
            yield _filled(table, seat, person)
            after_summary = False


def tell_of_summary(table: Table, lines: list[int], label: str) -> None:
    table.remark(lines, _("“{text}” sums up the players, and is left out.", text=quoted(label) or "–"))


def _own_keys(table: Table, line: int) -> dict[str, str]:
    kinds = (kind for kind in KEYS if kind in table.places)
    cells = {kind: " ".join([table.cell(line, place) for place in table.places[kind]]) for kind in kinds}
    return {kind: text for kind, cell in cells.items() if (text := cell.strip())}


def _is_for_all(key: str) -> bool:
    """Whether a cell that should tell a play apart says that its row is about every play."""
    return is_total(key) or plain(key) in ("all", "allgames", "allplays")


def _filled(table: Table, seat: Seat, person: Person) -> Seat:
    seat.name, seat.is_marked_winner = unmarked(person.name)
    if table.scorer:
        flags = {column.key for column in table.scorer.columns if column.flag}
        cells = {key: table.cell(seat.line, place) for key, place in table.counts.items() if key not in flags}
    else:
        seat.name, seat.points, cells = as_typed(seat.name), person.points, {"points": person.points}
    seat.numbers = {key: number for key, cell in cells.items() if (number := as_number(cell)) is not None}
    seat.is_empty = not seat.is_folded and _is_empty(table, seat.line) and not seat.is_marked_winner
    return seat


def _is_empty(table: Table, line: int, *, or_zero: bool = False) -> bool:
    """An empty line may have unticked boxes, dashes or a word such as "absent"."""
    if not table.scorer and (table.of_kind(line, "rank") or says_outcome(table.of_kind(line, "winner"))):
        return False
    if table.layout.is_export and table.of_kind(line, "seat"):
        return False
    return all(
        is_blank(cell)
        or cell == "☐"
        or plain(cell) in NO
        or plain(cell) in ABSENT
        or (or_zero and (as_number(cell) == 0 or isinstance(cell, Unsaved)))
        for cell in (table.cell(line, place) for place in table.counts.values())
    )


def _is_spare(table: Table, line: int, name: str) -> bool:
    """Whether it is a line that waits to be filled in. A formula that copies an empty cell shows 0."""
    if name in ("", "0") or isinstance(name, Unsaved):
        numbers = [table.cell(line, place) for place in table.counts.values()]
        return _is_empty(table, line, or_zero=True) or not (table.scorer or any(numbers))
    return (is_numbered(name, SEAT_WORDS) or name.startswith("#")) and _is_empty(table, line)
