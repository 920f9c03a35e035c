import json

from companion.games.score_only import Players, score_only_id
from companion.history.edits import rename
from companion.table.service import Service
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
