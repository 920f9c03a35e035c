import json

import pytest

from companion.games.quarantine import moves
from companion.opponent.intervals import average, share
from companion.storage.record import dump_record, new_record
from harness.commands import run
from harness.folders import EXAMPLES
from harness.quarantine import LAYS, opening

LAYOUTS = [moves.Layout(LAYS, 0), moves.Layout(LAYS, 1)]
MATERNITY = '[tiles.maternity]\nname = "Maternity"\ndoors = "NE"\nlike = "pharmacy"\n'


def record(tmp_path, *made, name="game.json", **setup):
    path = tmp_path / name
    path.write_bytes(dump_record(new_record("quarantine", opening(players=2, **setup).setup, made)))
    return path


def hint(*words):
    return json.loads(run("hint", *words, "--json").stdout)


def test_hints_can_be_written_into_the_record_for_a_whole_turn(tmp_path):
    path, cubes = record(tmp_path), iter(["red", "grey", "blue", "red", "green"])
    game = json.loads(path.read_text("utf-8"))
    while {"do": "end-turn"} not in game["moves"]:
        answer = hint(path)
        if answer["move"] == {"do": "draw"}:
            answer = hint(path, "--cube", next(cubes))
        assert list(answer) == ["file", "ok", "move", "why"]
        game["moves"].append(answer["move"])
        path.write_text(json.dumps(game), "utf-8")
    assert run("replay", path).exit_code == 0
    assert [move["do"] for move in game["moves"][:13]] == ["place"] * 8 + ["draw"] * 5


def test_a_hint_for_a_person(tmp_path):
    lines = run("hint", record(tmp_path, *LAYOUTS), "--cube", "Red").stdout.splitlines()
    assert lines[0].endswith("game.json: Put the red cube at the end of Ana's line.")
    assert lines[1] == "  You have a bed for this patient."


def test_a_cube_that_cannot_be_drawn_now_is_left_out_with_a_warning(tmp_path):
    result = run("hint", record(tmp_path), "--cube", "red", "--json")
    assert json.loads(result.stdout)["move"]["do"] == "place"
    assert "no cube can be drawn now" in result.stderr


def test_each_record_gets_its_line_and_a_refusal_its_cause(tmp_path):
    light, over = record(tmp_path, name="light.json", tracking="light"), EXAMPLES / "two-players.json"
    other = tmp_path / "dice.json"
    other.write_bytes(dump_record(new_record("dice-hospital", {"players": ["Ana", "Bence"]})))
    result = run("hint", light, over, other, tmp_path / "none.json", record(tmp_path), "--json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 1
    assert [answer["ok"] for answer in answers] == [False, False, False, False, True]
    for answer, cause in zip(answers, ("Light tracking", "over", "Quarantine"), strict=False):
        assert cause in answer["message"]


def test_each_seat_has_its_own_player(tmp_path):
    result = run("simulate", "--games", 1, "--player", "greedy, Easy,random,medium", "--out", tmp_path)
    [path] = tmp_path.iterdir()
    assert "Quarantine, over" in run("replay", path).stdout
    assert "Corrections: 0" in run("replay", path).stdout
    assert "2     random" in result.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--player", "expert,gredy"), "'gredy' is not one of"),
        (("--player", "expert,"), "'' is not one of"),
        (("--player", "easy,easy,easy,easy,easy"), "4 seats at most"),
        (("--player", "easy,easy", "--players", 3), "names 2 players"),
    ],
)
def test_wrong_players(words, cause):
    result = run("simulate", *words)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_sets_rooms_are_reported_alike_on_any_number_of_cores(tmp_path):
    (tmp_path / "set.toml").write_text(MATERNITY, "utf-8")
    words = ("simulate", "--games", 6, "--players", 4, "--set", tmp_path / "set.toml")
    report = run(*words, "--jobs", 2, "--out", tmp_path / "out").stdout
    assert report.startswith(run(*words, "--jobs", 1).stdout)
    games = [json.loads(path.read_text("utf-8")) for path in (tmp_path / "out").iterdir()]
    offered = [game for game in games if "maternity" in game["setup"]["market"]]
    bought = sum(
        any(move["do"] in ("buy", "collect") and move["tile"] == "maternity" for move in game["moves"])
        for game in offered
    )
    [row] = [" ".join(line.split()) for line in report.splitlines() if line.startswith("maternity")]
    assert bought
    assert row.startswith(f"maternity {len(offered)} {share(bought, len(offered))} 2.0 ")


def test_a_set_that_cannot_be_played_is_refused(tmp_path):
    path = tmp_path / "set.toml"
    path.write_text("".join(f'[tiles.{room.tile}]\ndoors = "N"\n' for room in LAYS), "utf-8")
    result = run("simulate", "--set", path, "--games", 6, "--jobs", 2)
    assert (result.exit_code, "wall in the lobby" in result.stderr) == (1, True)


def test_the_intervals():
    # Wilson's and Student's, from tables.
    assert [share(0, 10), share(5, 10), share(190, 200)] == ["0% (0-28)", "50% (24-76)", "95% (91-97)"]
    assert average([10 * n for n in range(10)]) == "45.0 ± 21.6"
    assert [average([]), average([1, 2], "+"), share(0, 0)] == ["-", "+1.5 ± ?", "-"]
