"""Each fault gets a clear message, and the file is left as it was."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from companion.games.closing import Enter
from companion.games.score_only import Players
from companion.storage import database
from companion.storage.database import FILE_NAME, Database, DatabaseProblem
from companion.storage.schema import MIGRATIONS
from companion.storage.settings import recall, remember
from companion.storage.store import Store

PLAYERS = Players(("Ana", "Bence"))
STEP = "ALTER TABLE games ADD COLUMN venue TEXT;\nUPDATE games SET venue = 'home';\n"


@pytest.fixture
def path(tmp_path):
    """A closed database with one game."""
    with closing(Store(tmp_path)) as store:
        store.create("quarantine-score", PLAYERS, [Enter(0, "cubes", 3)], game_id="kept")
    return tmp_path / FILE_NAME


def tamper(path, script):
    with closing(sqlite3.connect(path)) as sql:
        sql.executescript(script)


def refusal(path, migrations=MIGRATIONS):
    before = path.read_bytes()
    with pytest.raises(DatabaseProblem) as raised:
        Database(path.parent, migrations)
    assert path.read_bytes() == before
    assert str(path) in str(raised.value)
    return str(raised.value)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"player,points\n" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:50],
        lambda data: data[:4096] + b"\xff" * 4096 + data[8192:],
        lambda data: data.replace(b"CREATE TABLE moves", b"CREATE T\xffBLE moves"),
        lambda data: data.replace(b"secret TEXT", b"sacred TEXT"),
    ],
)
def test_a_damaged_file(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert "damaged" in refusal(path)


def test_any_damage_to_the_header_is_refused_or_harmless(path):
    sound, rng = path.read_bytes(), Random(1)
    for at in range(108):
        for leftover in path.parent.iterdir():
            leftover.unlink()
        path.write_bytes(damaged := sound[:at] + rng.randbytes(1) + sound[at + 1 :])
        try:
            store = Store(path.parent)
        except DatabaseProblem:
            assert path.read_bytes() == damaged
        else:
            with closing(store):
                assert len(store.record("kept").moves) == 1


@pytest.mark.parametrize(
    "script", ["CREATE TABLE recipes (name)", "PRAGMA application_id = 7", "PRAGMA user_version = 1"]
)
def test_another_programs_database(tmp_path, script):
    tamper(tmp_path / FILE_NAME, script)
    assert "isn't a Bedside database" in refusal(tmp_path / FILE_NAME)


def test_a_newer_database(path):
    Database(path.parent, [*MIGRATIONS, STEP]).close()
    assert "newer Bedside" in refusal(path)
    assert list(path.parent.glob(f"{FILE_NAME}*")) == [path]


def test_a_newer_database_that_was_never_closed(path, tmp_path_factory):
    crashed = tmp_path_factory.mktemp("crashed")
    with closing(Database(path.parent, [*MIGRATIONS, STEP])):
        shutil.copytree(path.parent, crashed, dirs_exist_ok=True)
    log = (crashed / f"{FILE_NAME}-wal").read_bytes()
    assert "newer Bedside" in refusal(crashed / FILE_NAME)
    assert (crashed / f"{FILE_NAME}-wal").read_bytes() == log


def test_a_locked_database_works_again_once_it_is_let_go(path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    with closing(sqlite3.connect(path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert "locked" in refusal(path)
    with closing(Store(path.parent)) as store, closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(DatabaseProblem, match="locked"):
            store.set_deleted("kept", True)
        assert len(store.unfinished(9)) == 1
        other.rollback()
        store.set_deleted("kept", True)
        assert store.unfinished(9) == []


def test_a_full_database_keeps_none_of_a_write_and_works_again_with_room(path):
    many = [Enter(0, "cubes", 1)] * 500
    with closing(Store(path.parent)) as store:
        with store.database.transaction() as sql:
            sql.execute("PRAGMA max_page_count = 1")
        with pytest.raises(DatabaseProblem, match="disk is full"), store.writing():
            store.create("quarantine-score", PLAYERS, many)
        assert [game.id for game in store.unfinished(9)] == ["kept"]
        sql.execute("PRAGMA max_page_count = 10000")
        assert len(store.record(store.create("quarantine-score", PLAYERS, many)).moves) == 500


def test_a_migration_keeps_the_games_and_runs_once(path):
    for _opening in range(2):
        with closing(Database(path.parent, [*MIGRATIONS, STEP])) as opened, opened.transaction() as sql:
            assert sql.execute("SELECT id, venue FROM games").fetchall() == [("kept", "home")]
            assert sql.execute("PRAGMA user_version").fetchone() == (len(MIGRATIONS) + 1,)


def test_a_migration_that_fails_leaves_the_file_as_it_was(path):
    fill = "PRAGMA max_page_count = 1;\nINSERT INTO settings VALUES ('big', zeroblob(99999));\n"
    assert "disk is full" in refusal(path, [*MIGRATIONS, STEP, fill])


@pytest.mark.parametrize("name", ["Χρήστος 李", "50% #1 & co"])
def test_a_folder_may_have_any_name(tmp_path, name):
    for _opening in range(2):
        Database(tmp_path / name).close()
    assert [found.name for found in tmp_path.rglob("*")] == [name, FILE_NAME]


def test_a_damaged_setting_is_as_good_as_none(store):
    remember(store.database, "key", "abc")
    assert recall(store.database, "key", str) == "abc"
    with store.writing() as sql:
        sql.execute("UPDATE settings SET value = x'22ff'")
    assert recall(store.database, "key", str) is None


@pytest.mark.linux
@pytest.mark.parametrize("is_usual", [False, True])
def test_only_bedsides_own_files_and_folder_are_made_private(path, monkeypatch, is_usual):
    backup, theirs = (
        shutil.copy(path, path.with_name(name)) for name in ("backup-old.sqlite3", "notes.sqlite3")
    )
    files = (path.parent, path, backup, theirs)
    for file in files:
        file.chmod(0o775)
    usual = path.parent if is_usual else path.parent / "elsewhere"
    monkeypatch.setattr(database.platformdirs, "user_data_path", lambda *_name, **_options: usual)
    Database(path.parent).close()
    assert [file.stat().st_mode & 0o777 for file in files] == [
        0o700 if is_usual else 0o775,
        0o700,
        0o700,
        0o775,
    ]
