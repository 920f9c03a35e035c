import json

import pytest

from companion.games.quarantine.game import QUARANTINE
from companion.storage.record import read_record, replay
from harness.commands import run
from harness.folders import CASES, ROOT
from harness.playouts import simulate
from scoring.standings import standings

CASE = CASES / "games" / "05-3-players-bag.json"


def changed(tmp_path, name="changed.json", **changes):
    path = tmp_path / name
    path.write_text(json.dumps({**json.loads(CASE.read_text("utf-8")), **changes}), "utf-8")
    return path


def test_replay_prints_a_line_for_each_file_even_after_a_refusal(tmp_path):
    early = changed(tmp_path, moves=[{"do": "end-turn"}])
    result = run("replay", early, tmp_path / "missing.json", CASE, "--json")
    refused, missing, whole = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert refused == {
        "file": str(early),
        "ok": False,
        "move": 0,
        "rule": "setup-first",
        "message": "Ana must lay the starting rooms first.",
    }
    assert (missing["ok"], missing["move"], missing["rule"]) == (False, None, None)
    expected = json.loads(CASE.with_suffix(".expected.json").read_text("utf-8"))
    assert whole == {"file": str(CASE), "ok": True, "moves": len(read_record(CASE).moves), **expected}
    assert f"{early}: Move 0 is refused (setup-first)" in result.stderr


@pytest.mark.parametrize(
    "move",
    [
        5,
        {},
        {"do": "dance"},
        {"do": "end-turn", "x": 1},
        {"do": "place", "tile": "red-start", "at": [0, 10_000], "doors": "NES"},
        {"do": "place", "tile": "red-start", "at": [0, 1], "doors": "NNE"},
        # These come too early as well, but that is not what is named.
        {"do": "draw", "colour": "red"},
        {"do": "draw", "colour": "red", "to": 4},
        {"do": "draw", "colour": "grey", "spread": [0, 0]},
        {"do": "buy", "tile": "red-extra", "pay": [], "at": [0, 1]},
        {"do": "collect", "tile": "lab", "at": [0, 1]},
        {"do": "pathology", "hospital": 4, "at": [0, 0]},
        {"do": "cafeteria", "from": 4},
    ],
)
def test_a_malformed_move_is_refused_at_its_index(tmp_path, move):
    answer = json.loads(run("replay", changed(tmp_path, moves=[move]), "--json").stdout)
    assert (answer["move"], answer["rule"]) == (0, "bad-move")


def test_replay_does_not_trust_stored_standings(tmp_path):
    forged = [{"rank": 1, "seat": 0, "name": "Ana", "points": 99, "parts": {}, "tiebreaks": {}}]
    answers = run("replay", changed(tmp_path, standings=forged), CASE, "--json").stdout.splitlines()
    assert json.loads(answers[0])["standings"] == json.loads(answers[1])["standings"]


def test_replay_reads_well_without_json(tmp_path):
    result = run("replay", changed(tmp_path, moves=[]))
    assert result.exit_code == 0
    assert "not over yet" in result.stdout
    assert "1. Ana: 1 (" in result.stdout


@pytest.mark.parametrize("player", ["greedy", "random"])
def test_simulate_is_seeded_and_its_records_replay(tmp_path, player):
    arguments = ("simulate", "--games", 2, "--players", 4, "--player", player, "--seed", 5)
    assert run(*arguments, "--out", tmp_path).stdout.startswith(run(*arguments).stdout)
    records = sorted(tmp_path.glob("*.json"))
    assert run("replay", *records).stdout.count("Quarantine, over.") == 2


@pytest.mark.parametrize("arguments", [("simulate", "--players", 5), ("simulate", "--games", 0), ("replay",)])
def test_wrong_usage(arguments):
    assert run(*arguments).exit_code == 2


def test_the_greedy_player_far_outscores_the_random_one():
    def best(player):
        ends = [simulate(seed, 3, player).end for seed in range(3)]
        return sum(standings(QUARANTINE.scorer, QUARANTINE.tallies(end))[0].points for end in ends)

    assert best("greedy") > 1.5 * best("random")


def test_the_examples_replay():
    assert run("replay", *ROOT.glob("examples/*.json")).exit_code == 0
    assert replay(read_record(ROOT / "assets" / "quarantine" / "example-game.json")).play.phase == "play"
