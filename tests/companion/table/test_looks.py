import json
import shutil
from collections import defaultdict
from contextlib import closing

import pytest

from companion.games.names import is_person
from companion.games.score_only import Players, score_only_id
from companion.history.edits import rename
from companion.history.plays import list_games
from companion.storage.looks import known_looks
from companion.storage.settings import remembered, take_remembered
from companion.storage.store import Store
from companion.table.service import Service
from companion.table.transfer.views import card
from harness.folders import ROOT
from harness.transfers import take
from scoring.games.quarantine import QUARANTINE

KIND = score_only_id(QUARANTINE)


def worn(store, game):
    return [look["id"] for look in json.loads(Service(store).answer("state", game).body)["looks"]]


def choose(store, game="", **company):
    return Service(store).answer("looks", game, body=json.dumps(company).encode())


def test_a_look_follows_its_player_to_another_seat_and_another_name(store):
    assert worn(store, store.create(KIND, Players(("Ana", "Ben")))) == ["moon", "fox"]
    second = store.create(KIND, Players(("Cleo", "BEN", "Ana")))
    assert worn(store, second) == ["fish", "fox", "moon"]
    rename(store, "Ana", "Anna")
    assert worn(store, second) == ["fish", "fox", "moon"]


def test_taking_a_rivals_look_swaps_the_two_on_every_device(store):
    game = store.create(KIND, Players(("Ana", "Ben")))
    revision = store.revision(game)
    choose(store, game, names=["Ana", "Ben"], seat=0, look="fox")
    assert worn(store, game) == ["fox", "moon"]
    assert store.revision(game) > revision


def test_a_look_chosen_before_the_game_is_worn_in_it(store):
    choose(store, names=["Ana", "Ben"], seat=1, look="boat")
    assert worn(store, store.create(KIND, Players(("Ben", "Ana")))) == ["boat", "moon"]
    assert choose(store, names=["Ana"], look="dragon").status == 400
    assert choose(store, names=["Ana"], seat=1, look="boat").status == 400


CLUB = """date,game,player,points
2025-01-01,Quarantine,Ana,9
2025-01-01,Quarantine,Ben,7
2025-01-02,Quarantine,Cili,9
2025-01-02,Quarantine,Ben,7
2025-01-02,Quarantine,Ana,5
"""


def looks_by_name(store):
    """Each player's looks, over all of their games."""
    found = defaultdict(set)
    for play in list_games(store):
        for name, look in zip(play.players, worn(store, play.id), strict=True):
            found[name].add(look)
    return found


def test_imported_players_wear_one_look_in_every_game_and_keep_it_at_the_table(store):
    take(store, CLUB)
    assert looks_by_name(store) == {"Ana": {"moon"}, "Ben": {"fox"}, "Cili": {"fish"}}
    rename(store, "Cili", "Cilla")
    assert worn(store, store.create(KIND, Players(("Cilla", "Dora", "Ben")))) == ["fish", "crown", "fox"]


def test_a_look_that_was_chosen_elsewhere_replaces_one_that_was_only_lent(store, other):
    take(store, CLUB)
    choose(other, names=["Ana"], look="boat")
    take_remembered(store.database, remembered(other.database))
    assert looks_by_name(store)["Ana"] == {"boat"}


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_the_players_of_an_earlier_release_own_a_look(tmp_path, release):
    shutil.copy(ROOT / "tests" / "release" / release / "bedside.sqlite3", tmp_path)
    with closing(Store(tmp_path)) as store:
        names = {name for play in list_games(store) for name in play.players if is_person(name)}
        assert names
        assert all(known_looks(store.database, [name]) != [None] for name in names)


def test_a_play_that_is_about_to_be_imported_shows_who_is_known_here(store, other):
    store.create(KIND, Players(("Ben", "Ana")))
    take(other, CLUB)
    assert [look and look.id for look in card(store, list_games(other)[0]).looks] == [None, "moon", "fox"]
