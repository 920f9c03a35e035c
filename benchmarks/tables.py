"""Many tables on one server, and its memory over an evening (Linux)."""

import json
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter, sleep
from typing import NamedTuple

import msgspec

from benchmarks.figures import Figure
from tests.support.server import Device, Server
from tests.support.streamlit_session import open_session, run_page
from tools.fixtures import whole_game

TABLES = 20
GAMES = 10
POLL_SECONDS = 0.7
PAGES = ("", "new", "score", "history", "print", "connect", "table")


class Evening(NamedTuple):
    latencies: list[float]
    wrong_games: int


def play(server: Server, seed: int, length: int | None = None, pause: float = 0) -> Evening:
    """Two devices take turns at one game, each polling as the table does."""
    setup, moves = whole_game("quarantine", seed)
    moves, rng = json.loads(msgspec.json.encode(moves[:length])), Random(seed)
    game_id = server.store.create("quarantine", setup)
    devices, latencies, over = [Device(server, game_id, name) for name in ("tablet", "phone")], [], Event()

    def poll() -> None:
        while not over.wait(POLL_SECONDS):
            for device in devices:
                assert server.call(game_id, f"state?since={device.state['revision']}")[0] in (200, 204)

    with ThreadPoolExecutor(1) as pool:
        polling = pool.submit(poll)
        try:
            for move in moves:
                sleep(rng.uniform(0, 2 * pause))
                device = rng.choice(devices)
                device.state = (
                    server.call(game_id, f"state?since={device.state['revision']}")[1] or device.state
                )
                start = perf_counter()
                assert device.do({"type": "play", "move": move}) == {}
                latencies.append((perf_counter() - start) * 1000)
        finally:
            over.set()
        polling.result()
    return Evening(latencies, server.moves(game_id) != moves)


def crowd(server: Server, tables: int, length: int | None = None, pause: float = 0) -> Evening:
    # Worked out first, so that it doesn't hold up the tables that have started.
    for seed in range(tables):
        whole_game("quarantine", seed)
    with ThreadPoolExecutor(tables) as pool:
        played = list(pool.map(lambda seed: play(server, seed, length, pause), range(tables)))
    return Evening([ms for one in played for ms in one.latencies], sum(one.wrong_games for one in played))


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
