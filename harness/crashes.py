"""`kill -9` the server while taps are being written."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from companion.games.score_only import Players
from harness.server import Device, Server, tap

TABLES = 3
LONGEST_ROUND_SECONDS = 0.25


class Outcome(NamedTuple):
    acknowledged: int
    # Taps that a kill left stored but unanswered, which sending them again mustn't double.
    unanswered: int
    wrong: int


class Tapper:
    """Taps as fast as it is answered, and like the outbox sends a tap again until it is."""

    def __init__(self, server: Server, rng: Random) -> None:
        self.device = Device(server, server.store.create("quarantine-score", Players(("Ana", "Bence"))))
        self.rng, self.acknowledged = rng, []
        self.prepare()

    def prepare(self) -> None:
        seat, value = self.rng.randrange(2), self.rng.randrange(50)
        self.move = {"do": "enter", "seat": seat, "column": "cubes", "value": value}
        self.tap = tap(self.device.state, {"type": "play", "move": self.move})

    def send(self) -> None:
        assert self.device.send(self.tap) == {}
        self.acknowledged.append(self.move)
        self.prepare()

    def send_until_cut_off(self) -> None:
        with suppress(OSError, HTTPException):
            while True:
                self.send()

    def stored(self) -> list[object]:
        status, record = self.device.server.call(self.device.game, "record")
        assert status == 200, record
        return record["moves"]


def crash(rounds: int, seed: int = 0) -> Outcome:
    rng, unanswered, wrong = Random(seed), 0, 0
    with TemporaryDirectory() as data, Server(data) as server, ThreadPoolExecutor(TABLES) as pool:
        tables = [Tapper(server, Random(rng.random())) for _table in range(TABLES)]
        # With no other connection open, each start has to recover the file by itself.
        server.store.close()
        for _round in range(rounds):
            tapping = [pool.submit(table.send_until_cut_off) for table in tables]
            time.sleep(rng.uniform(0, LONGEST_ROUND_SECONDS))
            server.kill()
            for ended in tapping:
                ended.result()
            server.start()
            for table in tables:
                stored = table.stored()
                unanswered += stored == [*table.acknowledged, table.move]
                is_whole = stored[: len(table.acknowledged)] == table.acknowledged
                table.send()
                wrong += not is_whole or table.stored() != table.acknowledged
    return Outcome(sum(len(table.acknowledged) for table in tables), unanswered, wrong)
