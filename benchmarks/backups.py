"""Backing up and restoring 10,000 plays, and what games with a set's pictures cost."""

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PIL import Image

from assets.quarantine.pictures import read_picture
from assets.quarantine.tileset import MOST_PICTURES, SPECIAL_ROOMS, Tile
from benchmarks.figures import Figure, medians
from companion.games.quarantine.setup import Setup
from companion.games.score_only import Players
from companion.storage.backups.files import backups_in
from companion.storage.backups.restoring import restore
from companion.storage.prepared import insert, prepare
from companion.storage.record import read_record
from companion.storage.store import Store
from companion.table.service import Service
from harness.folders import EXAMPLES
from harness.tallies import scored_game

PLAYS, TRACKED, WITH_PICTURES = 10_000, 1000, 61


def many_plays(folder: Path) -> Iterator[Figure]:
    with closing(Store(folder)) as store:
        scored = prepare(store.record(scored_game(store, {"Ana": 3, "Bence": 5})))
        tracked = prepare(read_record(EXAMPLES / "three-players.json"))
        with store.writing() as sql:
            for number in range(1, PLAYS):
                insert(sql, f"play-{number}", tracked if number <= TRACKED else scored, example=False)
        waits, began = [], perf_counter()
        with ThreadPoolExecutor(1) as pool:
            backing_up = pool.submit(store.backups.make)
            while not backing_up.done():
                start = perf_counter()
                store.create("quarantine-score", Players(("Ana", "Bence")))
                waits.append(1000 * (perf_counter() - start))
                sleep(0.05)
        backup = perf_counter() - began
    what = f"The longest wait to start a game while {PLAYS:,} plays are backed up"
    yield Figure(what, max(waits), "the checked backup", 1000 * backup, "ms", 0.25)
    store.database.path.write_bytes(b"")
    with closing(Store(folder, backups=False)) as store:
        began = perf_counter()
        assert restore(store).games >= PLAYS
        yield Figure(f"Restoring {PLAYS:,} plays", perf_counter() - began, "the checked backup", backup, "s")


def pictures(folder: Path) -> Iterator[Figure]:
    tiles = {}
    for number in range(MOST_PICTURES):
        noise = Image.frombytes("RGB", (225, 150), Random(number).randbytes(225 * 150 * 3))
        noise.resize((450, 300)).save(file := BytesIO(), "PNG")
        tiles[f"room-{number}"] = Tile("N", f"Room {number}", image=read_picture(file.getvalue()))
    form, sizes = json.dumps({"form": "new-game", "answers": {}}).encode(), []
    with closing(Store(folder / "many")) as many, closing(Store(folder / "one")) as one:
        for store, games in ((many, WITH_PICTURES), (one, 1)):
            for _game in range(games):
                store.create("quarantine", Setup(("Ana", "Bence"), SPECIAL_ROOMS[:8], tiles=tiles))
            store.backups.make()
            sizes.append(backups_in(store.backups.folder)[0].stat().st_size / 1e6)
        times = medians(
            *(lambda store=store: Service(store).answer("form", body=form) for store in (many, one))
        )
    games = f"{WITH_PICTURES} games with {MOST_PICTURES} pictures"
    yield Figure(f"The backup of {games}", sizes[0], "of one", sizes[1], "MB", 1.5)
    yield Figure(f"A change in New game after {games}", times[0], "after one", times[1], "ms", 2)


def figures() -> Iterator[Figure]:
    for measure in (many_plays, pictures):
        with TemporaryDirectory() as folder:
            yield from measure(Path(folder))
