"""What each measure of a position is worth, in points, by the size of the table and the turns left.

Floats are only added, multiplied and divided, in a fixed order, so that every machine gets the same ones.
`sum` is kept for whole numbers: its rounding differs between Python versions.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from companion.opponent.evaluation.fitted import KEENNESS, WORTH

# Things that can be counted in a position, each with how much there is of it.
Measures = Iterable[tuple[str, float]]
# The one measure that needs no weight: what is scored already.
POINT = "point"


class Weights(msgspec.Struct, frozen=True, eq=False):
    worth: Mapping[str, tuple[float, ...]] = msgspec.field(default_factory=lambda: WORTH)
    keenness: Mapping[str, float] = msgspec.field(default_factory=lambda: KEENNESS)
    # How much the others' fortunes count against its own.
    rivalry: float = 1

    def scaled(self, factors: Mapping[str, float]) -> "Weights":
        changed = {name: tuple(each * by for each in self.worth[name]) for name, by in factors.items()}
        return replace(self, worth={**self.worth, **changed})

    def raised(self, extras: Mapping[str, float]) -> "Weights":
        changed = {name: tuple(each + by for each in self.worth[name]) for name, by in extras.items()}
        return replace(self, worth={**self.worth, **changed})


class Outlook(msgspec.Struct, frozen=True, cache_hash=True):
    """What is still to come for a player."""

    weights: Weights
    seats: int
    # After the turn in progress.
    turns: int
    # From 0 to 1: how much there is left to buy, and how much of that is special rooms.
    stock: float
    special_stock: float
    quarantined_rooms_score: bool


def column_shares(seats: int, turns: int) -> tuple[float, ...]:
    """How much each column of `WORTH` counts. Far turns count for less than near ones."""
    early, four = max(0, turns - 1) / (turns + 12) * 28 / 15, (seats - 2) / 2
    return (1 - four) * (1 - early), (1 - four) * early, four * (1 - early), four * early


@lru_cache(256)
def rates(weights: Weights, seats: int, turns: int) -> dict[str, float]:
    """The points for one of each measure."""
    a, b, c, d = column_shares(seats, turns)
    found = {name: a * row[0] + b * row[1] + c * row[2] + d * row[3] for name, row in weights.worth.items()}
    return {**found, POINT: 1}


def total(measures: Measures, rate: Mapping[str, float]) -> float:
    points = 0.0
    for name, amount in measures:
        points += rate[name] * amount
    return points
