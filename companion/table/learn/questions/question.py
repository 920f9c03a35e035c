"""What a question is made of."""

from typing import NamedTuple

from assets.words import Phrase


class HouseRule(NamedTuple):
    # The field of `Options`, and the answer at a table that has changed it.
    option: str
    answer: Phrase


class Question(NamedTuple):
    title: Phrase
    # Two sentences, in which † marks a ruling of ours.
    answer: Phrase
    # Other ways to ask it, between semicolons. The vocabulary carries them into every language.
    also_asked: str
    # A kind of tile, or the name of a figure.
    picture: str = ""
    house_rule: HouseRule | None = None
