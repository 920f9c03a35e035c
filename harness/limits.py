"""Input past each stated limit, and what refusing it costs (Linux)."""

import json
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from assets.files import MEGABYTE
from assets.quarantine import tileset
from companion.games.names import LONGEST_NAME
from companion.games.quarantine.placement import FARTHEST
from companion.storage import record
from companion.transfer.formats import bgg, records
from harness.folders import EXAMPLES
from harness.server import BEDSIDE
from scoring.sheets import grids
from tilegen.order import COPIES

EXAMPLE = json.loads((EXAMPLES / "four-players.json").read_bytes())
SECONDS, MEGABYTES = 2, 300
# A process starts with its parent's peak memory, so a small one stands between.
METER = """import json, resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000
print(json.dumps([done.returncode, done.stderr, time.perf_counter() - start, peak]))"""


class Case(NamedTuple):
    name: str
    # `FILE` holds the content. A number stands for that many zero bytes.
    command: str
    content: bytes | int
    says: str


class Refusal(NamedTuple):
    status: int
    message: str
    seconds: float
    megabytes: float


def changed(moves: list[object] = EXAMPLE["moves"], **setup: object) -> bytes:
    whole = EXAMPLE | {"setup": EXAMPLE["setup"] | setup, "moves": moves}
    return json.dumps(whole, separators=(",", ":")).encode()


def zipped(entries: int, size: int) -> bytes:
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as packed:
        for entry in range(entries):
            packed.writestr(f"{entry}.json", bytes(size))
    return out.getvalue()


def cases() -> Iterator[Case]:
    huge, room = 2_000 * MEGABYTE, record.LARGEST_FILE - 50_000
    far = {"do": "place", "tile": "red-start", "at": [FARTHEST + 1, 0], "doors": "NEW"}
    replay, score, games, tiles = "replay FILE", "score FILE", "import FILE --data data", "print --set FILE"
    yield Case("A record's size", replay, huge, "larger than")
    yield Case("Moves", replay, changed([{"do": "end-turn"}] * (record.MOST_MOVES + 1)), "10000 moves")
    yield Case("Moves, as many as fit", replay, changed([0] * (room // 2)), "10000 moves")
    yield Case("Nesting", replay, changed([0]).replace(b"[0]", b"[" * room), "nested")
    yield Case("A name's length", replay, changed(players=["x" * room, "B"]), f"longer than {LONGEST_NAME}")
    yield Case("Players", replay, changed(players=["Al"] * (room // 6)), "2 to 4 players")
    yield Case("A coordinate", replay, changed([far]), str(FARTHEST))
    yield Case("A list in a move", replay, changed([{"do": "admit", "rooms": [[0, 0]] * (room // 6)}]), "128")
    yield Case("A sheet's size", score, huge, "larger than")
    yield Case(
        "A sheet's rows",
        score,
        b"player,cubes\n" + b"a,1\n" * (room // 4),
        f"{grids.MOST_ROWS_OF_COUNTS} rows",
    )
    yield Case("A workbook's unpacked size", score, zipped(2, grids.LARGEST_UNPACKED), "unpacks to")
    yield Case("An archive's size", games, huge, "larger than")
    yield Case("An archive's files", games, zipped(records.MOST_FILES + 1, 0), "more than")
    yield Case("An archive's unpacked size", games, zipped(51, records.LARGEST_UNPACKED // 50), "unpacks to")
    yield Case("An XML file's size", games, b"<plays>" + b" " * bgg.LARGEST_FILE, "larger than")
    yield Case("An XML file's tags", games, b"<plays>" + b"<a>" * bgg.MOST_TAGS, "tags")
    yield Case("BG Stats' entries", games, b'{"plays":[' + b"{}," * (16 * MEGABYTE), "entries")
    totals = b"player,points\n" + b"a,1\n" * (room // 4)
    yield Case("A sheet of totals' rows", games, totals, f"{grids.MOST_ROWS} rows")
    yield Case("A tile set's size", tiles, huge, "larger than")
    yield Case("A tile set's line", tiles, b"a." * (tileset.LARGEST_FILE // 3), "longer than")
    yield Case("A tile set's nesting", tiles, b"a = " + b"[\n" * (tileset.LARGEST_FILE // 3), "nested")
    yield Case("Copies", f"print --copies {COPIES[1] + 1}", 0, "--copies")
    yield Case("Resolution", "print --format png --dpi 100000", 0, "--dpi")


def attempt(case: Case) -> Refusal:
    with TemporaryDirectory() as folder:
        with Path(folder, "FILE").open("wb") as file:
            file.truncate(case.content) if isinstance(case.content, int) else file.write(case.content)
        command = [sys.executable, "-S", "-c", METER, *BEDSIDE, *case.command.split()]
        refusal = Refusal(*json.loads(subprocess.check_output(command, cwd=folder)))
    assert refusal.status in (1, 2), (case.name, refusal)
    assert case.says in refusal.message, (case.name, refusal)
    assert "Traceback" not in refusal.message, (case.name, refusal)
    return refusal
