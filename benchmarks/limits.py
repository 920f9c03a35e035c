"""Input past each stated limit, and at ten times the usual size (Linux)."""

import subprocess
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, medians
from companion.storage import record
from companion.storage.store import Store
from companion.transfer import archive
from harness.limits import EXAMPLE, MEGABYTES, SECONDS, attempt, cases, changed
from harness.server import BEDSIDE


def growth() -> Iterator[Figure]:
    # No real game is ten times as long, so both games are made of corrections.
    corrections = [{"do": "set-markers", "seat": 0, "count": 0}] * len(EXAMPLE["moves"])
    usual, long = (changed(EXAMPLE["moves"][:16] + corrections * times) for times in (1, 10))
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:

        def run(*arguments: str) -> None:
            subprocess.run([*BEDSIDE, *arguments], cwd=folder, check=True, capture_output=True)

        games = [store.add(record.parse_record(changed())) for _game in range(100)]

        for name, task, small, large in (
            ("Replaying moves", lambda data: record.replay(record.parse_record(data)), usual, long),
            ("Storing moves", lambda data: store.add(record.parse_record(data)), usual, long),
            ("Exporting games", partial(archive.export_games, store), games[:10], games),
            ("Printing copies", partial(run, "print", "--only", "tiles", "--copies"), "1", "10"),
        ):
            ten_times, once = medians(partial(task, large), partial(task, small), rounds=5)
            yield Figure(f"{name}, ten times as many", ten_times, "the usual number", once, "ms", 12)


def figures() -> Iterator[Figure]:
    refusals = {case.name.lower(): attempt(case) for case in cases()}
    slowest = max(refusals, key=lambda name: refusals[name].seconds)
    largest = max(refusals, key=lambda name: refusals[name].megabytes)
    among = f"of {len(refusals)} refusals past a limit"
    yield Figure(f"Slowest {among} ({slowest})", refusals[slowest].seconds, "the aim", SECONDS, "s", 1)
    yield Figure(f"Largest {among} ({largest})", refusals[largest].megabytes, "the aim", MEGABYTES, "MB", 1)
    yield from growth()
