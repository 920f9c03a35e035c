"""Many tables that play on one server at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event
from time import perf_counter, sleep
from typing import NamedTuple

import msgspec

from harness.games import whole_game
from harness.server import Device, Server

POLL_SECONDS = 0.7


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
