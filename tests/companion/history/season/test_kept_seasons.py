"""The figures that are kept are always those that would be worked out afresh."""

from contextlib import closing, suppress
from datetime import date
from random import Random
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from assets.errors import Problem
from companion.games.closing import Enter, Finish, Settle
from companion.history import plays
from companion.history.edits import rename
from companion.history.filters import Filters
from companion.history.kept import kept_plays
from companion.history.plays import list_games
from companion.history.season import ratings
from companion.history.season.seasons import find_seasons
from companion.history.season.tables import scores_by_size
from companion.storage.store import Store
from companion.transfer.undoing import latest_import, undo_import
from harness.tallies import scored_game
from harness.transfers import caller, take

NAMES = ["Ana", "Anna", "Ben", "Cili", "Dora", "Eva"]
FILTERS = [Filters(), Filters(players=2), Filters(since=date(2025, 5, 1)), Filters(who=("ana",))]


def finish(store, rng):
    scored_game(store, {name: rng.randrange(9) for name in rng.sample(NAMES, rng.randint(2, 3))})


def bring_in(store, rng):
    day = rng.choice(["", *(f"2025-0{month}-01" for month in range(1, 10))])
    rows = "".join(f"{day},Quarantine,{name},{rng.randrange(1, 9)}\n" for name in rng.sample(NAMES, 2))
    take(store, f"date,game,player,points\n{rows}", doubts=rng.choice(["add", "replace"]))


def take_out(store, _rng):
    if past := latest_import(store):
        undo_import(store, past.id)


def correct(store, rng):
    for play in [play for play in list_games(store) if play.kind == "quarantine-score"][-1:]:
        with store.open(play.id, write=True) as log:
            log.append([Finish(), Enter(0, "cubes", rng.randrange(20)), Settle()], "tablet")


def merge(store, rng):
    with suppress(Problem):
        rename(store, *rng.sample(NAMES, 2))


def delete_or_restore(store, rng):
    deleted = rng.random() < 0.3
    if games := list_games(store, deleted=deleted):
        store.set_deleted(rng.choice(games).id, not deleted)


def copy(store, rng):
    for play in list_games(store)[:3]:
        store.add(replace(store.record(play.id), id=None, keys=[], copy_of=play.id))
        store.set_deleted(play.id, rng.random() < 0.5)


def reopen(store, _rng):
    for play in [play for play in list_games(store) if play.kind == "quarantine-score"][:1]:
        with store.open(play.id, write=True) as log:
            log.go(log.node(log.head.parent), "tablet")


def fail(store, rng):
    with suppress(KeyError), store.writing():
        delete_or_restore(store, rng)
        raise KeyError


CHANGES = [
    finish,
    finish,
    bring_in,
    bring_in,
    take_out,
    correct,
    merge,
    delete_or_restore,
    copy,
    reopen,
    fail,
]


def figures(store):
    seasons = [find_seasons(store, filters).by_game.get("quarantine") for filters in FILTERS]
    found = [one and (one.standings, one.ratings.players, one.figures(scores_by_size)) for one in seasons]
    return found, kept_plays(store), caller(store)("names"), caller(store)("filters")


@pytest.mark.parametrize("seed", range(3))
def test_they_follow_every_change_by_this_process_or_another(store, seed, monkeypatch):
    # Some changes then fall before the ratings' checkpoint, and some after it.
    monkeypatch.setattr(ratings, "LATEST_PLAYS", 2)
    rng, folder = Random(seed), store.database.path.parent
    with closing(Store(folder, backups=False)) as other:
        for _step in range(40):
            change = rng.choice(CHANGES)
            change(rng.choice([store, store, other]), rng)
            with closing(Store(folder, backups=False)) as fresh:
                assert figures(store) == figures(fresh), change.__name__


def test_a_game_that_is_still_being_played_leaves_them_as_they_are(store):
    rng = Random(1)
    finish(store, rng)
    before = find_seasons(store, Filters())
    with store.writing() as sql:
        sql.execute("INSERT INTO taps VALUES ('game/tap', '{}')")
    assert find_seasons(store, Filters()) is before


def test_a_change_reads_only_its_game_and_that_games_copies(store, monkeypatch):
    original, _other = (scored_game(store, {"Ana": 9, "Ben": n}) for n in (7, 8))
    copied = store.add(replace(store.record(original), id=None, keys=[], copy_of=original))
    assert [play.id for play in kept_plays(store) if play.has_original] == [copied]
    rows, read = plays._rows, []
    monkeypatch.setattr(plays, "_rows", lambda *asked: read.extend(found := rows(*asked)) or found)
    store.set_deleted(original, True)
    assert [play.has_original for play in kept_plays(store)] == [False, False]
    assert [row[0] for row in read] == [copied]


def test_a_change_among_the_latest_plays_rates_only_those_again(store, monkeypatch):
    monkeypatch.setattr(ratings, "LATEST_PLAYS", 2)
    rng = Random(1)
    for _game in range(8):
        finish(store, rng)
    assert len(find_seasons(store, Filters()).by_game["quarantine"].ratings.plays) == 8
    monkeypatch.setattr(ratings, "_after", rate := Mock(wraps=ratings._after))
    store.set_deleted(list_games(store)[1].id, True)
    assert len(find_seasons(store, Filters()).by_game["quarantine"].ratings.plays) == 7
    assert rate.call_count == 1


def test_what_a_play_keeps_is_no_part_of_it(store):
    scored_game(store, {"Ana": 9, "Ben": 7})
    (play,) = list_games(store)
    assert list(play.persons) == ["ana", "ben"]
    assert [play] == list_games(store)
    assert list(replace(play, seats=play.seats[1:]).persons) == ["ben"]
