"""The key stays out of the database and its backups, and a changed one stays changed."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from companion.app.key import Key
from companion.storage.database import FILE_NAME
from companion.storage.store import Store
from harness.folders import ROOT

OLD = "abcdefghjkmnpqrs"


def as_release_2_left_it(file):
    file.parent.mkdir(exist_ok=True)
    shutil.copy(ROOT / "tests" / "release" / "v2" / FILE_NAME, file)
    with closing(sqlite3.connect(file)) as sql, sql:
        sql.execute("INSERT INTO settings VALUES ('key', ?)", (f'"{OLD}"'.encode(),))


def start(folder):
    with closing(Store(folder)) as store:
        key = Key(folder)
        key.take_from(store.database)
        assert [file.name for file in folder.iterdir() if OLD.encode() in file.read_bytes()] in ([], ["key"])
    key.require()
    return key


def test_the_key_of_release_2_still_works_and_leaves_the_database_and_every_backup(tmp_path):
    as_release_2_left_it(tmp_path / FILE_NAME)
    as_release_2_left_it(tmp_path / "backup-2026-01-01.sqlite3")
    assert start(tmp_path).current() == start(tmp_path).current() == OLD


def test_restoring_an_old_database_leaves_the_new_key(tmp_path):
    as_release_2_left_it(tmp_path / FILE_NAME)
    new = start(tmp_path).change()
    as_release_2_left_it(tmp_path / FILE_NAME)
    assert start(tmp_path).current() == new != OLD


@pytest.mark.parametrize("copied_by_release_2", [True, False])
def test_restoring_the_whole_folder_does_not_bring_the_old_key_back(tmp_path, copied_by_release_2):
    data, copy = tmp_path / "data", tmp_path / "copy"
    as_release_2_left_it(data / FILE_NAME)
    if not copied_by_release_2:
        start(data)
    shutil.copytree(data, copy)
    running = start(data)
    new = running.change()
    shutil.rmtree(data)
    copy.rename(data)
    assert running.current() == new
    assert start(data).current() != OLD


def test_a_second_server_on_the_folder_follows_at_once(tmp_path):
    one, other = Key(tmp_path), Key(tmp_path)
    first = one.require()
    assert other.require() == first
    assert one.change() == other.current() != first


@pytest.mark.parametrize("damaged", [b"", b"abc", b"\xff" * 16, b"a" * 16 + b";b"])
def test_a_damaged_key_lets_nobody_in_and_is_replaced(tmp_path, damaged):
    (tmp_path / "key").write_bytes(damaged)
    assert Key(tmp_path).current() is None
    assert Key(tmp_path).require() == (tmp_path / "key").read_text("ascii")


@pytest.mark.linux
def test_only_its_user_can_read_it(tmp_path):
    Key(tmp_path).require()
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600
