"""What a benchmark reports, and fair ways to time things."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement beside its baseline from the same run. `target` is the highest ratio aimed at."""

    name: str
    value: float
    baseline_name: str
    baseline: float
    unit: str
    target: float | None = None


def medians(*tasks: Callable[[], object], rounds: int = 9) -> list[float]:
    """Each task's median time in ms. After a round to warm up they take turns, so load hits all alike."""
    times: list[list[float]] = [[] for _task in tasks]
    for _round in range(rounds + 1):
        for task, own in zip(tasks, times, strict=True):
            start = perf_counter()
            task()
            own.append((perf_counter() - start) * 1000)
    return [median(own[1:]) for own in times]
