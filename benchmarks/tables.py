"""Many tables on one server, and its memory over an evening (Linux)."""

import re
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from harness.crowds import crowd, play
from harness.server import Server
from harness.streamlit_session import open_session, run_page

TABLES = 20
GAMES = 10
PAGES = ("", "new", "score", "history", "print", "connect")


def megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text("utf-8")
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1000


def memory_by_game(server: Server, reruns: int) -> Iterator[float]:
    """After each whole game, a new visitor runs every page so many times."""
    for seed in range(GAMES):
        assert not play(server, seed).wrong_games
        with open_session(server.url) as session:
            for page in PAGES * reruns:
                run_page(session, page)
        yield megabytes(server)


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as data, Server(data) as server:
        alone = median(play(server, 1).latencies)
        for pace, length, pause in (("a tap a second each", 60, 1), ("no pause between taps", 100, 0)):
            latencies, wrong = crowd(server, TABLES, length, pause)
            name = f"{TABLES} tables, {pace}"
            yield Figure(f"{name}: median tap", median(latencies), "one table", alone, "ms")
            yield Figure(f"{name}: 95th percentile", quantiles(latencies, n=20)[-1], "one table", alone, "ms")
            yield Figure(f"{name}: games with a wrong move", wrong, "games", TABLES, "games", 0)
    for name, reruns in (("taps alone", 0), (f"with {5 * len(PAGES)} page runs each", 5)):
        with TemporaryDirectory() as data, Server(data) as server:
            used = list(memory_by_game(server, reruns))
        yield Figure(f"Memory after {GAMES} games, {name}", used[-1], "after 2", used[1], "MB", 1.1)
