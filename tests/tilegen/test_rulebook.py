import ast
import subprocess
import sys

import pytest

from assets.quarantine.components import Options
from assets.quarantine.tileset import Tile
from assets.words import say
from harness.folders import ROOT
from harness.printed import pdf, texts
from tilegen.drawing.style import Style
from tilegen.drawing.text import texts as rows
from tilegen.drawing.text import warnings
from tilegen.order import Order
from tilegen.output.export import job
from tilegen.quarantine.rulebook import CHAPTER_OF, CHAPTERS, ROOM_GUIDE, chapter, rulebook
from tilegen.quarantine.rulebook.content import Figure
from tilegen.quarantine.rulebook.preparing import checklist

EIGHT = "lab,triage,helipad,security,pharmacy,cafeteria,emergency,gift-shop"
OWN = {
    "lab": Tile(name="Kitchen"),
    "triage": Tile(name="Queue Jumper", text="Shuffle your line."),
    "maternity": Tile("NE", "Maternity", "Babies first.", like="pharmacy"),
    "chapel": Tile("N", "Chapel", "Say a prayer."),
}


def words(key, **order):
    found = chapter(key, Order(**order)).blocks
    return " ".join(
        say(b.caption) if isinstance(b, Figure) else f"{say(b.title)} {say(b.words)}" for b in found
    )


def printed(part, **order):
    return " ".join(row.text for row in rows(job("quarantine", Order(only=(part,), **order)).pages))


def refusal_ids():
    """Each id that is given to `Refusal`, or to a function's parameter `rule`."""
    games = ROOT / "companion" / "games"
    sources = [*(games / "quarantine").rglob("*.py"), games / "game.py", games / "closing.py"]
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_text("utf-8")))]
    places, given = {"Refusal": 0}, []
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and "rule" in (names := [arg.arg for arg in node.args.args]):
            places[node.name] = names.index("rule")
            given += node.args.defaults[-1:] if names[-1] == "rule" else []
    for node in nodes:
        if isinstance(node, ast.Call) and (name := ast.unparse(node.func).split(".")[-1]) in places:
            given += node.args[places[name] :][:1] + [key.value for key in node.keywords if key.arg == "rule"]
    return {node.value for node in given if isinstance(node, ast.Constant) and node.value}


def test_every_refusal_has_one_chapter_that_explains_it():
    assert set(CHAPTER_OF) == refusal_ids()
    book = rulebook(Order())
    assert sorted(rule for found in book for rule in found.refusals) == sorted(CHAPTER_OF)
    assert [found.id for found in book if found.blocks] == list(CHAPTERS)


def test_importing_the_rulebook_loads_no_pdf_library():
    script = "import sys, tilegen.quarantine.rulebook; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_the_booklet_prints_every_word_of_the_rulebook():
    paper = "".join("".join(texts(pdf("--only rules"))).split()).replace("\ufffe", "-").replace("\x02", "-")
    for found in rulebook(Order()):
        said = [found.title, *(b.caption if isinstance(b, Figure) else b.words for b in found.blocks)]
        missing = [text for text in map(say, said) if "".join(text.split()) not in paper]
        assert missing == []


def test_the_game_ends_when_the_last_tile_is_taken_and_our_rulings_are_marked():
    assert "last cube leaves the bag,† or the market's last tile is bought or collected" in words("end")
    assert "diagonal one.†" in words("quarantine")
    assert (
        "diagonal tile" in words("rulings"),
        "diagonal tile" in words("rulings", house_rules=Options(spread="adjacent")),
    ) == (True, False)


@pytest.mark.parametrize(
    ("rule", "key", "usual", "changed"),
    [
        (Options(spread="adjacent"), "quarantine", "diagonal", "share a side"),
        (Options(bag_end="last-patient"), "end", "last cube", "last coloured cube"),
        (Options(duplicates="once-a-turn"), "buy", "Nobody may own two", "You may own two"),
        (Options(quarantined_rooms_score=False), "scoring", "quarantined or not", "unless it is"),
        (Options(quarantined_rooms_score=False), ROOM_GUIDE, "even in quarantine", "unless it is"),
    ],
)
def test_the_words_follow_the_house_rules(rule, key, usual, changed):
    before, after = words(key), words(key, house_rules=rule)
    assert [usual in before, changed in before, usual in after, changed in after] == [
        True,
        False,
        False,
        True,
    ]
    assert words("rulings", house_rules=rule).count("House rule") == 1


@pytest.mark.parametrize("lang", ["en", "el", "hu"])
def test_the_aids_hold_every_house_rule_at_once_on_the_smallest_page(lang):
    house = Options("any", "once-a-turn", "adjacent", "last-patient", False)
    order = Order(
        Style("letter", lang, margin=25), ("aids", "summary", "rooms"), players=2, house_rules=house
    )
    made = job("quarantine", order).pages
    assert warnings(made) == []
    # It is the last thing on the card's back.
    assert any(row.text.startswith("†") for row in rows(made[:1]))


def test_house_rules_reach_the_paper_from_the_command_line():
    paper = "".join(
        texts(pdf("--only summary,score-pad --house-rules Spread=adjacent,quarantined_rooms_score=false"))
    )
    assert ("diagonal" in paper, "1 each, unless quarantined" in paper) == (False, True)


def test_the_room_guide_and_the_score_pad_follow_the_tile_set():
    guide = words(ROOM_GUIDE, changes=OWN)
    assert "Queue Jumper Shuffle your line." in guide
    assert "rearrange your whole line" not in guide
    assert "Kitchen When you decontaminate" in guide
    assert "Maternity Babies first. In full: For an action, the first patient" in guide
    assert "Chapel Say a prayer." in guide
    for part in ("rooms", "score-pad", "rules"):
        assert "Lab" not in printed(part, changes=OWN)
    assert "“Kitchen”" in printed("score-pad", changes=OWN)
    assert "32 special rooms" in words("components", changes=OWN)


def test_a_large_set_runs_on_to_a_second_page_of_the_guide():
    many = {f"room-{n}": Tile("N", f"Room {n}", "Rest.") for n in range(5)}
    assert len(job("quarantine", Order(only=("rooms",), changes=many)).pages) == 2
    assert all(f"Room {n}" in printed("rooms", changes=many) for n in range(5))


def test_tonights_rooms_print_on_one_page():
    (page,) = texts(pdf(f"--only rooms --market {EIGHT}"))
    assert ["Tonight's rooms" in page, "Helipad" in page, "Pathology" in page] == [True, True, False]


def test_the_checklist_is_for_the_number_of_players_and_the_market():
    two, three = (say(checklist(Order(), players)[0]) for players in (2, 3))
    assert ("one tile of each" in two, "both tiles of each on the market." in three) == (True, True)
    assert "Lab, Triage" in say(checklist(Order(market=tuple(EIGHT.split(","))), 4)[0])
