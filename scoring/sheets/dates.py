"""Dates and times as spreadsheets and people write them, alone in a cell or within a title."""

import re
from collections.abc import Callable, Iterable
from datetime import date, time, timedelta
from functools import cache, lru_cache

from assets.printable import quoted
from assets.questions import Asker
from assets.words import LANGUAGES, Phrase, _
from scoring.sheets.headers import plain

_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|ης|η)?", r"(?P<year>\d{4})"
_MONTH, _SHORT_YEAR, _GAP = r"(?P<month>[^\W\d_]{3,12})", r"'?(?P<year>\d\d)(?!:)", r"[-./,_ ]{0,3}"
# Day and month may be the other way round.
_EITHER = r"(?P<either>)(?P<day>\d\d?)(?P<mark>[-./_]) ?(?P<month>\d\d?)(?P=mark) ?"
# The first of these that a text has is its date. None starts within a word, a number or a range.
_FORMS = [
    re.compile(rf"(?<![^\W_])(?<!\d[-–./:]){form}(?!\d)", re.IGNORECASE)
    for form in (
        rf"{_YEAR}(?P<mark>[-./_]) ?(?P<month>\d\d?)(?P=mark) ?{_DAY}",
        rf"{_EITHER}{_YEAR}",
        rf"{_DAY}{_GAP}(?:of )?{_MONTH}{_GAP}{_YEAR}",
        rf"{_MONTH}{_GAP}{_DAY}[-./,_ ]{{1,3}}{_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH}{_GAP}{_DAY}",
        rf"{_EITHER}{_SHORT_YEAR}",
        rf"{_DAY}{_GAP}{_MONTH}{_GAP}{_SHORT_YEAR}",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    )
]
# A title with one of these words, or with a span of days, doesn't say when a game was played.
_NOT_PLAYED = re.compile(
    r"\b(updated|printed|exported|as of|since|until|ενημέρωση|έως|frissítve)\b", re.IGNORECASE
)
_SPAN = re.compile(r"\d ([^\W\d_]{3,12})\.? ?(?:[-–]|to) ?\d\d? ")
_CLOCK = re.compile(r"(?<!\d)(\d\d?):([0-5]\d)(?::[\d.]+)?\s*(?:([apπμ])\.?[mμ])?", re.IGNORECASE)
# A date that has lost its format shows as the days since then.
_EXCEL_EPOCH = date(1899, 12, 30)
_LONGEST = 200
# The days that a text may mean: under "dmy" and "mdy", or under "" if its order is plain.
# One such as 26.10.02 also has "ymd", as Hungarians write it.
Readings = dict[str, date]


class Calendar:
    """Reads a file's dates. One such as 16/10/2026 shows how to read the others; failing that, it asks."""

    def __init__(self, asker: Asker, readings: Iterable[Readings], *, is_hungarian: bool) -> None:
        self._asker = asker
        every = list(readings)
        usual = map(year_last, every)
        self._orders = {order for found in usual if len(found) == 1 for order in found} - {""}
        # Read from the wrong end, a season's days become years, and scatter over three decades.
        short = [found for found in every if "ymd" in found]
        days_away = {
            order: sum(abs(found[order] - date.today()).days for found in short) for order in ("ymd", "dmy")
        }
        is_nearer = days_away["ymd"] < days_away["dmy"]
        self._may_be_year_first = is_hungarian or is_nearer or asker.answers.get("dates") == "ymd"

    def day(self, text: str, found: Readings, placed: Callable[[Phrase], Phrase]) -> date | None:
        """Choose among a text's readings. `placed` says where a question about it points."""
        if self._may_be_year_first and found.get("ymd") != found.get("dmy") and "ymd" in found:
            return self._ask(text, found, placed)
        found = year_last(found)
        if len(set(found.values())) < 2:
            return next(iter(found.values()), None)
        if len(self._orders) == 1:
            return found[next(iter(self._orders))]
        # Nobody who puts the month first writes dots.
        if re.search(r"\d\. ?\d\d?\. ?\d", text) and not self._orders:
            return found.get(self._asker.answers.get("dates", ""), found["dmy"])
        return self._ask(text, found, placed)

    def _ask(self, text: str, found: Readings, placed: Callable[[Phrase], Phrase]) -> date | None:
        choices = {order: _in_words(day) for order, day in found.items()}
        question = placed(_("which day is “{text}”?", text=quoted(text)))
        return found.get(self._asker.ask("dates", question, choices) or "")


def year_last(found: Readings) -> Readings:
    return {order: day for order, day in found.items() if order != "ymd"}


@lru_cache(maxsize=1024)
def in_cell(cell: str) -> Readings:
    if re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", cell):
        return {"": _EXCEL_EPOCH + timedelta(int(cell[:5]))}
    return _found(cell[:_LONGEST])


def in_title(title: str) -> Readings:
    text = title[:_LONGEST]
    return {} if _NOT_PLAYED.search(text) or any(map(_month, _SPAN.findall(text))) else _found(text)


def is_only_date(text: str) -> bool:
    return any(form.fullmatch(text) for form in _FORMS)


def read_time(text: str) -> time | None:
    if not (clock := _CLOCK.search(text[:_LONGEST])):
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[3].lower() in "pμ") if clock[3] else int(clock[1]) % 24
    return time(hour, int(clock[2]))


def _found(text: str) -> Readings:
    """A text with two different dates has none."""
    if not any(map(str.isdigit, text)):
        return {}
    # A tab's name can't have a slash.
    text = re.sub(r"^(\d+) (\d+) (\d+)$", r"\1/\2/\3", text)
    for form in _FORMS:
        if found := [readings for match in form.finditer(text) if (readings := _readings(match))]:
            return found[0] if all(other == found[0] for other in found) else {}
    return {}


def _readings(match: re.Match[str]) -> Readings:
    year, month, day = match["year"], match["month"], match["day"]
    if "either" in match.groupdict():
        orders = {"dmy": _date(year, month, day), "mdy": _date(year, day, month)}
        if orders["dmy"] and len(year) == len(day) == 2 and match["mark"] != "/":
            orders["ymd"] = _date(day, month, year)
    else:
        orders = {"": _date(year, month if month.isdecimal() else _month(month), day)}
    return {order: found for order, found in orders.items() if found}


def _date(year: str, month: str, day: str) -> date | None:
    try:
        found = date(int(year) + 2000 * (len(year) == 2), int(month), int(day))
    except ValueError:
        return None
    return found if 1900 < found.year < 2200 else None


def _month(word: str) -> str:
    found = {month for name, month in _month_names() if name.startswith(plain(word))}
    return str(found.pop()) if len(found) == 1 else ""


@cache
def _month_names() -> list[tuple[str, int]]:
    from babel.dates import get_month_names

    return [
        (plain(name), month)
        for lang in LANGUAGES
        for names in (get_month_names(locale=lang), get_month_names(context="stand-alone", locale=lang))
        for month, name in names.items()
    ]


@lru_cache(maxsize=1024)
def _in_words(day: date) -> Phrase:
    from babel.dates import format_date

    worded = {lang: format_date(day, "d MMMM y" if lang == "en" else "long", lang) for lang in LANGUAGES}
    return Phrase("{day}", {"day": worded})
