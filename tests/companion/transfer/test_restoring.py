"""Whatever is exported comes back, each game once, while the tables play on."""

import json
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from threading import Event
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from assets.errors import Problem
from companion.games.closing import Enter, Finish, Settle
from companion.history.edits import rename
from companion.history.plays import find_play, finished_plays
from companion.storage import arriving
from companion.storage.backups import keeper
from companion.storage.database import DatabaseProblem
from companion.storage.record import dump_record, read_record
from companion.storage.store import Store
from companion.transfer import archive, version, writing
from companion.transfer.archive import export_games, kept_games
from companion.transfer.importing import File, import_files
from harness.folders import CASES, ROOT
from harness.tallies import scored_game
from harness.transfers import backup, count_games, imported, take

CASE = CASES / "games" / "03-2-players-bag.json"


def go_on(store, game_id, *moves, back=0):
    with store.open(game_id, write=True) as log:
        for _step in range(back):
            log.go(log.node(log.head.parent), "tablet")
        if moves:
            log.append(moves, "tablet")


def tables(store):
    with store.database.transaction() as sql:
        return list(sql.iterdump())


@pytest.mark.parametrize(
    ("back", "moves"),
    [(0, [Finish()]), (0, [Finish(), Enter(0, "cubes", 20), Settle()]), (2, []), (2, [Enter(1, "tiles", 6)])],
)
def test_an_earlier_state_adds_nothing(store, back, moves):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    earlier = backup(store)
    go_on(store, game_id, *moves, back=back)
    before = tables(store)
    assert (take(store, earlier), tables(store)) == ((0, 0, 1), before)


def test_a_later_state_takes_the_game_on_in_whatever_order_they_come(store, other, tmp_path):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    states = [backup(store)]
    for cubes in (20, 30):
        go_on(store, game_id, Finish(), Enter(0, "cubes", cubes), Settle())
        states.append(backup(store))
    take(other, states[0])
    rename(other, "Ana", "Anna")
    report = imported(other, states[1], states[2], states[0])
    assert "2 of those were brought up to date." in map(str, report.summary())
    [play] = finished_plays(other)
    assert (play.standings[0].name, play.standings[0].points) == ("Anna", 15)
    with closing(Store(tmp_path / "third")) as third:
        assert take(third, states[1], states[2], states[0]) == (1, 0, 2)
        assert dump_record(third.record(game_id)) == dump_record(store.record(game_id))


def test_a_known_game_is_not_replayed(store, monkeypatch):
    take(store, CASE.read_bytes())
    everything = backup(store)
    monkeypatch.setattr(version, "prepare", None)
    assert take(store, everything) == (0, 0, 1)


def test_a_computer_whose_clock_was_unset(store, other, monkeypatch):
    class Unset(datetime):
        now = staticmethod(lambda: datetime(1970, 1, 1))

    dates = {"started": datetime(1969, 12, 31, 23, tzinfo=UTC), "finished": datetime(2026, 5, 1, tzinfo=UTC)}
    game_id = store.add(replace(read_record(CASE), **dates))
    monkeypatch.setattr(archive, "datetime", Unset)
    assert take(other, backup(store)) == (1, 0, 0)
    assert (other.record(game_id).started, find_play(other, game_id).minutes) == (dates["started"], None)


@pytest.mark.parametrize("damage", ['\'{"do": "dra\'', "x'ff00'", '\'{"do":"draw","colour":"red","to":9}\''])
def test_a_game_with_a_damaged_move_exports_the_moves_before_it(store, other, damage):
    game_id = store.add(read_record(CASE))
    with store.writing() as sql:
        sql.execute(f"UPDATE moves SET move = {damage} WHERE depth = 41")
    data, [warning] = export_games(store, [game_id])
    assert "move 41. Only the 40 moves" in str(warning)
    assert (take(other, data), take(store, data)) == ((1, 0, 0), (0, 0, 1))
    assert len(other.record(game_id).moves) == 40


@pytest.fixture
def many(other, monkeypatch):
    """A backup that is written in several batches."""
    monkeypatch.setattr(writing, "BATCH_BYTES", 4000)
    monkeypatch.setattr(writing, "PAUSE_SECONDS", 0)
    for points in range(8):
        scored_game(other, {"Ana": points, "Bence": 9})
    return [File("many.zip", backup(other))]


def test_tables_play_during_an_import_which_shows_all_at_once(store, many):
    table, heard = scored_game(store, {"Cili": 1, "Dora": 2}), []

    def play(progress):
        step, done, total = progress
        with closing(Store(store.database.path.parent)) as elsewhere:
            go_on(elsewhere, table, Finish(), Settle())
            heard.append((str(step), done, total, count_games(elsewhere), len(kept_games(elsewhere))))

    import_files(store, many, progress=play)
    assert heard[0] == ("Reading many.zip", 1, 8, 1, 1)
    assert (heard[-1], count_games(store)) == (("Saving the games", 6, 8, 1, 1), 9)


