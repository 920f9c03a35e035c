"""`kill -9` the server while taps are being written."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from harness.crashes import crash

ROUNDS = 200


def figures() -> Iterator[Figure]:
    acknowledged, unanswered, wrong = crash(ROUNDS)
    name = f"Moves lost or doubled in {ROUNDS} kills ({unanswered} fell between a commit and its answer)"
    yield Figure(name, wrong, "moves acknowledged", acknowledged, "moves", 0)
