"""Control codes in a file, or in its name, never reach the terminal."""

import shutil

import pytest

from harness.commands import run
from harness.folders import EXAMPLES
from harness.tallies import scored_game

ODD, SHOWN = "a\ab", "a\N{REPLACEMENT CHARACTER}b"


def test_a_files_control_codes(tmp_path):
    record = tmp_path / "odd.json"
    record.write_text(
        '{"format": "bedside-record", "version": 1, "game": "a\\u0007b", "setup": {}, "moves": []}'
    )
    assert f"“{SHOWN}”" in run("replay", record).output


@pytest.mark.parametrize(
    "command",
    [
        "replay {}/two-players.json {}/missing.json",
        "score {}/unfinished.csv",
        "score-sheet {}/new.csv",
        "tile-set {}/new.toml",
        "print --only lab --out {}",
        "simulate --games 1 --out {}",
        "export {}/games.zip --data data",
    ],
)
def test_control_codes_in_a_files_name(command, store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scored_game(store, {"Ana": 3, "Bence": 5})
    folder = shutil.copytree(EXAMPLES, tmp_path / ODD)
    header, first, *_others = (folder / "scores.csv").read_bytes().splitlines(keepends=True)
    (folder / "unfinished.csv").write_bytes(header + first)
    output = run(*command.replace("{}", ODD).split()).output
    assert SHOWN in output
    assert ODD not in output
