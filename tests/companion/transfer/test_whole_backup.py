"""The ZIP file and an automatic backup bring back all that a folder holds, or say what they lack."""

import sqlite3
import tempfile
from contextlib import closing
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from assets.errors import Problem
from assets.quarantine.tileset import Tile
from companion.app.key import Key
from companion.history.plays import list_games
from companion.storage.looks import choose_look
from companion.storage.record import dump_record, read_record
from companion.storage.settings import remember, remembered
from companion.storage.tile_sets import all_sets, delete_set, save_set, saved_names
from companion.table.service import Service
from companion.transfer.archive import kept_games
from companion.transfer.undoing import latest_import, undo_import
from harness.folders import CASES
from harness.tallies import scored_game
from harness.transfers import assert_clean_import, backup, caller, database_file, imported, take

GAME = read_record(CASES / "games" / "03-2-players-bag.json")


def held(store):
    with store.database.transaction() as sql:
        bags = dict(sql.execute("SELECT id, secret FROM games"))
    records = [dump_record(store.record(game_id)) for game_id in sorted(kept_games(store, with_deleted=True))]
    return records, bags, all_sets(store.database), remembered(store.database)


@pytest.mark.parametrize("export", [backup, database_file])
def test_all_that_a_folder_holds_comes_back(store, other, export):
    names = ["Ana Kiss", "B. (bea_b)", "李 🎲"]
    store.set_deleted(scored_game(store, dict(zip(names, (3, 5, 4), strict=True))), True)
    choose_look(store.database, names, 0, remembered(store.database)["looks"]["b. (bea_b)"])
    with store.open(store.add(replace(GAME, moves=GAME.moves[:40]), game_id="game"), write=True) as log:
        log.go(log.node(log.head.parent), "tablet")
    for name in ("Night shift", "Old wing"):
        save_set(store.database, name, {"lab": Tile(doors="NS", name=name)})
    delete_set(store.database, "Old wing")
    remember(store.database, "notes/quarantine", {"lab": "NS"})
    take(other, export(store))
    assert held(other) == held(store)
    assert (len(other.record("game").undone), len(list_games(other, deleted=True))) == (1, 1)


def test_the_key_stays_behind(store):
    scored_game(store, {"Ana": 3, "Bence": 5})
    key = Key(store.database.path.parent).require()
    # Release 2.0 kept it in the database.
    remember(store.database, "key", key)
    with ZipFile(BytesIO(backup(store))) as archive:
        assert not any(key.encode() in archive.read(name) for name in archive.namelist())


def test_a_folder_with_only_sets_is_exported_and_its_import_is_undone_and_made_again(store, other):
    save_set(store.database, "Night shift", {"lab": Tile(doors="NS")})
    assert imported(other, backup(store)).sets == ["Night shift"]
    undo_import(other, latest_import(other).id)
    assert saved_names(other.database) == []
    take(other, backup(store))
    assert saved_names(other.database) == ["Night shift"]
    save_set(other.database, "Night shift", {"lab": Tile(doors="NE")})
    undo_import(other, latest_import(other).id)
    assert saved_names(other.database) == ["Night shift"]


@pytest.mark.parametrize(
    ("damage", "says"),
    [
        ("UPDATE moves SET move = x'00' WHERE depth = 20", "Only the 19 moves before it"),
        ("UPDATE games SET setup = x'00'", "is left out"),
        ("UPDATE games SET updated = CAST(x'ff' AS TEXT)", "is left out"),
        ("UPDATE games SET place = x'31'", "What can't be read of it"),
        ("UPDATE games SET copy_of = '[]'", "What can't be read of it"),
    ],
)
def test_the_app_says_which_game_its_export_lacks(store, other, damage, says):
    store.add(GAME, game_id="game")
    with store.writing() as sql:
        sql.execute(damage)
    [line] = caller(store)("export-warnings")["lines"]
    reply = Service(store).answer("export")
    assert ("game" in line, says in line, reply.file_name[-15:]) == (True, True, "-incomplete.zip")
    assert "1 game was damaged" in str(imported(other, reply.body).warnings[0])


def test_a_backup_with_a_trigger_that_never_ends_is_refused(store, other):
    scored_game(store, {"Ana": 3, "Bence": 5})
    with closing(sqlite3.connect(path := store.database.path.with_name("copy"))) as sql:
        path.write_bytes(database_file(store))
        forever = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
        sql.execute(f"CREATE TRIGGER more AFTER UPDATE ON games BEGIN SELECT ({forever}); END")
    with pytest.raises(Problem, match="The backup is damaged"):
        take(other, path.read_bytes())


def test_a_temporary_folder_that_takes_nothing_is_named(store, other, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(Problem, match="temporary folder"):
        take(other, database_file(store))


def test_a_backup_with_damaged_values_is_imported_or_refused_cleanly(store, other, tmp_path):
    scored_game(store, {"Ana": 3, "Bence": 5})
    take(store, (CASES / "plays" / "roles.json").read_bytes())
    sound, path = database_file(store), tmp_path / "damaged"
    columns = ("games id", "games secret", "games kind", "games players", "keys key", "settings value")
    for (table, column), value in product(map(str.split, columns), ("1", "x'ff'", "CAST(x'ff' AS TEXT)")):
        path.write_bytes(sound)
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            sql.execute(f"UPDATE OR IGNORE {table} SET {column} = {value}")
        assert_clean_import(other, path.read_bytes())
