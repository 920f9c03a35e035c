import csv
import json
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from assets.errors import Problem
from companion.storage.record import dump_record
from companion.transfer.archive import export_games, kept_games
from companion.transfer.formats import records as reading
from harness.commands import run
from harness.folders import CASES
from harness.tallies import scored_game
from harness.transfers import backup, results_csv, take

CASE = (CASES / "games" / "03-2-players-bag.json").read_bytes()


def records(store):
    return {dump_record(store.record(game_id)) for game_id in kept_games(store)}


def zipped(files):
    out = BytesIO()
    with ZipFile(out, "w", ZIP_DEFLATED) as written:
        for name, data in files.items():
            written.writestr(name, data)
    return out.getvalue()


def test_everything_comes_across_once(store, other):
    take(store, CASE)
    scored_game(store, {"../x": 3, "李": 5})
    data, warnings = export_games(store, kept_games(store))
    assert (take(other, data), take(other, data), warnings) == ((2, 0, 0), (0, 0, 2), [])
    assert records(other) == records(store)


def test_a_record_with_no_id_is_known_however_it_is_laid_out(store):
    resaved = json.dumps(json.loads(CASE), indent=4, sort_keys=True).encode("utf-16")
    assert take(store, CASE, resaved) == (1, 0, 1)


def test_the_same_id_with_other_moves_is_in_doubt_until_it_is_called_another_play(store):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    original = dump_record(store.record(game_id))
    changed = original.replace(b'"value": 6', b'"value": 8').replace(b'"points": 3', b'"points": 4')
    assert [take(store, changed, doubts=how) for how in (None, "add", None)] == [
        (0, 1, 0),
        (1, 0, 0),
        (0, 0, 1),
    ]
    assert (len(kept_games(store)), dump_record(store.record(game_id))) == (2, original)


def test_saved_standings_follow_a_name_that_was_mended_by_hand(store, other):
    record = json.loads(dump_record(store.record(scored_game(store, {"Anna": 3, "Bence": 5}))))
    record["setup"]["players"][0] = "Ana"
    strangers = record | {"id": "b", "standings": record["standings"] * 3}
    take(other, json.dumps(record).encode(), json.dumps(strangers).encode())
    for game_id in (record["id"], "b"):
        assert [player.name for player in other.record(game_id).standings] == ["Bence", "Ana"]


def test_only_its_own_record_brings_a_deleted_game_back(store):
    game_id = scored_game(store, {"Ana": 3, "Bence": 5})
    files = backup(store), results_csv(store)
    store.set_deleted(game_id, True)
    assert (take(store, *files), kept_games(store)) == ((0, 0, 2), [])
    take(store, dump_record(store.record(game_id)))
    assert kept_games(store) == [game_id]


FAULTS = {
    "file2: b.json: This isn't valid JSON": zipped({"a.json": CASE, "b.json": "{"}),
    "file2: Move 0 is refused": CASE.replace(b'"place"', b'"dance"', 1),
    "The archive is damaged": zipped({"a.json": CASE})[:-30],
    "no game records": zipped({"photo.png": ""}),
    "larger than the limit of 5 MB": zipped({"a.json": bytes(6_000_000)}),
    "in the year 1. Nothing was imported": json.dumps(
        json.loads(CASE) | {"started": "0001-01-01T00:00:00+05:00"}
    ).encode(),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_failed_import_changes_nothing(store, message):
    with pytest.raises(Problem, match=message):
        take(store, json.dumps(json.loads(CASE) | {"id": "good"}).encode(), FAULTS[message])
    assert kept_games(store) == []


@pytest.mark.parametrize(
    ("limit", "message"), [("MOST_FILES", "more than 1 files"), ("LARGEST_UNPACKED", "unpacks to")]
)
def test_an_archive_past_a_limit_is_refused(store, monkeypatch, limit, message):
    monkeypatch.setattr(reading, limit, 1)
    monkeypatch.setattr(reading, "MOST_PACKED", 1)
    with pytest.raises(Problem, match=message):
        take(store, zipped({"a.json": CASE, "b.json": CASE}))


def test_a_mangled_archive_is_imported_or_refused_cleanly(store, other):
    scored_game(store, {"Ana": 3, "Bence": 5})
    rng, good, refused = Random(8), export_games(store, kept_games(store))[0], 0
    for _round in range(500):
        data = bytearray(good)
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            take(other, bytes(data))
        except Problem:
            refused += 1
    assert refused > 150
    assert records(other) == records(store)


def test_the_commands(store, other, tmp_path):
    def bedside(*words, data=store):
        return run(*words, "--data", data.database.path.parent)

    assert "no games yet" in bedside("export", tmp_path / "all.zip").stderr
    first = scored_game(store, {"=1+1": 3, "Χρήστος": 5})
    scored_game(store, {"Ana": 1, "Bence": 2})
    for words in (["all.zip"], ["plays.csv"], ["one.json", "--id", first]):
        assert bedside("export", tmp_path / words[0], *words[1:]).exit_code == 0
    assert bedside("import", tmp_path / "one.json", data=other).stdout == "1 game was added.\n"
    assert (
        bedside("import", tmp_path / "all.zip", data=other).stdout
        == "1 game was added. 1 was here already.\n"
    )
    rows = list(csv.DictReader((tmp_path / "plays.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["player"], row["points"], row["winner"]) for row in rows[2:]] == [
        ("Χρήστος", "5", "yes"),
        ("'=1+1", "3", "no"),
    ]
    assert bedside("export", tmp_path / "x.json", "--id", "nope").exit_code == 1
    assert bedside("export", tmp_path / "x.txt").exit_code == 2
    assert bedside("import", tmp_path / "missing.zip").exit_code == 1
