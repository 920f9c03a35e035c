"""`bedside print`, as a whole process, beside the least that reportlab can do."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, medians
from tilegen.drawing.text import FONT_FILES

# 56 plain 50 mm tiles, with an embedded font.
FLOOR = """
import sys
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

registerFont(TTFont("Fira", sys.argv[1]))
canvas = Canvas(sys.argv[2], initialFontName="Fira")
for n in range(56):
    if n and n % 20 == 0:
        canvas.showPage()
    x, y = (5 + n % 4 * 50) * mm, (20 + n % 20 // 4 * 50) * mm
    canvas.rect(x, y, 50 * mm, 50 * mm)
    canvas.drawCentredString(x + 25 * mm, y + 25 * mm, f"Tile {n}")
canvas.save()
"""
# A child's peak memory includes its parent's at the fork, so a small parent measures it.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak / 2**20 if sys.platform == "darwin" else peak / 2**10)
"""
# As installed, with bytecode.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


def floor(folder: str) -> list[str]:
    return [sys.executable, "-c", FLOOR, str(FONT_FILES[False]), str(Path(folder) / "floor.pdf")]


def run(command: list[str]) -> bytes:
    return subprocess.run(command, check=True, capture_output=True, env=ENVIRONMENT).stdout


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        kit = [sys.executable, "-m", "companion.cli", "print", "--out", folder]
        plain = [*kit, "--only", "tiles", "--art", "plain"]
        commands = (
            floor(folder),
            plain,
            [*plain, "--lang", "el"],
            [*kit, "--only", "tiles"],
            kit,
            [*kit, "--lang", "el"],
            [*kit, "--copies", "10"],
        )
        bare, tiles, greek_tiles, rooms, whole, greek, ten = medians(
            *(partial(run, command) for command in commands), rounds=41
        )
        yield Figure("Print the plain tiles", tiles, "bare reportlab", bare, "ms", 1.4)
        yield Figure("Print the plain tiles in Greek", greek_tiles, "bare reportlab", bare, "ms", 2)
        yield Figure("Print the illustrated tiles", rooms, "bare reportlab", bare, "ms", 2)
        yield Figure("Print the whole kit", whole, "bare reportlab", bare, "ms", 4)
        yield Figure("Print the whole kit in Greek", greek, "bare reportlab", bare, "ms", 4)
        yield Figure("Print 10 copies", ten, "one copy", whole, "ms", 2)
        peak = float(run([sys.executable, "-c", PEAK, *kit]))
        yield Figure("Memory to print the whole kit", peak, "the limit", 100, "MiB", 1)
        size = (Path(folder) / "quarantine-kit.pdf").stat().st_size
        yield Figure("Size of the whole kit", size / 1000, "the limit", 1000, "kB", 1)
