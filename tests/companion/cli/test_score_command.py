import json

import pytest

from harness.commands import run
from harness.folders import CASES, EXAMPLES

SHEET, DICE = EXAMPLES / "scores.csv", EXAMPLES / "dice-hospital-scores.csv"
RECORD = CASES / "games" / "02-3-players-bag.json"


def test_the_winner_comes_first_and_the_tiebreak_stands_apart():
    lines = run("score", SHEET).stdout.splitlines()
    assert lines[0] == "Ana wins on fewer tiles, 9 to 11."
    assert lines[3].split() == ["1", "Ana", "11", "4", "3", "3", "1", "|", "9"]


@pytest.mark.parametrize("flags", [[], ["--game", "dice-hospital"]])
def test_dice_hospital_as_json(flags):
    standings = json.loads(run("score", DICE, "--json", *flags).stdout)["standings"]
    assert [(player["rank"], player["name"], player["points"]) for player in standings] == [
        (1, "Ana", 52),
        (2, "Bence", 45),
    ]


def test_a_warning_goes_to_standard_error_and_the_sheet_is_scored(tmp_path):
    (tmp_path / "d.csv").write_bytes(DICE.read_bytes().replace(b"Ana,1", b"Ana,2"))
    result = run("score", tmp_path / "d.csv", "--json")
    assert (result.exit_code, json.loads(result.stdout)["standings"][0]["points"]) == (0, 54)
    assert "d.csv: Row 2: Ana: discharges, fatalities and patients left add up to 28, not 27" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1253"])
def test_a_record_as_an_editor_saves_it(tmp_path, encoding):
    text = json.dumps(json.loads(RECORD.read_bytes()), indent=1, ensure_ascii=False)
    (tmp_path / "game.txt").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    expected = json.loads(RECORD.with_suffix(".expected.json").read_bytes())["standings"]
    assert json.loads(run("score", tmp_path / "game.txt", "--json").stdout) == {"standings": expected}


def test_an_unfinished_game_is_scored_with_a_warning(tmp_path):
    record = json.loads(RECORD.read_bytes())
    (tmp_path / "a.json").write_text(json.dumps(record | {"moves": record["moves"][:40]}))
    result = run("score", tmp_path / "a.json")
    assert (result.exit_code, "isn't over" in result.stderr) == (0, True)


def test_a_slip_in_a_record_is_placed_by_line(tmp_path):
    (tmp_path / "a.json").write_text('{"format": "bedside-record",\n "version": one}')
    assert (
        "a.json: This isn't valid JSON: invalid character, at line 2, column 13."
        in run("score", tmp_path / "a.json").stderr
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["missing.csv"], "missing.csv: The file can't be read"),
        ([DICE, "--game", "quarantine"], "No header was found"),
        ([RECORD, "--game", "dice-hospital"], "a record of another game: Quarantine"),
    ],
)
def test_refusals_exit_with_1(words, message):
    result = run("score", *words)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_an_empty_sheet_never_replaces_a_filled_one(tmp_path):
    file = tmp_path / "scores.csv"
    assert run("score-sheet", file).exit_code == 0
    assert file.read_text().splitlines() == SHEET.read_text("utf-8").splitlines()[:1]
    file.write_text("mine")
    assert (run("score-sheet", file).exit_code, file.read_text()) == (1, "mine")
    assert run("score-sheet", tmp_path / "scores.doc").exit_code == 2


def test_a_row_in_doubt_is_refused_with_the_flags_that_settle_it():
    sheet = CASES / "sheets" / "max.csv"
    refused = run("score", sheet)
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "Row 4: is “Max” a player" in refused.stderr
    assert "--row 4=player" in refused.stderr
    assert run("score", sheet, "--row", "4=player").stdout.startswith("Max wins with 12 points.")
    assert run("score", sheet, "--row", "4=summary").stdout.startswith("Ana wins with 11 points.")
    assert run("score", sheet, "--row", "4").exit_code == 2


def test_two_way_dates_are_shown_only_once_they_are_settled():
    sheet = CASES / "sheets" / "season.csv"
    undated = run("score", sheet)
    assert (undated.exit_code, "2026" in undated.stdout) == (0, False)
    assert "--dates dmy (2 October 2026) or --dates mdy (10 February 2026)" in undated.stderr
    assert "2026-10-09" in run("score", sheet, "--dates", "dmy").stdout


def test_an_encoding_may_be_given():
    result = run("score", CASES / "sheets" / "western.csv", "--encoding", "cp1252")
    assert (result.stdout.splitlines()[0], result.stderr) == ("João wins with 11 points.", "")
