"""Which backups have served their time. Only days that have a backup count, so a long pause costs none."""

from collections.abc import Callable, Collection, Sequence
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

from companion.storage.backups.contents import Contents
from companion.storage.backups.files import dated, day_of, is_rotated

DAYS, WEEKS, MONTHS = 5, 4, 12
# After a longer gap the clock may be wrong, until there have been backups for as long as this again.
LONGEST_GAP, TRUSTED_AFTER = timedelta(days=31), timedelta(days=60)


def kept_days(days: Collection[date], today: date) -> set[date]:
    """Of the days that have a backup: the last few, and the first of each of the last weeks and months."""
    past = sorted({today, *(day for day in days if day < today)}, reverse=True)
    gaps = [at for at, (later, day) in enumerate(pairwise(past), 1) if later - day > LONGEST_GAP]
    if gaps and today - past[gaps[0] - 1] < TRUSTED_AFTER:
        past = past[: gaps[0]]
    weeks = {day.isocalendar()[:2]: day for day in past}
    months = {(day.year, day.month): day for day in past}
    kept = {*past[:DAYS], *list(weeks.values())[:WEEKS], *list(months.values())[:MONTHS]}
    return {day for day in days if day in kept or day not in past}


def spare(
    files: Sequence[Path], fresh: Contents, contents: Callable[[Path], Contents | None], today: date
) -> list[Path]:
    """Those of a folder's backups that can go, now that it has a `fresh` one.

    None goes unless all that it holds is in sound backups that stay. What a damaged one holds isn't known.
    """
    days = {file: day for file in files if is_rotated(file) and (day := day_of(file))}
    kept = kept_days(days.values(), today)
    old = [file for file, day in days.items() if day not in kept or file != dated(file.parent, day)]
    staying, going = [file for file in files if file not in old], list[Path]()
    for file in sorted(old, reverse=True):
        held = contents(file)
        unique = held.beyond(fresh) if held else None
        for other in staying:
            if unique and not unique.is_empty:
                unique = unique.beyond(contents(other) or Contents())
        (going if unique and unique.is_empty else staying).append(file)
    return going
