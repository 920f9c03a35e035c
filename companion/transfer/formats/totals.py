"""A sheet that has only totals and winners, such as our own `plays.csv`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from typing import NamedTuple

from assets.errors import Problem, in_file
from assets.names import name_key
from assets.printable import quoted
from assets.words import Phrase, _, labelled
from companion.storage.dates import on_day
from companion.transfer.formats.logged import Entry, Found, Logged, family_called
from companion.transfer.formats.totals_table import Row, Table
from scoring.scorers import find_scorer
from scoring.sheets.cells import as_number, is_blank, read_flag
from scoring.sheets.dates import read_date
from scoring.sheets.headers import plain
from scoring.sheets.summaries import LABELS, NAMES

# Shorter ids were typed by somebody, and may be in another sheet too.
_OWN_ID = re.compile(r"[\w-]{8,64}")
_TIME = re.compile(r"(?<!\d)(\d\d?):([0-5]\d)(?::[\d.]+)?\s*(?:([apπμ])\.?[mμ])?.*", re.IGNORECASE)
_OUTCOMES = {"won": True, "win": True, "winner": True, "w": True, "lost": False, "loss": False, "l": False}
# What tells one play from the next. An empty cell is as the one above, as in merged cells.
_KEYS = ("id", "play", "game", "date", "time")


class _Group(NamedTuple):
    keys: dict[str, str]
    rows: list[Row]


def read_totals(tables: Sequence[Table]) -> Found:
    found = Found("sheet")
    for table in tables:
        groups = _rejoined(table, _groups(table, found), found)
        days = tuple({_TIME.sub("", group.keys["date"]) for group in groups})
        named = any(title and as_number(title) is None for title in {group.keys["game"] for group in groups})
        if groups and not named:
            found.warnings.append(_("The sheet names no game, so its plays are taken for Quarantine's."))
        for keys, rows in groups:
            where = table.where(rows[0])
            if not (family := family_called(keys["game"]) if named else "quarantine"):
                found.others += 1
                continue
            with in_file(where):
                logged = _logged(family, rows, _ended(keys, days))
            if (
                len(rows) > (most := find_scorer(family).most_players)
                and not table.is_own
                and family != "pandemic"
            ):
                cause = _(
                    "{n} players are taken for one play, though the game is for {most}. "
                    "To tell plays apart, number them in a column called “play”.",
                    n=len(rows),
                    most=most,
                )
                found.warnings.append(labelled(where, cause))
            is_own = table.is_own and _OWN_ID.fullmatch(keys["id"])
            found.add(logged, where, keys["id"] if is_own else None)
    return found


def _groups(table: Table, found: Found) -> Iterator[_Group]:
    """Where no id says which rows belong together, a play ends at an empty row or when a name comes again."""
    groups: dict[object, _Group] = {}
    last = _Group(dict.fromkeys(_KEYS, ""), [])
    for row in table.rows:
        # We write all three in every row, even for a play whose players aren't known.
        is_exported = table.is_own and all(map(row.cells.get, ("id", "date", "game")))
        if not is_exported and not _is_player(table, row, last.rows, found):
            continue
        keys = {key: row.cells.get(key) or last.keys[key] for key in _KEYS}
        name = name_key(row.cells["player"])
        has_sat = any(name_key(other.cells["player"]) == name for other in last.rows[:50])
        if table.is_own and row.cells.get("id"):
            # A spreadsheet may have sorted the rows.
            last = groups.setdefault(keys["id"], _Group(keys, []))
            if keys != last.keys and (name in _names(last) or tuple(keys.values()) in groups):
                # Rows that were copied to make another play.
                last = groups.setdefault(tuple(keys.values()), _Group(keys | {"id": ""}, []))
            elif any(plain(keys[key]) != plain(last.keys[key]) for key in _KEYS):
                cause = _("its date or game differs from its play's first row, which is used.")
                found.warnings.append(labelled(table.where(row), cause))
        elif keys != last.keys or has_sat or not last.rows or row.block != last.rows[0].block:
            last = groups[row.number, name] = _Group(keys, [])
        last.rows.append(row)
    return iter(groups.values())


def _rejoined(table: Table, groups: Iterable[_Group], found: Found) -> list[_Group]:
    """An empty row between other players under the same date may be a slip, or the next table."""
    joined: list[_Group] = []
    for group in groups:
        last = joined[-1] if joined and joined[-1].keys == group.keys else None
        if last and "player" in table.kinds and not table.is_own and _names(last).isdisjoint(_names(group)):
            if 1 in (len(last.rows), len(group.rows)):
                last.rows.extend(group.rows)
                continue
            cause = _("the empty row above it is taken for the start of another play.")
            found.warnings.append(labelled(table.where(group.rows[0]), cause))
        joined.append(group)
    return joined


def _names(group: _Group) -> set[str]:
    return {name_key(row.cells["player"]) for row in group.rows[:50]}


def _is_player(table: Table, row: Row, above: Sequence[Row], found: Found) -> bool:
    name, points = row.cells["player"], as_number(row.cells.get("points", ""))
    words = [plain(word) for word in name[:80].split()]
    others = [n for other in above[:50] if (n := as_number(other.cells.get("points", ""))) is not None]
    sums_up = (
        points is not None and len(others) > 1 and plain(name) in NAMES and NAMES[plain(name)](points, others)
    )
    if name and not LABELS.intersection(words) and not (sums_up and plain(name) not in ("max", "min")):
        if sums_up:
            found.warnings.append(
                labelled(table.where(row), _("“{text}” is taken for a player.", text=quoted(name)))
            )
        return True
    if name or points is not None:
        found.warnings.append(labelled(table.where(row), _passed_over(name or row.cells["points"])))
    return False


def _passed_over(text: str) -> Phrase:
    return _("“{text}” is no player's result, and is passed over.", text=quoted(text))


def _logged(family: str, rows: Sequence[Row], ended: datetime | None) -> Logged:
    def first(kind: str) -> str:
        return next((row.cells[kind] for row in rows if row.cells.get(kind)), "")

    seated = sorted((row for row in rows if row.cells["player"]), key=lambda row: _whole(row, "seat") or 0)
    parts = {plain(part.key): part.key for part in find_scorer(family).parts}
    entries = [
        Entry(
            row.cells["player"],
            row.cells.get("points", "") if (points := _whole(row, "points")) is None else str(points),
            won,
            _whole(row, "rank"),
            parts={key: n for header, key in parts.items() if (n := _whole(row, header)) is not None},
        )
        for row, won in zip(seated, _winners(seated), strict=True)
    ]
    return Logged(
        family,
        entries,
        ended,
        minutes=as_number(first("minutes")) or 0,
        place=first("place"),
        note=first("note"),
        counted=not first("counted") or bool(read_flag(first("counted"))),
        copy_of=first("copyof") if _OWN_ID.fullmatch(first("copyof")) else None,
    )


def _winners(rows: Sequence[Row]) -> list[bool | None]:
    """The column has a yes or a no for each player, or the winners' names."""
    cells = [row.cells.get("winner", "") for row in rows]
    names = [name_key(row.cells["player"]) for row in rows]
    if all(map(is_blank, cells)):
        return [None] * len(rows)
    named = {
        name_key(name) for cell in cells for name in (cell, *re.split(r"[,;&+/]| and | és | και ", cell))
    }
    if named.intersection(names) and not named <= {"", "yes", "no"}:
        return [name in named for name in names]
    return [not is_blank(cell) and _has_won(cell) for cell in cells]


def _has_won(cell: str) -> bool:
    try:
        return _OUTCOMES[plain(cell)] if plain(cell) in _OUTCOMES else bool(read_flag(cell))
    except Problem as problem:
        cause = _(
            "the winner, “{text}”, is none of this play's players, nor a yes or a no.", text=quoted(cell)
        )
        raise Problem(cause) from problem


def _whole(row: Row, kind: str) -> int | None:
    number = as_number(
        row.cells.get(kind, "").removesuffix("st").removesuffix("nd").removesuffix("rd").removesuffix("th")
    )
    return int(number) if number is not None and number.is_integer() and abs(number) < 10**6 else None


def _ended(keys: dict[str, str], days: Sequence[str]) -> datetime | None:
    if is_blank(keys["date"]):
        return None
    day = read_date(keys["date"], days)
    if not (clock := _TIME.search(f"{keys['date']} {keys['time']}"[:200])):
        return on_day(day)
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() in "pμ") if clock[3] else int(clock[1]) % 24
    return on_day(day, time(hour, int(clock[2])))
