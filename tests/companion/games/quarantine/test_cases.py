import json
from functools import cache

import pytest

from companion.games.registry import find_game
from companion.storage.record import parse_move, play_through, read_record
from harness.folders import CASES
from scoring.standings import standings

GAMES = sorted(path.name for path in CASES.glob("games/*.json") if ".expected" not in path.name)
REFUSALS = json.loads((CASES / "refusals.json").read_text("utf-8"))
GAME = find_game("quarantine")


@cache
def positions(name):
    return [position for _move, position in play_through(read_record(CASES / "games" / name))]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_ends_as_expected(name):
    expected = json.loads((CASES / "games" / name).with_suffix(".expected.json").read_text("utf-8"))
    end = positions(name)[-1]
    assert GAME.report(end) == expected["position"]
    assert [each.report() for each in standings(GAME.scorer, GAME.tallies(end))] == expected["standings"]


@pytest.mark.parametrize("case", REFUSALS, ids=lambda case: case["rule"])
def test_an_illegal_move_is_refused_by_its_rule(case):
    broken = []
    move = parse_move(GAME, json.dumps(case["move"]))
    for refusal in GAME.refusals(positions(case["game"])[case["after"]], move):
        broken.append(refusal.rule)
        if refusal.impossible:
            break
    assert case["rule"] in broken
