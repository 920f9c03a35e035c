"""A record is refused cleanly, or else everything that reads the game later works."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from assets.errors import Problem
from companion.games.registry import GAMES
from companion.history import plays as history
from companion.history import statistics
from companion.storage.record import dump_record, parse_record
from companion.table import state
from companion.table.score import downloads
from companion.table.wire import encode
from companion.transfer import archive
from companion.transfer.plays_csv import plays_csv
from harness.games import whole_game
from harness.mangling import mangled, mangled_bytes


def exported(store, kind, length=None):
    setup, moves = whole_game(kind)
    return json.loads(dump_record(store.record(store.create(kind, setup, moves[:length]))))


def imported(store, record):
    return store.add(parse_record(json.dumps(record).encode()))


def use(store, game_id):
    with store.open(game_id) as log:
        encode([state.state(log), state.history(log)], "en")
    record = store.record(game_id)
    assert archive.file_name(record).endswith(".json")
    assert parse_record(dump_record(record)).standings == record.standings
    plays = history.list_games(store)
    assert not [play for play in plays if isinstance(play, history.Unreadable)]
    plays_csv(store, plays), statistics.careers(plays), store.recent_players(9)
    assert record.finished or game_id in [game.id for game in store.unfinished(999)]


@pytest.mark.parametrize("kind", GAMES)
def test_mangled_records(store, kind):
    record, rng, refusals = exported(store, kind, 25), Random(kind), []
    for _try in range(150):
        try:
            game_id = store.add(parse_record(mangled_bytes(record, rng)))
        except Problem as problem:
            refusals.append(str(problem))
        else:
            use(store, game_id)
    assert 50 < len(refusals) < 150
    assert all(len(refusal) < 700 for refusal in refusals)


@pytest.mark.parametrize("kind", [kind for kind in GAMES if kind.endswith("-score")])
def test_mangled_standings(store, kind):
    record, rng, kept, refusals = exported(store, kind), Random(kind), 0, []
    for _try in range(100):
        try:
            game_id = imported(store, record | {"standings": mangled(record["standings"], rng)})
        except Problem as problem:
            refusals.append(str(problem))
            continue
        use(store, game_id)
        if json.loads(dump_record(store.record(game_id)))["standings"] != record["standings"]:
            kept += 1
            assert kept > 4 or downloads.result_pdf(store, game_id, "en").body.startswith(b"%PDF")
    assert kept
    assert all("missing or wrong" in refusal or "valid JSON" in refusal for refusal in refusals)


@pytest.mark.parametrize(
    "change",
    [{"rank": 0}, {"rank": 2}, {"seat": 9}, {"points": 10**400}, {"points": -50}, {"parts": {"=1+1": 1}}],
)
def test_standings_that_no_rules_could_give_are_counted_afresh(store, change):
    record = exported(store, "quarantine-score")
    first, *others = record["standings"]
    game_id = imported(store, record | {"standings": [first | change, *others]})
    assert json.loads(dump_record(store.record(game_id)))["standings"] == record["standings"]


@pytest.mark.parametrize("length", [2, None])
@pytest.mark.parametrize(
    "dates",
    [
        {"started": "2020-01-01T00:00:00", "finished": None},
        {"started": None, "finished": "1971-01-02T00:00:00+23:59"},
        {"started": "2999-12-30T23:59:59-23:59", "finished": "1971-01-01T00:00:00Z"},
    ],
)
def test_odd_dates_break_nothing(store, dates, length):
    game_id = imported(store, exported(store, "quarantine-score", length) | dates)
    use(store, game_id)
    use(store, store.add(store.record(game_id)))
    assert store.record(game_id).started.year != datetime.now(UTC).year


@pytest.mark.parametrize(
    "date", ["0001-01-01T00:00:00+01:00", "1900-01-01T00:00:00+01:00", "9999-12-31T23:59:59-01:00"]
)
def test_a_date_that_cannot_be_shown_is_refused(store, date):
    with pytest.raises(Problem, match="can't have been played"):
        imported(store, exported(store, "quarantine-score") | {"finished": date})
