"""Dates as spreadsheets and people write them."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache, lru_cache

from assets.errors import Problem
from assets.printable import quoted
from assets.words import LANGUAGES, _
from scoring.sheets.headers import plain

_TIME = re.compile(r"[T ,]*(?<!\d)\d\d?:\d\d.*")
_PART = re.compile(r"(\d+)(?:st|nd|rd|th|η|ης)?|([^\W\d]{3,})")
# A date that has lost its format shows as the days since then.
_EXCEL_EPOCH = date(1899, 12, 30)
_LONGEST = 80


def read_date(cell: str, column: Sequence[str] = ()) -> date:
    """03/04/2026 is refused, unless another date in its column shows whether days or months come first."""
    readings = _readings(cell)
    if len(set(readings.values())) > 1:
        orders = _orders(tuple(column))
        if len(orders) != 1:
            raise Problem(
                _("“{text}” can be read in two ways. Write it as year-month-day.", text=quoted(cell))
            )
        return readings[next(iter(orders))]
    if not readings:
        raise Problem(_("“{text}” isn't a date. Write it as year-month-day.", text=quoted(cell)))
    return next(iter(readings.values()))


@lru_cache(maxsize=1)
def _orders(column: tuple[str, ...]) -> set[str]:
    return {order for found in map(_readings, column) if len(found) == 1 for order in found} - {"plain"}


def _readings(cell: str) -> dict[str, date]:
    """The days that the cell may mean, by what comes first in it."""
    text = _TIME.sub("", cell[:_LONGEST]).strip()
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", text):
        return {"plain": _EXCEL_EPOCH + timedelta(int(text[:5]))}
    parts = _PART.findall(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text))
    numbers = [number for number, _word in parts if number]
    orders = {}
    if len(numbers) == 2 and (months := [month for _n, word in parts if word and (month := _month(word))]):
        year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
        orders["plain"] = year, months[-1], day
    elif len(numbers) == 3:
        first, second, third = numbers
        if len(first) == 4:
            orders["plain"] = first, second, third
        else:
            orders["day"] = third, second, first
            # Nobody who puts the month first writes dots.
            if "." not in text:
                orders["month"] = third, first, second
    return {order: found for order, fields in orders.items() if (found := _day(*fields))}


def _day(year: str, month: str, day: str) -> date | None:
    try:
        found = date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    except (ValueError, OverflowError):
        return None
    return found if 1900 < found.year < 2200 else None


def _month(word: str) -> str | None:
    found = {month for name, month in _month_names() if name.startswith(plain(word))}
    return str(found.pop()) if len(found) == 1 else None


@cache
def _month_names() -> list[tuple[str, int]]:
    from babel.dates import get_month_names

    return [
        (plain(name), month)
        for lang in LANGUAGES
        for names in (get_month_names(locale=lang), get_month_names(context="stand-alone", locale=lang))
        for month, name in names.items()
    ]
