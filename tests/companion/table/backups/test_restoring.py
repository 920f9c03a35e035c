"""What the Backups screen and Home say, and what their buttons do."""

import errno
import json
import shutil
from contextlib import closing
from itertools import count
from random import Random

import pytest

from assets.quarantine.tileset import Tile
from companion.games.closing import Finish
from companion.history.plays import finished_plays
from companion.storage.backups.files import BEFORE_UPGRADE, backups_in
from companion.storage.database import FILE_NAME, DatabaseProblem
from companion.storage.settings import remembered, take_remembered
from companion.storage.store import Store
from companion.storage.tile_sets import save_set, saved_names, saved_set
from companion.table.service import Service
from harness.backups import damage_page, names
from harness.commands import run
from harness.folders import ROOT
from harness.games import shown
from harness.tallies import scored_game

RELEASES = ROOT / "tests" / "release"
MINE = {"lab": Tile(name="Den")}


def ask(store, name, body=None, *, is_local=False):
    sent = b"" if body is None else json.dumps(body).encode()
    return json.loads(Service(store, is_local=is_local).answer(name, body=sent).body)


def play(store):
    return scored_game(store, {"Ana": 3, "Bence": 5})


def game_ids(store):
    with store.database.transaction() as sql:
        return {game for (game,) in sql.execute("SELECT id FROM games")}


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_an_emptied_database_says_so_and_gets_everything_back_beside_what_was_played_since(tmp_path, release):
    expected = json.loads((RELEASES / release / "expected.json").read_bytes())
    shutil.copyfile(RELEASES / release / FILE_NAME, tmp_path / "backup-2026-01-05.sqlite3")
    (tmp_path / FILE_NAME).touch()
    with closing(Store(tmp_path)) as store:
        later = play(store)
        assert f"{len(expected)} games that are missing" in ask(store, "backups-warnings")["loss"]
        done = ask(store, "backups-restore", "")
        assert (done["said"][0], done["safety"]["loss"]) == (f"{len(expected)} games are restored.", None)
        assert game_ids(store) == {later, *expected}
        assert {game: shown(store, game) for game in expected} == expected
        assert saved_names(store.database) == ["Night Shift"] * (release == "v2")
        assert ask(store, "backups-restore", "")["said"] == ["There was nothing to restore."]


@pytest.mark.parametrize("table", ["moves_by_parent", "taps", "games_by_date"])
@pytest.mark.parametrize("is_running", [True, False])
def test_a_damaged_database_is_restored_with_what_it_had_since_the_backup(tmp_path, table, is_running):
    store = Store(tmp_path)
    games = {play(store), deleted := play(store)}
    save_set(store.database, "Mine", {"lab": Tile(name="Nook")})
    store.backups.make()
    games.add(play(store))
    store.set_deleted(deleted, True)
    save_set(store.database, "Mine", MINE)
    take_remembered(store.database, {"quarantine": {"lab": "NE"}})
    before = {game: store.record(game) for game in games}
    damage_page(store.database.path, table)
    if is_running:
        store.backups.make()
    else:
        store.close()
        damaged = store.database.path.read_bytes()
        with pytest.raises(DatabaseProblem, match="damaged"):
            Store(tmp_path)
        store = Store(tmp_path, host="server")
        assert "Tap Restore" in ask(store, "unfinished")["problem"]
        assert store.database.path.read_bytes() == damaged
    with closing(store):
        assert ask(store, "backups-warnings")["canLeave"] is False
        done = ask(store, "backups-restore", "")
        assert (done["said"][0], done["safety"]["loss"]) == ("3 games are restored.", None)
        assert {game: store.record(game) for game in games} == before
        assert (saved_names(store.database), saved_set(store.database, "Mine")) == (["Mine"], MINE)
        assert remembered(store.database) == {
            "quarantine": {"lab": "NE"},
            "looks": {"ana": "moon", "bence": "fox"},
        }
        with store.database.transaction() as sql:
            assert sql.execute("SELECT id FROM games WHERE deleted NOTNULL").fetchall() == [(deleted,)]
        play(store)
    assert len(list(tmp_path.glob("damaged-*.sqlite3"))) == 1


@pytest.mark.slow
def test_whichever_page_is_damaged_restoring_gives_every_backed_up_game_whole(tmp_path):
    with closing(Store(tmp_path / "sound")) as store:
        before = {game: store.record(game) for game in [play(store) for _game in range(6)]}
        store.backups.make()
    sound, rng = store.database.path.read_bytes(), Random(1)
    for at in range(0, len(sound), 4096):
        folder = shutil.copytree(tmp_path / "sound", tmp_path / str(at))
        page = rng.choice([bytes(4096), rng.randbytes(4096), None])
        (folder / FILE_NAME).write_bytes(sound[:at] + (page + sound[at + 4096 :] if page else b""))
        with closing(Store(folder, host="server")) as store:
            assert ask(store, "backups-warnings")["loss"], at
            assert ask(store, "backups-restore", "")["safety"]["loss"] is None, at
            assert {game: store.record(game) for game in game_ids(store)} == before


def test_a_damaged_move_is_restored_and_the_database_is_backed_up_first(store):
    game = play(store)
    before = store.record(game)
    store.backups.make()
    with store.writing() as sql:
        sql.execute("UPDATE moves SET move = zeroblob(9) WHERE depth = 2")
    assert ask(store, "backups-make", "")["safety"]["loss"]
    assert ask(store, "backups-restore", "")["said"] == ["1 game is restored."]
    assert store.record(game) == before
    assert any("before-restore" in name for name in names(store.backups.folder))


