"""The manual and the examples against the product."""

import json
import re

import pytest

from assets.pandemic.cards import CHALLENGES, MUTATION_EVENTS, ROLES, STRAIN_CARDS
from companion.games.pandemic.game import PANDEMIC
from harness.commands import run
from harness.folders import DOCS, EXAMPLES, ROOT
from harness.pandemic import TEAMS, Game

PAGE = (DOCS / "reference" / "pandemic-record.md").read_text("utf-8")


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_the_record_page_names_every_move_key_id_and_rule():
    paths = [ROOT / "companion/games/game.py", *ROOT.glob("companion/games/pandemic/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in paths)
    names = {
        *re.findall(r'Refusal\(\s*"([\w-]+)"', source),
        *ROLES,
        *CHALLENGES,
        *MUTATION_EVENTS,
        *STRAIN_CARDS,
    }
    for kind in PANDEMIC.move_types:
        names |= {kind.__struct_config__.tag, *kind.__struct_encode_fields__} - {"anyway"}
    for game in (Game(**TEAMS), Game(challenges=["lab", "mutation", "virulent-strain"])):
        names |= PANDEMIC.report(game.position).keys()
    assert names - set(re.findall(r"`([\w-]+)\??`", PAGE)) == set()


def test_the_pages_record_replays(tmp_path):
    (file := tmp_path / "game.json").write_text(re.search(r"```json\n(.*?)```", PAGE, re.S)[1], "utf-8")
    summary = as_json("replay", file)
    position = summary["position"]
    assert (summary["ok"], summary["moves"], "standings" in summary) == (True, 4, False)
    assert (position["outbreaks"], position["rate"], position["result"], position["epidemic_odds"]) == (
        2,
        2,
        None,
        0,
    )
    assert position["cubes"]["Paris"] == {"blue": 3, "black": 1}
    assert position["infection_odds"]["Cairo"] == 0.25


@pytest.mark.parametrize("name", ["pandemic", "pandemic-lab", "pandemic-teams"])
def test_the_examples_are_won(name):
    assert as_json("replay", EXAMPLES / f"{name}.json")["position"]["result"] == "won"


def test_the_prestige_sheet():
    sheet = EXAMPLES / "pandemic-teams.csv"
    assert sheet.read_text("utf-8") in PAGE
    ranked = as_json("score", sheet, "--game", "pandemic")["standings"]
    assert [(team["name"], team["points"]) for team in ranked] == [
        ("Chloe & Dimitris", 15),
        ("Ana & Bence", 14),
    ]
