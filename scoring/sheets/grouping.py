"""Sorting a table's lines into plays, and passing over those that are no player's."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from assets.names import name_key
from assets.printable import quoted
from assets.words import _
from scoring.sheets.cells import NO, as_number, is_blank
from scoring.sheets.extras import PLAY_WORDS, Extras, words
from scoring.sheets.grids import Unsaved
from scoring.sheets.headers import plain
from scoring.sheets.summaries import Kind, kind_of
from scoring.sheets.table import Said, Table

RULING = " \t-–—=_:`"
SEAT_WORDS = words("player team παίκτης ομάδα játékos csapat")
FULL_DATE = re.compile(r"\d{4}[-./] ?\d\d?[-./] ?\d\d?|\d\d?[-./]\d\d?[-./]\d{4}")


class Seat(NamedTuple):
    """A player's line."""

    line: int
    name: str
    # What the columns that tell plays apart say. An empty cell, as under a merged one, repeats the one above.
    keys: dict[int, str]
    after_gap: bool
    # The line that heads its part of the table, such as "Game 2".
    caption: int | None
    after_summary: bool


def group(table: Table, extras: Extras, said: Said) -> list[list[Seat]]:
    seats = _seats(table, extras, said)
    # A column that has another value for every player numbers the rows or the seats, not the plays.
    dates = extras.places.get("date", ())
    telling = [place for place in _key_places(extras) if _repeats([seat.keys[place] for seat in seats])]
    plays: dict[object, list[Seat]] = {}
    for seat in seats:
        days = [found[0] for place in dates if (found := FULL_DATE.search(seat.keys[place]))]
        plays.setdefault(
            (seat.caption, *days, *(_spelled(seat.keys[place]) for place in telling)), []
        ).append(seat)
    return [play for together in plays.values() for play in _parted(table, extras, together, said)]


def _key_places(extras: Extras) -> list[int]:
    return [place for kind in ("play", "date", "time", "place") for place in extras.places.get(kind, ())]


def _spelled(key: str) -> object:
    return name_key(key) if (number := as_number(key)) is None else number


def _repeats(values: Sequence[str]) -> bool:
    return len(set(values)) < len(values)


def _seats(table: Table, extras: Extras, said: Said) -> list[Seat]:
    seats: list[Seat] = []
    recent: list[int] = []
    spare: list[int] = []
    keys = dict.fromkeys(_key_places(extras), "")
    caption, after_summary = None, False
    for line in table.body:
        texts, name = table.texts(line), table.cell(line, extras.names)
        if not "".join(texts).strip(RULING):
            continue
        after_gap = line - 1 != (seats[-1].line if seats else table.layout.header)
        own = {place: cell for place in keys if (cell := table.cell(line, place))}
        is_new = any(_spelled(keys[place]) != _spelled(cell) for place, cell in own.items())
        is_empty = _is_empty(table, line, name)
        groups = [[] if is_new and name else recent, [seat.line for seat in seats]]
        label = name or next(
            (text for text in texts if text[0].isalpha() and text not in _counts(table, line)), ""
        )
        is_spaced = after_summary or any(seat.after_gap for seat in seats[-1:])
        is_apart = after_gap and not (is_new or is_spaced) and _is_last(table, line)
        kind = kind_of(table, line, label, groups, is_apart=is_apart)
        if kind in (Kind.SUMMARY, Kind.LIKELY_SUMMARY):
            _tell_of_summary(table, line, label, kind, said)
            after_summary = True
        elif is_empty and _is_caption(name or texts[0]):
            caption, keys = line, keys | own
        elif is_empty and (_is_nameless(name) or _is_numbered(name, SEAT_WORDS)):
            spare.append(line)
            keys = keys | own
        # Right beside the others it is a player whose counts were forgotten; further off, a remark.
        elif is_empty and (name.startswith("#") or after_gap or _is_title(table, line)):
            cause = _("“{text}” has no counts, and is left out.", text=quoted(name))
            is_safe = name.startswith("#") or (after_gap and _is_title(table, line))
            (said.remarks if is_safe else said.warnings).append(table.at_line(line, cause))
        else:
            if kind is Kind.ODD_PLAYER:
                cause = _(
                    "“{text}” is scored as a player, though its counts sum up those before it. "
                    "If it is no player, delete it.",
                    text=quoted(name),
                )
                said.warnings.append(table.at_line(line, cause))
            keys = keys | own
            starts_anew = is_new or after_summary or (after_gap and len(recent) > 1)
            recent = [line] if starts_anew else [*recent, line]
            seats.append(Seat(line, name, keys, after_gap, caption, after_summary))
            after_summary = False
    if spare:
        said.remarks.append(table.at_lines(spare, _("what has neither a player nor counts is left out.")))
    return seats


