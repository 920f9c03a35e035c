"""The form before a game, Rematch, and what owners of the published game are asked."""

import json
from itertools import combinations_with_replacement
from uuid import uuid4

import pytest

from assets.quarantine.tileset import STARTING_ROOMS, tile_set
from companion.games.quarantine.legal import is_legal
from companion.games.quarantine.moves import Layout
from companion.games.quarantine.position import opening
from companion.games.quarantine.setup import Setup
from companion.games.score_only import Players
from companion.storage.looks import looks_of
from companion.table.quarantine.layouts import ready_layouts
from companion.table.quarantine.own_copy import SHAPES, with_doors
from companion.table.quarantine.setup_form import random_market
from companion.table.service import Service

THREE = {"seats": 3, "name-0": "Ana", "name-1": "Ben", "name-2": "Cili"}
LIGHT = {"tracking": "light", "market": random_market()}
CORNERS = {f"doors-{kind}": "NE" for kind in STARTING_ROOMS}


def ask(store, name, body=None, game=""):
    reply = Service(store).answer(name, game, body=json.dumps(body or {}).encode())
    assert reply.status == 200, reply.body
    return json.loads(reply.body)


def start(store, answers):
    return ask(store, "create", {"form": "new-game", "answers": answers, "id": uuid4().hex})["id"]


def setup_of(store, game):
    with store.open(game) as log:
        return log.setup


def steps(store, answers):
    fields = ask(store, "form", {"form": "new-game", "answers": answers})["fields"]
    return [field["title"] for field in fields if field.get("look") == "stage"]


@pytest.mark.parametrize("tracking", ["bag", "light", "full"])
def test_the_tracking_never_changes_the_bag(store, tracking):
    for answer, bag in (({}, "virtual"), ({"virtual": False}, "real")):
        assert setup_of(store, start(store, {"tracking": tracking, **answer})).bag == bag


@pytest.mark.parametrize("game", ["quarantine", "dice-hospital"])
def test_the_chosen_player_starts_and_each_rematch_moves_the_start_on(store, game):
    played = start(store, {"game": game, "starter": 1, **THREE})
    for order in ("Ben Cili Ana", "Cili Ana Ben", "Ana Ben Cili"):
        assert " ".join(setup_of(store, played).players) == order
        played = ask(store, "rematch", game=played)["id"]


def test_a_rematch_of_a_game_that_was_only_scored_moves_the_start_on(store):
    played = store.create("quarantine-score", Players(("Ana", "Ben", "Cili")))
    assert setup_of(store, ask(store, "rematch", game=played)["id"]).players == ("Ben", "Cili", "Ana")


def test_the_computer_keeps_its_name_and_character_wherever_it_sits(store):
    game = start(store, {"name-0": "Ana", "level-1": "easy", "starter": 1})
    first, second = setup_of(store, game), setup_of(store, ask(store, "rematch", game=game)["id"])
    assert (first.players[1], first.levels, first.characters[1]) == ("Ana", ("easy", None), None)
    for seats in ("players", "computers", "characters"):
        assert getattr(second, seats) == getattr(first, seats)[::-1]


def test_players_wear_what_the_form_showed_whoever_starts(store):
    game = start(store, {**THREE, "starter": 2, "look-1": "moon"})
    names = setup_of(store, game).players
    worn = {name: look.id for name, look in zip(names, looks_of(store.database, names), strict=True)}
    assert worn == {"Ana": "fox", "Ben": "moon", "Cili": "fish"}


def test_players_without_names_keep_their_emblems_in_a_rematch(store):
    names = setup_of(store, ask(store, "rematch", game=start(store, {}))["id"]).players
    assert names == ("Player 2", "Player 1")
    assert [look.id for look in looks_of(store.database, names)] == ["fox", "moon"]


def test_owners_are_asked_once_and_their_doors_are_remembered(store):
    question = "Which tiles are on your table?"
    start(store, {})
    assert steps(store, {"copy": "any", **CORNERS})[-1] == question
    first = start(store, {**LIGHT, "copy": "any", "doors-lab": "NS"})
    assert steps(store, {}) == ["Who plays?", "Who starts?", "What should the app do?"]
    assert ask(store, "fixed", game=first)["fixed"]["layouts"] == []

    start(store, CORNERS)
    later = start(store, LIGHT)
    about = ask(store, "fixed", game=later)
    assert about["notes"] == {"lab": "NS", **dict.fromkeys(STARTING_ROOMS, "NE")}
    assert about["fixed"]["anyDoors"]
    assert about["fixed"]["layouts"]
    bag = ask(store, "begin", {"opening": "bag-2", "id": "bag"})["id"]
    assert setup_of(store, bag).options.doors == "any"

    printed = setup_of(store, start(store, {"copy": "printed"}))
    assert (printed.options.doors, printed.tiles["red-start"].doors) == (
        "printed",
        tile_set()["red-start"].doors,
    )


def test_doors_that_were_laid_before_anybody_was_asked_count_as_entered(store):
    game = store.create("quarantine", Setup(("Ana", "Ben"), tracking="bag"))
    ask(store, "notes", {"name": "lab", "value": "EW"}, game)
    setup = setup_of(store, start(store, LIGHT))
    assert (setup.options.doors, setup.tiles["lab"].doors) == ("any", "EW")


def test_the_computer_is_given_no_published_tile_whose_doors_are_unknown(store):
    answers = {"copy": "any", "level-1": "easy", **CORNERS}
    fault = ask(store, "form", {"form": "new-game", "answers": answers})["fault"]
    assert fault == "The computer needs all your tiles' doors. Still to enter: 18."
    tiles = setup_of(store, start(store, {**answers, **{f"doors-{kind}": "NS" for kind in tile_set()}})).tiles
    assert (tiles["lab"].doors, tiles["lobby"].doors) == ("NS", "NESW")


def test_with_doors_ignored_every_side_has_one(store):
    start(store, {"copy": "ignored"})
    fixed = ask(store, "fixed", game=start(store, LIGHT))["fixed"]
    assert {tile["doors"] for tile in fixed["tiles"].values()} == {"NESW"}
    assert (len(fixed["layouts"]), fixed["anyDoors"], fixed["photos"]) == (4, False, False)


def test_there_is_a_legal_ready_layout_for_any_doors_that_can_be_laid():
    for shapes in combinations_with_replacement(SHAPES, len(STARTING_ROOMS)):
        doors = dict(zip(STARTING_ROOMS, shapes, strict=True))
        board = opening(Setup(("Ana", "Ben"), LIGHT["market"], tiles=with_doors({}, doors)))
        layouts = ready_layouts(doors, "en")
        assert bool(layouts) == (set(shapes) != {"N"}), shapes
        assert all(is_legal(board, Layout(layout.lay)) for layout in layouts), shapes
