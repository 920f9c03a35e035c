"""The table's service, as a host with no web framework would call it."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from companion.storage.store import Store
from companion.table.service import Service
from harness.games import whole_game
from harness.pandemic import NINE
from harness.transfers import caller, import_by_calls


def call(store, name, body=None, game="", **query):
    reply = Service(store).answer(name, game, query, b"" if body is None else json.dumps(body).encode())
    return reply.status, json.loads(reply.body)


def filled(store, **answers):
    """The form for these answers, with its questions by key."""
    status, view = call(store, "form", {"form": "new-game", "answers": answers})
    assert status == 200, view

    def questions(fields):
        for field in fields:
            yield from questions(field["fields"]) if field["is"] == "group" else [field] * ("key" in field)

    return view | {"values": {field["key"]: field.get("value") for field in questions(view["fields"])}}


def test_every_game_is_set_up_and_shown_with_no_web_framework(tmp_path):
    program = """import json, pathlib, sys
sys.modules.update(streamlit=None, starlette=None)
from companion.storage.store import Store
from companion.table.screens import SCREENS
from companion.table.service import Service
service = Service(Store(pathlib.Path(sys.argv[1])))
for game in SCREENS:
    begun = {"form": "new-game", "id": game, "answers": {"game": game, "infections": sys.argv[2:]}}
    replies = [service.answer("create", body=json.dumps(begun).encode())]
    replies += [service.answer(name, game) for name in ("fixed", "state")]
    print(game, *(reply.status for reply in replies))
"""
    said = subprocess.check_output([sys.executable, "-c", program, tmp_path, *NINE], text=True)
    assert said.splitlines() == [
        f"{game} 200 200 200" for game in ("quarantine", "dice-hospital", "pandemic")
    ]


def test_a_refused_choice_changes_no_other_answer(store):
    answers = {"game": "pandemic", "infections": list(NINE)}
    before = filled(store, **answers)
    after = filled(store, **answers, **before["dealt"], challenges=["team"])
    assert (before["fault"], after["fault"]) == (None, "The team game is for 4 or 6 players, not 2.")
    kept = ("infections", *before["dealt"])
    assert (len(kept), after["dealt"]) == (3, {})
    assert [after["values"][key] for key in kept] == [before["values"][key] for key in kept]


def test_a_second_tap_on_start_makes_no_second_game(store):
    begun = {"form": "score-only", "id": "one", "answers": {"seats": 3, "name-1": "  Zsófi "}}
    assert [call(store, "create", begun, lang="hu") for _tap in range(2)] == [(200, {"id": "one"})] * 2
    [game] = call(store, "unfinished")[1]
    assert (game["id"], game["players"][1], len(game["players"])) == ("one", "Zsófi", 3)


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"tracking": "full", "market": ["lab"]}, "Pick 8 rooms. You have 1."),
        ({"name-0": "Νίκος", "name-1": "ΝΙΚΟΣ"}, "both called Νίκος"),
        ({"name-0": "x" * 61}, "longer than 60"),
        ({"game": "pandemic"}, "9 more cities to tap."),
    ],
)
def test_a_form_with_a_fault_starts_nothing(store, answers, why):
    status, answer = call(store, "create", {"form": "new-game", "id": "one", "answers": answers})
    assert (status, store.unfinished(1)) == (400, [])
    assert why in answer["problem"]


@pytest.mark.parametrize("odd", [None, 7, -1.5, "x", [], [[]], ["lab", "lab"], {"name": 1}, True])
@pytest.mark.parametrize("game", ["quarantine", "dice-hospital", "pandemic"])
def test_an_answer_of_the_wrong_kind_is_passed_over(store, game, odd):
    keys = filled(store, game=game)["values"].keys() - {"game"}
    assert filled(store, game=game, **dict.fromkeys(keys, odd))["values"]["seats"] == 2


def test_games_move_between_two_tables(store, tmp_path):
    game = store.create("quarantine", *whole_game("quarantine"))
    backup = Service(store).answer("export")
    with closing(Store(tmp_path / "other")) as other:
        assert import_by_calls(caller(other), backup.file_name, backup.body)["lines"] == ["1 game was added."]
        assert [listed["id"] for listed in call(other, "list", {})[1]["rows"]] == [game]


def test_an_unknown_call_is_refused(store):
    assert call(store, "nothing") == (400, {"problem": "The table doesn't know that call."})
