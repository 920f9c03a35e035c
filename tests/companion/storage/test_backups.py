"""Backups are checked, thinned out without loss, and made while tables play."""

import errno
import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import date, timedelta
from random import Random

import pytest

from assets.quarantine.tileset import Tile
from companion.storage.backups import files, keeper
from companion.storage.backups.contents import checked_contents
from companion.storage.backups.rotation import kept_days
from companion.storage.database import FILE_NAME
from companion.storage.settings import remember
from companion.storage.store import Store
from companion.storage.tile_sets import save_set
from harness.backups import Clock, damage_page, names, wait_for
from harness.tallies import scored_game

START = date(2026, 3, 2)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch, START)


def evening(folder, games=1):
    with closing(Store(folder, backups=False)) as store:
        played = [scored_game(store, {"Ana": 3, "Bence": 5}) for _game in range(games)]
        store.backups.make()
        assert not store.backups.failures
    return played


def backed_up_games(folder):
    return {game for file in files.backups_in(folder) for game in checked_contents(file).games}


def test_a_year_of_days_leaves_five_with_weekly_and_monthly_ones():
    days = set()
    for today in (START + timedelta(number) for number in range(400)):
        days = kept_days(days | {today}, today)
    assert sorted(str(day) for day in days) == [
        *(f"2026-{month:02}-01" for month in range(5, 13)),
        *("2027-01-01", "2027-02-01", "2027-03-01", "2027-03-15", "2027-03-22", "2027-03-29"),
        *(f"2027-04-0{day}" for day in range(1, 6)),
    ]


@pytest.mark.parametrize("wrong", [date(1970, 1, 1), date(2026, 3, 11), date(2027, 3, 1), date(2099, 1, 1)])
def test_a_wrong_clock_costs_no_real_backup(tmp_path, clock, wrong):
    for _day in range(10):
        evening(tmp_path)
        clock.advance()
    real, right = {file: file.read_bytes() for file in files.backups_in(tmp_path)}, clock.today
    clock.today = wrong
    for _day in range(1 if wrong.year == 2026 else 8):
        evening(tmp_path)
        clock.advance()
    assert {file: file.read_bytes() for file in real} == real
    clock.today = right
    evening(tmp_path)
    assert {f"backup-2026-03-{day:02}.sqlite3" for day in range(8, 13)} <= set(names(tmp_path))


@pytest.mark.parametrize("table", ["moves", "games", "moves_by_parent"])
def test_a_damaged_database_is_never_copied_and_no_backup_goes(store, clock, table):
    folder = store.backups.folder
    for _day in range(7):
        scored_game(store, {"Ana": 3, "Bence": 5})
        store.backups.make()
        clock.advance()
    before = {file: file.read_bytes() for file in files.backups_in(folder)}
    damage_page(store.database.path, table)
    for _day in range(7):
        store.backups.make()
        clock.advance()
    assert {file: file.read_bytes() for file in files.backups_in(folder)} == before
    assert "damaged" in store.backups.loss().say()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_game_that_was_backed_up_is_ever_dropped(tmp_path, clock, seed):
    """Whatever happens to the clock, and however often the database is emptied or swapped for an old one."""
    rng, played = Random(seed), set()
    for _step in range(45):
        clock.advance(rng.choice([0, 1, 1, 1, 1, 7, 20, 30, -3]))
        mishap = rng.random()
        if played and mishap < 0.1:
            (tmp_path / FILE_NAME).write_bytes(b"")
        elif played and mishap < 0.2:
            shutil.copyfile(rng.choice(files.backups_in(tmp_path)), tmp_path / FILE_NAME)
        played.update(evening(tmp_path))
    assert backed_up_games(tmp_path) == played
    assert len(names(tmp_path)) < 30


def test_the_last_backup_with_a_games_sound_moves_stays(store, clock):
    clock.advance(3)
    store.backups.make()
    scored_game(store, {"Ana": 3, "Bence": 5})
    store.backups.make()
    [whole] = files.backups_in(store.backups.folder)
    content = whole.read_bytes()
    whole = whole.rename(whole.with_name(f"backup-{clock.today}-2.sqlite3"))
    with store.writing() as sql:
        sql.execute("UPDATE moves SET move = zeroblob(9) WHERE depth = 2")
    for _day in range(7):
        store.backups.make()
        clock.advance()
    assert whole.read_bytes() == content
    assert "1 game that is missing here, or not whole" in store.backups.loss().say()


def test_only_an_empty_folder_gets_no_backup_and_none_has_the_key(store):
    remember(store.database, "key", "abcdefghjkmnpqrs")
    store.backups.make()
    assert names(store.backups.folder) == []
    save_set(store.database, "Mine", {"lab": Tile(name="Den")})
    store.backups.make()
    [backup] = files.backups_in(store.backups.folder)
    assert (b"Den" in backup.read_bytes(), b"abcdefghjkmnpqrs" in backup.read_bytes()) == (True, False)


def test_what_a_killed_backup_left_is_swept_away(tmp_path):
    evening(tmp_path)
    for name in (".backup-0a1b.part", ".backup-0a1b.part-journal", ".backup-0a1b.part-wal"):
        (tmp_path / name).write_bytes(b"half")
    Store(tmp_path).close()
    assert list(tmp_path.glob(".*")) == []


def test_a_failure_is_kept_until_a_backup_works_and_costs_none(store, clock, monkeypatch):
    scored_game(store, {"Ana": 3, "Bence": 5})
    store.backups.make()
    clock.advance()

    def full(_sql):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(files, "is_sound", full)
        store.backups.make()
    [failure] = store.backups.failures.values()
    assert failure.say().endswith("failed: the disk is full.")
    assert [file.name for file in store.backups.folder.glob("*backup*")] == [f"backup-{START}.sqlite3"]
    store.backups.make()
    assert (store.backups.failures, len(names(store.backups.folder))) == ({}, 2)


def test_a_server_backs_up_while_tables_play_on_a_new_day_and_as_it_stops(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(keeper, "LOOK_SECONDS", 0.01)
    with closing(Store(tmp_path, host="server")) as store:
        played = {scored_game(store, {"Ana": 3, "Bence": 5})}
        wait_for(lambda: names(tmp_path))
        copying, may_finish, is_sound = threading.Event(), threading.Event(), files.is_sound
        monkeypatch.setattr(
            files, "is_sound", lambda sql: copying.set() or (may_finish.wait(60) and is_sound(sql))
        )
        clock.advance()
        assert copying.wait(60)
        played.add(scored_game(store, {"Ana": 3, "Bence": 5}))
        may_finish.set()
    assert names(tmp_path) == [f"backup-{START}.sqlite3", f"backup-{clock.today}.sqlite3", files.LATEST]
    assert checked_contents(tmp_path / files.LATEST).games.keys() == played


def test_a_file_with_a_trigger_is_no_backup_of_ours(tmp_path):
    evening(tmp_path)
    [backup] = files.backups_in(tmp_path)
    with closing(sqlite3.connect(backup)) as sql:
        sql.execute("CREATE TRIGGER more AFTER UPDATE ON games BEGIN SELECT 1; END")
    assert checked_contents(backup) is None