def test_the_games_of_an_undone_import_are_not_missed_and_do_not_come_back(store):
    kept, undone = play(store), play(store)
    store.backups.make()
    with store.writing() as sql:
        sql.execute("UPDATE games SET example = 1 WHERE id = ?", (undone,))
    assert ask(store, "backups-make", "")["safety"]["loss"] is None
    store.close()
    store.database.path.unlink()
    with closing(Store(store.backups.folder)) as emptied:
        done = ask(emptied, "backups-restore", "")
        assert (done["said"], done["safety"]["loss"]) == (["1 game is restored."], None)
        assert [one.id for one in finished_plays(emptied)] == [kept]


def test_a_game_that_has_gone_on_is_not_taken_back(store):
    game = play(store)
    [backup] = ask(store, "backups-make", "")["own"]["backups"]
    with store.open(game, write=True) as log:
        log.append([Finish()], "tablet")
    before = store.record(game)
    assert (backup["facts"], backup["offer"]) == (["1 game"], None)
    assert ask(store, "backups-restore", backup["id"])["said"] == ["There was nothing to restore."]
    assert store.record(game) == before
    assert "no longer there" in ask(store, "backups-restore", f"own/../{FILE_NAME}")["problem"]


def test_a_fresh_start_ends_the_warning_but_not_the_way_back(tmp_path):
    with closing(Store(tmp_path)) as store:
        game = play(store)
        store.backups.make()
    store.database.path.unlink()
    with closing(Store(tmp_path)) as store:
        assert ask(store, "backups-leave-out", "")["safety"]["loss"] is None
    with closing(Store(tmp_path)) as store:
        view = ask(store, "backups")
        [backup] = view["own"]["backups"]
        assert (view["safety"]["loss"], backup["offer"]) == (None, "It has 1 game that is missing here.")
        ask(store, "backups-restore", backup["id"])
        assert game_ids(store) == {game}


def test_a_second_folder_ends_the_reminder_and_outlives_the_first(tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    with closing(Store(tmp_path / "data")) as store:
        game = play(store)
        assert ask(store, "backups-make", "")["safety"]["needsSecondFolder"]
        assert ask(store, "backups")["suggestions"] is None
        assert "Only the computer" in ask(store, "backups-folder", str(drive / "copies"))["problem"]
        assert list(drive.iterdir()) == []
        view = ask(store, "backups-folder", f' "{drive / "copies"}" ', is_local=True)
        assert (view["safety"]["needsSecondFolder"], len(view["second"]["backups"])) == (False, 1)
        drive.rename(tmp_path / "unplugged")
        [failure] = ask(store, "backups-make", "")["safety"]["failures"]
        assert ("plug that in" in failure, drive.exists()) == (True, False)
    with closing(Store(tmp_path / "new computer")) as store:
        view = ask(store, "backups-folder", str(tmp_path / "unplugged" / "copies"), is_local=True)
        assert view["safety"]["loss"] == "The database is empty, but its backups have 1 game."
        ask(store, "backups-restore", "")
        assert game_ids(store) == {game}


@pytest.mark.parametrize(
    ("path", "why"),
    [
        ("backups", "whole path"),
        ("/a\0b", "whole path"),
        ("{data}", "own folder"),
        ("{data}/more", "own folder"),
        ("{data}/../no/such", "There is no folder"),
        ("{data}/../file", "can't be written"),
    ],
)
def test_a_second_folder_that_would_not_do_is_refused(store, path, why):
    (store.backups.folder.parent / "file").touch()
    assert (
        why in ask(store, "backups-folder", path.format(data=store.backups.folder), is_local=True)["problem"]
    )
    assert ask(store, "backups")["second"] is None


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_the_tablet_edition_backs_up_only_before_an_upgrade(tmp_path, release):
    shutil.copyfile(RELEASES / release / FILE_NAME, tmp_path / FILE_NAME)
    with closing(Store(tmp_path, host="tablet")) as store:
        play(store)
        [backup] = ask(store, "backups-make", "")["own"]["backups"]
        file = Service(store).answer("backups-file", query={"file": backup["id"]})
    assert (file.file_name, backups_in(tmp_path)) == (BEFORE_UPGRADE, [tmp_path / BEFORE_UPGRADE])
    # SQLite's header has the schema's version here.
    assert file.body[63] == int(release[1])


@pytest.mark.parametrize("copies_with_room", [0, 1])
def test_a_restore_that_a_full_disk_cuts_short_is_offered_again_and_loses_nothing(
    store, monkeypatch, copies_with_room
):
    games = {play(store)}
    store.backups.make()
    games.add(play(store))
    damage_page(store.database.path, "taps")
    store.backups.make()
    copy, copies = shutil.copyfile, count()

    def copy_while_there_is_room(source, target):
        if source.endswith(".sqlite3") and next(copies) >= copies_with_room:
            raise OSError(errno.ENOSPC, "No space left on device")
        copy(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", copy_while_there_is_room)
        assert "problem" in ask(store, "backups-restore", "")
    warnings = ask(store, "backups-warnings")
    assert ("cut short" in warnings["loss"], warnings["canLeave"]) == (True, False)
    assert (ask(store, "backups-restore", "")["safety"]["loss"], game_ids(store)) == (None, games)


def test_every_command_tells_of_games_that_only_the_backups_have(tmp_path):
    with closing(Store(tmp_path)) as store:
        play(store), play(store)
        store.backups.make()
    (tmp_path / FILE_NAME).write_bytes(b"")
    commands = (
        ("import", ROOT / "examples" / "three-players.json"),
        ("export", tmp_path / "all.zip"),
        ("rename", "Ana", "Anna"),
        ("stats",),
    )
    for words in commands:
        assert "backups have 2 games" in run(*words, "--data", tmp_path).stderr, words
