"""Games that a release stored or exported open whole. `tools/fixtures.py` wrote them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from assets.quarantine.pictures import picture_name
from companion.history import plays
from companion.storage.database import FILE_NAME
from companion.storage.record import read_record
from companion.storage.store import Store
from companion.storage.tile_sets import saved_set
from companion.table import state
from companion.table.wire import encode
from companion.transfer.archive import kept_games
from companion.transfer.importing import File, import_files
from harness.games import shown

EXPECTED = {
    path.parent: json.loads(path.read_bytes()) for path in Path(__file__).parent.glob("v*/expected.json")
}
GAMES = [
    pytest.param(folder, game, id=f"{folder.name}-{game}") for folder in EXPECTED for game in EXPECTED[folder]
]
NOT_IN_A_RECORD = dict.fromkeys(("undone", "other lines", "chance"))


def opened(folder, tmp_path):
    shutil.copy(folder / FILE_NAME, tmp_path)
    return closing(Store(tmp_path))


@pytest.mark.parametrize("folder", EXPECTED, ids=lambda folder: folder.name)
def test_every_game_is_listed(folder, tmp_path):
    with opened(folder, tmp_path) as store:
        finished, unfinished = plays.finished_plays(store), store.unfinished(99)
    assert {game.id for game in finished} == {game for game in EXPECTED[folder] if "-unfinished" not in game}
    assert {game.id for game in (*finished, *unfinished)} == EXPECTED[folder].keys()


@pytest.mark.parametrize("release", ["v2", "v3"])
def test_a_saved_tile_set_keeps_its_rooms_and_its_picture(release, tmp_path):
    folder = Path(__file__).parent / release
    with opened(folder, tmp_path) as store:
        tiles = saved_set(store.database, "Night Shift")
    assert tiles["maternity"].like == "pharmacy"
    assert picture_name(tiles["chapel"].image) == EXPECTED[folder]["own-rooms-finished"]["pictures"]["chapel"]


@pytest.mark.parametrize(("folder", "game_id"), GAMES)
def test_a_stored_game_opens_and_goes_on(folder, game_id, tmp_path):
    with opened(folder, tmp_path) as store:
        assert shown(store, game_id) == EXPECTED[folder][game_id]
        with store.open(game_id, write=True) as log:
            redo = log.next_node()
            log.go(redo or log.node(log.head.parent), "tablet")
            assert json.loads(encode(state.state(log), "en"))["revision"] == log.revision


@pytest.mark.parametrize(("folder", "game_id"), GAMES)
def test_a_record_imports(folder, game_id, store):
    imported = store.add(read_record(folder / "records" / f"{game_id}.json"))
    assert shown(store, imported) | NOT_IN_A_RECORD == EXPECTED[folder][game_id] | NOT_IN_A_RECORD


@pytest.mark.parametrize("folder", [folder for folder in EXPECTED if (folder / "export.zip").exists()])
def test_a_whole_export_imports(folder, store):
    import_files(store, [File("export.zip", (folder / "export.zip").read_bytes())])
    assert {game: shown(store, game) for game in kept_games(store)} == EXPECTED[folder]
    assert saved_set(store.database, "Night Shift")["maternity"].like == "pharmacy"


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_a_database_is_backed_up_as_it_was_before_it_is_migrated(release, tmp_path):
    folder = Path(__file__).parent / release
    with opened(folder, tmp_path):
        pass
    found = set()
    for backup in tmp_path.glob("backup-*.sqlite3"):
        with closing(sqlite3.connect(backup)) as sql:
            found.add(sql.execute("SELECT user_version, count(*) FROM pragma_user_version, games").fetchone())
    assert (int(release[1:]), len(EXPECTED[folder])) in found
