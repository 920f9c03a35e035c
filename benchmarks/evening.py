"""How long a result waits for its evening in a long history, and what keeping it up to date costs."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, medians
from companion.history.plays import finished_plays
from companion.storage.store import Store
from companion.table.service import Service
from harness.tallies import NAMES, scored_game

PLAYS = 10_000


def figures() -> Iterator[Figure]:
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        with store.writing() as sql:
            for n in range(PLAYS):
                scored_game(store, {name: n * (seat + 2) % 11 for seat, name in enumerate(NAMES[:2])})
            sql.execute("UPDATE games SET finished = '2020' || substr(finished, 5)")
        *_earlier, game = (scored_game(store, {"Ana": 3, "Cili": n}) for n in range(5))
        service = Service(store)
        since = {"since": str(json.loads(service.answer("evening", game).body)["stamp"])}
        whole, again, reading = medians(
            lambda: service.answer("evening", game),
            lambda: service.answer("evening", game, since),
            lambda: finished_plays(store),
            rounds=3,
        )
    yield Figure(f"The evening, with {PLAYS:,} plays", whole, "reading the plays", reading, "ms")
    yield Figure("Asking again, with nothing new", again, "the first time", whole, "ms")
