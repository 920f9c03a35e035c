"""A table that taps on while 1,000 tracked games are imported."""

import json
import subprocess
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from zipfile import ZIP_DEFLATED, ZipFile

from benchmarks.figures import Figure
from harness.limits import EXAMPLE
from harness.server import BEDSIDE, Device, Server, fetch
from harness.tables import game_in_play
from harness.transfers import import_by_calls

GAMES = 1000
LONGEST_WAIT_MS = 1000
PAUSE_SECONDS = 0.05


def archive() -> bytes:
    with ZipFile(out := BytesIO(), "w", ZIP_DEFLATED) as packed:
        for number in range(GAMES):
            packed.writestr(f"{number}.json", json.dumps(EXAMPLE | {"id": f"game-{number}"}))
    return out.getvalue()


def by_command(server: Server, file: Path) -> None:
    subprocess.run([*BEDSIDE, "import", file, "--data", server.data], check=True, capture_output=True)


def by_server(server: Server, file: Path) -> None:
    def call(name: str, body: object) -> object:
        status, answer = fetch(f"{server.url}/bedside/{name}", json.dumps(body).encode(), timeout=600)
        assert status == 200, answer
        return json.loads(answer)

    import_by_calls(call, file.name, file.read_bytes())


def beside_a_table(server: Server, task: Callable[[Server, Path], None], file: Path) -> tuple[float, float]:
    """The task's time in seconds, and the longest that a tap waited meanwhile, in ms."""
    device, waits, began = Device(server, game_in_play(server)), [], perf_counter()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(task, server, file)
        while not running.done():
            start, move = perf_counter(), {"do": "set-markers", "seat": 0, "count": len(waits) % 2}
            assert device.do({"type": "play", "move": move}) == {}
            waits.append((perf_counter() - start) * 1000)
            sleep(PAUSE_SECONDS)
        running.result()
    return perf_counter() - began, max(waits)


def figures() -> Iterator[Figure]:
    for name, task in (("`bedside import`", by_command), ("the server itself", by_server)):
        with TemporaryDirectory() as data, Server(data) as server:
            (file := Path(data, "games.zip")).write_bytes(archive())
            (first, wait), (again, _wait) = (beside_a_table(server, task, file) for _time in range(2))
        what = f"The longest tap while {name} takes in {GAMES:,} games"
        yield Figure(what, wait, "the aim", LONGEST_WAIT_MS, "ms", 1)
        yield Figure("The same games again", again, "the first time", first, "s")
