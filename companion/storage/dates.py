"""When a game was played."""

from datetime import UTC, date, datetime, time, timedelta

from assets.errors import Problem
from assets.words import _

# Wide enough for a computer whose clock is unset.
YEARS = range(1900, 3000)
# A game that seems longer was left open, or the clock was set while it ran.
LONGEST_PLAY = timedelta(days=1)


def on_day(day: date, at: time = time(12)) -> datetime:
    """By this computer's clock. Noon stays on its day in most other time zones."""
    _check_year(day)
    moment = datetime.combine(day, at)
    try:
        return moment.astimezone()
    except OSError:
        # Windows knows no local time before 1970.
        return moment.replace(tzinfo=UTC)


def local(stored: str) -> datetime:
    moment = datetime.fromisoformat(stored)
    try:
        return moment.astimezone()
    except OSError:
        return moment


def stamp(moment: datetime) -> str:
    """As it is stored. A date with no time zone is taken as UTC."""
    _check_year(moment)
    moment = moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    _check_year(moment)
    return moment.isoformat(timespec="microseconds")


def _check_year(day: date) -> None:
    if day.year not in YEARS:
        raise Problem(_("The game can't have been played in the year {year}.", year=day.year))
