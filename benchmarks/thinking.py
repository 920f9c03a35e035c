"""A table's taps, while experts think without a pause at another table on the same server."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.figures import Figure
from harness.crowds import play
from harness.server import Server
from harness.tables import fresh_game

ROUNDS, TAPS, PAUSE = 4, 60, 0.02


def think(server: Server, enough: Event) -> None:
    game = None
    while not enough.is_set():
        game = game or fresh_game(server, players=2, bag="virtual", computers=["expert"] * 2)
        step = {"device": "other", "revision": server.store.revision(game)}
        # It is refused once the game is over.
        game = game if server.call(game, "computer", step)[0] == 200 else None


def figures() -> Iterator[Figure]:
    alone, beside = list[float](), list[float]()
    with TemporaryDirectory() as data, Server(data) as server, ThreadPoolExecutor(1) as pool:
        for seed in range(ROUNDS):
            alone += play(server, seed, TAPS, PAUSE).latencies
            thinker = pool.submit(think, server, enough := Event())
            try:
                beside += play(server, seed, TAPS, PAUSE).latencies
            finally:
                enough.set()
            thinker.result()
    name = "A tap while the computer thinks at another table"
    yield Figure(f"{name}: median", median(beside), "alone", median(alone), "ms")
    slow = [quantiles(times, n=20)[-1] for times in (beside, alone)]
    yield Figure(f"{name}: 95th percentile", slow[0], "alone", slow[1], "ms")
