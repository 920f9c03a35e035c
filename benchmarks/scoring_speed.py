"""`bedside score` on a CSV sheet, as a whole process, beside the print floor."""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, medians
from benchmarks.printing import floor, run
from harness.folders import EXAMPLES
from scoring.games.quarantine import QUARANTINE
from scoring.sheets.blank import blank_sheet

SHEET = EXAMPLES / "scores.csv"
SCORE = [sys.executable, "-m", "companion.cli", "score"]


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        greek = Path(folder) / "greek.csv"
        greek.write_bytes(blank_sheet(QUARANTINE, "csv", "el") + SHEET.read_bytes().partition(b"\n")[2])
        commands = (floor(folder), [*SCORE, str(SHEET)], [*SCORE, str(greek)])
        bare, english, translated = medians(*(partial(run, command) for command in commands), rounds=41)
    yield Figure("Score a CSV sheet", english, "bare reportlab", bare, "ms", 1)
    yield Figure("Score a CSV sheet with Greek headers", translated, "bare reportlab", bare, "ms", 1)
