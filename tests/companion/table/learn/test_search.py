import json
import re

import pytest

from assets.quarantine.components import Options
from assets.words import LANGUAGES
from companion.games.quarantine.setup import Setup
from companion.table.learn.questions import QUESTIONS
from companion.table.learn.script import MARKET
from companion.table.learn.search.answers import ask
from companion.table.service import Service
from harness.commands import run
from tilegen.drawing.style import Style
from tilegen.order import Order


def found(question, lang="en"):
    return [answer.id for answer in ask(question, Order(Style(lang=lang)))]


@pytest.mark.parametrize(
    ("lang", "question", "best"),
    [
        ("en", "how do I win", "win"),
        ("en", "when does the game end", "end"),
        ("en", "what does a grey cube do", "grey"),
        ("en", "winner", "win"),
        ("en", "setup", "setup"),
        ("en", "gray", "grey"),
        ("en", "tie", "tie"),
        ("en", "decontaminte", "clean"),
        ("en", "renov", "renovate"),
        ("en", "What's the HELIPAD for?", "helipad"),
        ("el", "ποτε τελειωνει το παιχνιδι", "end"),
        ("el", "ΙΣΟΠΑΛΙΑ", "tie"),
        ("hu", "mit csinal a szurke kocka", "grey"),
        ("hu", "meggyógyíthatom a beteget karanténban", "grey-patient"),
    ],
)
def test_the_best_answer_comes_first(lang, question, best):
    assert found(question, lang)[0] == best


@pytest.mark.parametrize("question", ["", "?!", "the", "how many zebras", "<b>("])
def test_what_the_rules_dont_have_finds_nothing(question):
    assert found(question) == []


def test_only_whole_words_are_marked():
    assert {word.lower() for answer in ask("tie", Order()) for word in answer.marks} == {"tie"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_question_finds_its_own_answer_of_two_sentences(lang):
    for key, question in QUESTIONS.items():
        assert key in found(question.title.say(lang), lang)[:2]
        for answer in (question.answer, *(question.house_rule or ())[1:]):
            assert len(re.findall(r"\.†?(?: |$)", answer.say(lang))) == 2
            assert answer.say(lang).count("†") == answer.text.count("†")


@pytest.mark.parametrize(
    ("rule", "question", "usual", "changed"),
    [
        ({"spread": "adjacent"}, "spread", "even the diagonal one.†", "never the diagonal"),
        ({"duplicates": "once-a-turn"}, "two of the same room", "No, nobody", "Yes, but"),
        ({"bag_end": "last-patient"}, "game over", "last cube", "last coloured cube"),
        ({"quarantined_rooms_score": False}, "do quarantined rooms score", "Yes,", "No,"),
    ],
)
def test_an_answer_follows_the_tables_house_rules(store, rule, question, usual, changed):
    game = store.create("quarantine", Setup(("Ana", "Bence"), MARKET, options=Options(**rule)))
    for table, words in (("", usual), (game, changed)):
        reply = Service(store).answer("rules-search", query={"table": table, "question": question})
        best = json.loads(reply.body)["answers"][0]
        assert words in best["passage"]["words"]
        assert best["isHouseRule"] == bool(table)


def test_the_command():
    best = json.loads(run("rules", "ki kezd?", "--lang", "hu", "--json").stdout)["passages"][0]
    assert best == {"title": "Ki kezd?", "text": QUESTIONS["first-player"].answer.say("hu")}
    assert json.loads(run("rules", "zebra", "--json").stdout) == {"passages": []}
    said = run("rules", "game", "over").stdout
    assert said.startswith("When does the game end?")
    assert "† Bedside's own ruling" in said
    assert "300 characters at most" in run("rules", "a" * 301).output
