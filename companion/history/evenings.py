"""Which evening a play belongs to. An evening runs past midnight."""

from datetime import date, datetime, time, timedelta

# A game that ends before this hour belongs to the evening before.
MORNING = time(6)


def evening_of(ended: datetime) -> date:
    """Return the day on which the evening began. Other programs log a day with no time as midnight."""
    return ended.date() - timedelta(days=time() < ended.time() < MORNING)


def time_that_evening(ended: datetime) -> time:
    """Return the time to keep when a play gets another day, so that it is listed under that day."""
    return ended.time() if evening_of(ended) == ended.date() else time(23, 59)