def interrupt(progress):
    if "Saving" in str(progress.step) and progress.done > 3:
        raise KeyboardInterrupt


def test_an_import_that_is_stopped_while_it_writes_leaves_nothing(store, many):
    before = tables(store)
    with pytest.raises(KeyboardInterrupt):
        import_files(store, many, progress=interrupt)
    assert tables(store) == before


def test_an_import_that_was_killed_shows_nothing_and_can_be_run_again(store, many, monkeypatch):
    monkeypatch.setattr(writing, "clear_import", lambda *_any: None)
    with pytest.raises(KeyboardInterrupt):
        import_files(store, many, progress=interrupt)
    assert (kept_games(store), store.recent_players(9)) == ([], [])
    assert (len(import_files(store, many).those("new")), count_games(store)) == (8, 8)


@pytest.fixture
def full_disk(store, many):
    """Another program fills the disk in mid-import, so that not even erasing can be saved."""

    def full(*_any, **_more):
        raise DatabaseProblem(store.database.path, "the disk is full")

    def fill(progress):
        if "Saving" in str(progress.step) and progress.done > 3:
            patch.setattr(writing, "insert", full)
            patch.setattr(arriving, "erase", full)

    with pytest.MonkeyPatch.context() as patch:
        with pytest.raises(Problem, match="full"):
            import_files(store, many, progress=fill)
        yield patch


def rows(store):
    with store.database.transaction() as sql:
        return sql.execute("SELECT count(*) FROM games").fetchone()[0]


def test_what_a_full_disk_left_is_cleared_at_the_first_opening_with_room(store, full_disk):
    left = []
    for _time in range(2):
        Store(store.database.path.parent, backups=False).close()
        full_disk.undo()
        left.append(rows(store))
    assert left == [4, 0]


def test_a_running_server_clears_it_once_there_is_room(store, full_disk, monkeypatch):
    def clear(database):
        had_room = has_room.is_set()
        arriving.clear_leftovers(database)
        (cleared if had_room else tried).set()

    tried, has_room, cleared = Event(), Event(), Event()
    for name, value in (("LOOK_SECONDS", 0.01), ("CLEAR_SECONDS", 0), ("clear_leftovers", clear)):
        monkeypatch.setattr(keeper, name, value)
    with closing(Store(store.database.path.parent, host="server")):
        left = tried.wait(30) and rows(store)
        full_disk.undo()
        has_room.set()
        assert (left, cleared.wait(30), rows(store)) == (4, True, 0)


def test_another_process_leaves_a_running_imports_games_alone(store, many):
    def open_elsewhere(progress):
        if "Saving" in str(progress.step) and progress.done == 4:
            script = "import pathlib, sys, companion.storage.store as s; s.Store(pathlib.Path(sys.argv[1]))"
            subprocess.run([sys.executable, "-c", script, store.database.path.parent], check=True, cwd=ROOT)
            seen.append(rows(store))

    seen = []
    import_files(store, many, progress=open_elsewhere)
    assert (seen, count_games(store)) == ([4], 8)


def test_of_two_imports_at_once_one_gives_way(store, many):
    def race(progress):
        if "Saving" in str(progress.step) and progress.done == 4:
            import_files(store, many)

    with pytest.raises(Problem, match="changed during the import"):
        import_files(store, many, progress=race)
    with ZipFile(BytesIO(backup(store))) as exported:
        records = [json.loads(exported.read(name)) for name in exported.namelist() if name.endswith(".json")]
    assert [len(record["standings"]) for record in records] == [2] * 8


def test_an_import_that_fills_the_disk_leaves_nothing_and_the_tables_save(store, many):
    with store.database.transaction() as sql:
        (pages,) = sql.execute("PRAGMA page_count").fetchone()
        sql.execute(f"PRAGMA max_page_count = {pages + 1}")
    before = tables(store)
    with pytest.raises(Problem, match="full"):
        import_files(store, many)
    assert tables(store) == before
    scored_game(store, {"Cili": 1, "Dora": 2})


def test_an_import_stops_before_it_fills_the_disk(store, many, monkeypatch):
    room = iter([10**9, 10**9, 1000])
    monkeypatch.setattr(writing.shutil, "disk_usage", lambda _path: SimpleNamespace(free=next(room)))
    before = tables(store)
    with pytest.raises(Problem, match="Free 1 MB or more"):
        import_files(store, many)
    assert tables(store) == before
