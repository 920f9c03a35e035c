"""Each picture is stored once, however many games and sets show it."""

import shutil
import sqlite3
from contextlib import closing
from io import BytesIO
from random import Random

import msgspec
import pytest
from PIL import Image

from assets.quarantine.pictures import DATA_URL, picture_name, read_picture
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile
from companion.games.quarantine.setup import Setup
from companion.storage.database import FILE_NAME
from companion.storage.store import Store
from companion.storage.tile_sets import save_set, saved_set
from harness.folders import ROOT


@pytest.fixture(scope="module")
def setup():
    tiles = {}
    for seed, kind in enumerate(SPECIAL_ROOMS[:3]):
        Image.frombytes("RGB", (200, 150), Random(seed).randbytes(90_000)).save(file := BytesIO(), "PNG")
        tiles[kind] = Tile(image=read_picture(file.getvalue()))
    return Setup(("Ana", "Bence"), SPECIAL_ROOMS[:8], tiles=tiles).pinned()


def copies(store):
    """How many pictures there are in their own table, and in set-ups and settings."""
    with store.database.transaction() as sql:
        rest = sql.execute("SELECT setup FROM games UNION ALL SELECT value FROM settings").fetchall()
        (own,) = sql.execute("SELECT count(*) FROM pictures").fetchone()
    return own, sum(value.count(DATA_URL.encode()) for (value,) in rest)


def test_games_and_sets_share_their_pictures(store, setup):
    first = store.create("quarantine", setup)
    second = store.add(store.record(first))
    save_set(store.database, "Mine", setup.tiles)
    assert (copies(store), saved_set(store.database, "mine")) == ((3, 0), setup.tiles)
    with store.open(second) as log:
        assert log.setup == setup


def test_a_damaged_picture_locks_nobody_out_and_is_mended_by_its_next_use(store, setup):
    game_id, kind = store.create("quarantine", setup), SPECIAL_ROOMS[0]
    with store.writing() as sql:
        sql.execute("UPDATE pictures SET file = substr(file, 9)")
    with store.open(game_id) as log:
        assert log.game.start(log.setup).play.tiles[kind].image == picture_name(setup.tiles[kind].image)
    store.create("quarantine", setup)
    with store.open(game_id) as log:
        assert log.setup == setup


def test_the_second_releases_copies_are_merged_and_their_room_is_given_back(tmp_path, setup):
    path = shutil.copyfile(ROOT / "tests" / "release" / "v2" / FILE_NAME, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(path)) as sql, sql:
        for number in range(30):
            sql.execute(
                """INSERT INTO games (id, kind, setup, secret, example, started, players, updated)
                   SELECT ?, kind, ?, secret, 0, started, players, updated FROM games
                   WHERE id = 'quarantine-unfinished'""",
                (f"own-{number}", msgspec.json.encode(setup)),
            )
            sql.execute("INSERT INTO log VALUES (?, 0, 0, 0, '')", (f"own-{number}",))
    before = path.stat().st_size
    with closing(Store(tmp_path)) as store:
        # The fourth is the release's own.
        assert copies(store) == (4, 0)
        for number in range(30):
            with store.open(f"own-{number}") as log:
                assert log.setup == setup
    [backup] = tmp_path.glob("backup-*-schema-2.sqlite3")
    assert path.stat().st_size < before / 3 < backup.stat().st_size
