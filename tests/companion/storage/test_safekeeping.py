"""A folder that goes away, and the step from the first release's schema."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from companion.games.closing import Finish
from companion.history.plays import find_play, finished_plays
from companion.storage.database import FILE_NAME, DatabaseProblem, FolderRemoved
from companion.storage.looks import LENT
from companion.storage.store import Store
from harness.folders import ROOT
from harness.tallies import scored_game
from harness.transfers import backup, take

FIRST_RELEASE = ROOT / "tests" / "release" / "v1" / FILE_NAME


def rows(path, *tables):
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as sql:
        return [sql.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


@pytest.mark.parametrize("loss", ["folder", FILE_NAME, f"{FILE_NAME}-wal", "replaced"])
def test_nothing_is_confirmed_once_the_file_has_gone_and_all_can_be_exported(tmp_path, loss):
    folder = tmp_path / "data"
    with closing(Store(folder)) as store, closing(Store(tmp_path / "rescue")) as rescue:
        game_id = scored_game(store, {"Ana": 3, "Bence": 5})
        (folder / loss).unlink() if FILE_NAME in loss else shutil.rmtree(folder)
        if loss == "replaced":
            Store(folder).close()
        with pytest.raises(FolderRemoved, match="export your games"), store.open(game_id, write=True) as log:
            log.append([Finish()], "tablet")
        with pytest.raises(FolderRemoved):
            store.revision(game_id)
        assert take(rescue, backup(store)) == (1, 0, 0)
        assert finished_plays(rescue) == finished_plays(store)


def test_a_folder_that_is_put_back_works_again(tmp_path):
    with closing(Store(tmp_path / "data")) as store:
        (tmp_path / "data").rename(tmp_path / "away")
        with pytest.raises(FolderRemoved):
            scored_game(store, {"Ana": 3, "Bence": 5})
        (tmp_path / "away").rename(tmp_path / "data")
        assert find_play(store, scored_game(store, {"Ana": 3, "Bence": 5})) == finished_plays(store)[0]


def test_writes_reach_the_disk_on_macos(store):
    with store.database.transaction() as sql:
        assert sql.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_the_first_release_is_backed_up_and_migrated_whole(tmp_path):
    shutil.copy(FIRST_RELEASE, tmp_path)
    with closing(Store(tmp_path)) as store:
        assert not any(play.is_being_corrected for play in finished_plays(store))
    [saved], tables = (
        tmp_path.glob("backup-*-schema-1.sqlite3"),
        ("moves", "log", "taps", "settings", "games"),
    )
    *unchanged, games = rows(FIRST_RELEASE, *tables)
    assert rows(saved, *tables) == [*unchanged, games]
    *migrated, longer = rows(tmp_path / FILE_NAME, *tables)
    # The one thing that is added is a look for each player.
    migrated[3].remove(next(setting for setting in migrated[3] if setting[0] == LENT))
    assert (migrated, [game[: len(games[0])] for game in longer]) == (unchanged, games)


def test_no_migration_without_its_backup(tmp_path):
    shutil.copy(FIRST_RELEASE, tmp_path)
    (tmp_path / f"backup-{date.today()}-schema-1.sqlite3").mkdir()
    with pytest.raises(DatabaseProblem):
        Store(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == FIRST_RELEASE.read_bytes()


def test_a_game_that_the_first_release_left_half_corrected_returns_to_the_history(tmp_path):
    shutil.copyfile(FIRST_RELEASE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as sql:
        sql.executescript(
            """INSERT INTO moves SELECT 99999, game, id, depth + 1, CAST('{"do":"finish"}' AS BLOB) FROM moves
               WHERE game = 'quarantine-score-finished' ORDER BY id DESC LIMIT 1;
               INSERT INTO log VALUES ('quarantine-score-finished', 99, 99999, 99999, 'tablet');
               UPDATE games SET over = 0, standings = NULL WHERE id = 'quarantine-score-finished'"""
        )
    with closing(Store(tmp_path)) as store:
        play = find_play(store, "quarantine-score-finished")
    assert (play.is_being_corrected, len(play.standings), play.ended.year) == (True, 2, 2026)