def _counts(table: Table, line: int) -> list[str]:
    return [table.cell(line, place) for place in table.counts.values()]


def _is_empty(table: Table, line: int, name: str) -> bool:
    """Spare lines have unticked boxes, and nameless ones may have zeroes or formulas."""
    return all(
        is_blank(cell)
        or cell == "☐"
        or plain(cell) in NO
        or (_is_nameless(name) and (as_number(cell) == 0 or isinstance(cell, Unsaved)))
        for cell in _counts(table, line)
    )


def _is_nameless(name: str) -> bool:
    """A formula that copies an empty cell shows 0."""
    return name in ("", "0") or isinstance(name, Unsaved)


def _is_last(table: Table, line: int) -> bool:
    return not any(map(table.has_counts, range(line + 1, table.body.stop)))


def _is_title(table: Table, line: int) -> bool:
    """Of the table that follows."""
    return table.body.stop < len(table.layout.lines) and _is_last(table, line)


def _is_numbered(text: str, known: set[str]) -> bool:
    found = re.match(r"([^\W\d]+)[ #]*\d|\d+\S* ([^\W\d]+)", text)
    return found is not None and plain(found[1] or found[2]) in known


def _is_caption(text: str) -> bool:
    return _is_numbered(text, PLAY_WORDS) or FULL_DATE.search(text[:80]) is not None


def _tell_of_summary(table: Table, line: int, label: str, kind: Kind, said: Said) -> None:
    text = quoted(label) or "–"
    if kind is Kind.SUMMARY:
        said.remarks.append(
            table.at_line(line, _("“{text}” sums up the players, and is left out.", text=text))
        )
    else:
        cause = _(
            "“{text}” seems to sum up the players, and is left out. "
            "If it is a player, put it first, under a name that is no word for a total.",
            text=text,
        )
        said.warnings.append(table.at_line(line, cause))


def _parted(table: Table, extras: Extras, seats: list[Seat], said: Said) -> list[list[Seat]]:
    """Players that no column tells apart may still be several plays."""
    fewest, most = table.scorer.fewest_players, table.scorer.most_players

    def split(starts: Callable[[Seat, list[Seat]], bool]) -> list[list[Seat]]:
        parts: list[list[Seat]] = []
        for seat in seats:
            if not parts or starts(seat, parts[-1]):
                parts.append([])
            parts[-1].append(seat)
        return parts if len(parts) > 1 and all(len(part) >= fewest for part in parts) else []

    lines = [seat.line for seat in seats]
    is_one_table = len(seats) <= most and not _repeats([name_key(seat.name) for seat in seats])
    at_gaps = split(lambda seat, _part: seat.after_gap)
    if parts := split(lambda seat, _part: seat.after_summary) or (not is_one_table and at_gaps):
        said.remarks.append(table.at_lines(lines, _("each block is read as a play of its own.")))
        return [play for part in parts for play in _parted(table, extras, part, said)]
    advice = _("To tell plays apart, number them in a column called “play”.")
    if parts := split(lambda seat, part: any(name_key(seat.name) == name_key(other.name) for other in part)):
        cause = _("a new play is taken to start wherever a name comes again. {advice}", advice=advice)
        said.warnings.append(table.at_lines(lines, cause))
        return parts
    if is_one_table and (
        at_gaps or any(_pairs_off(table, lines, place) for place in extras.unknown if place < extras.names)
    ):
        cause = _("these are read as one play, but may be two. {advice}", advice=advice)
        said.warnings.append(table.at_lines(lines, cause))
    return [seats]


def _pairs_off(table: Table, lines: Sequence[int], place: int) -> bool:
    sizes = Counter(table.cell(line, place) for line in lines).values()
    return len(sizes) > 1 and min(sizes) > 1
