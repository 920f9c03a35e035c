"""Whether a row's numbers are the sum, the mean, the highest or the lowest of other rows'."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

Numbers = Mapping[str, float]


class Spread(NamedTuple):
    """One column's numbers."""

    rows: int
    total: float
    low: float
    high: float


Fit = Callable[[float, Spread], bool]


def is_sum(value: float, spread: Spread) -> bool:
    return value == spread.total


def is_mean(value: float, spread: Spread) -> bool:
    """A mean that isn't whole may be rounded to a decimal place."""
    return abs(value - spread.total / spread.rows) <= (0 if value.is_integer() else 0.051)


def is_rounded_mean(value: float, spread: Spread) -> bool:
    return abs(value - spread.total / spread.rows) <= 0.5


def is_highest(value: float, spread: Spread) -> bool:
    return value == spread.high


def is_lowest(value: float, spread: Spread) -> bool:
    return value == spread.low


def is_within(value: float, spread: Spread) -> bool:
    return value in (spread.low, spread.high)


EXACT_FITS = (is_sum, is_mean, is_highest, is_lowest)


class Rows:
    """The numbers of some rows, added up as they come, so that a long table takes no longer for each."""

    def __init__(self) -> None:
        self.count = 0
        self.spreads: dict[str, Spread] = {}
        self._seen: set[tuple[tuple[str, float], ...]] = set()

    def add(self, numbers: Numbers) -> None:
        self.count += 1
        self._seen.add(tuple(numbers.items()))
        for key, value in numbers.items():
            rows, total, low, high = self.spreads.get(key) or (0, 0, value, value)
            self.spreads[key] = Spread(rows + 1, total + value, min(low, value), max(high, value))

    def has(self, numbers: Numbers) -> bool:
        return tuple(numbers.items()) in self._seen

    def fit(self, numbers: Numbers, fits: Iterable[Fit]) -> bool:
        """Whether one of the fits holds in every column that both sides have."""
        pairs = [(value, self.spreads[key]) for key, value in numbers.items() if key in self.spreads]
        return bool(pairs) and any(all(fit(*pair) for pair in pairs) for fit in fits)

    def telling(self, numbers: Numbers) -> int:
        """Count the columns that could have disagreed: those where not everybody has the same."""
        spreads = ((value, self.spreads.get(key)) for key, value in numbers.items())
        return sum(bool(spread and not value == spread.low == spread.high) for value, spread in spreads)
