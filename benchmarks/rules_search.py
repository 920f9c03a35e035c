"""How often the rules' search has a right answer in its first two passages."""

from collections.abc import Iterator
from pathlib import Path

from assets.words import LANGUAGES
from benchmarks.figures import Figure
from companion.table.learn.search.answers import ask
from tilegen.drawing.style import Style
from tilegen.order import Order


def figures() -> Iterator[Figure]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    cases = [line.split("|") for line in lines if not line.startswith("#")]
    for lang in LANGUAGES:
        found = [
            [answer.id in right.split() for answer in ask(question, Order(Style(lang=lang)))]
            for language, question, right in cases
            if language == lang
        ]
        for name, first in (("first", 1), ("in the first two", 2)):
            right = sum(any(hits[:first]) for hits in found)
            yield Figure(f"A right answer {name}, {lang}", right, "Asked", len(found), "questions")
