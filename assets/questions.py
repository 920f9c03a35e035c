"""What a reader asks about a file that can be read in more than one way."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from assets.errors import Problem
from assets.words import Phrase, _, detailed

MOST_NAMED = 5


class Question(NamedTuple):
    # The command's flag that answers it and, after a colon, what it is about: "dates", "row:4".
    key: str
    text: Phrase
    # Each answer, with its label.
    choices: Mapping[str, Phrase | str]
    answer: str | None

    @property
    def with_flags(self) -> Phrase:
        """The question for a terminal, with the flag that gives each answer."""
        flag, _colon, subject = self.key.partition(":")
        ways = []
        for answer, label in self.choices.items():
            value = f"{subject}={answer}" if flag in ("row", "column") else answer
            ways.append(detailed(f'--{flag} "{value}"' if " " in value else f"--{flag} {value}", label))
        either = ways[0]
        for way in ways[1:]:
            either = _("{one} or {other}", one=either, other=way)
        return _("{question} Answer with {flags}.", question=self.text, flags=either)


class Asker:
    """Holds the answers about one file, and collects the questions that its reader asks.

    A reader reads on past an open question, so that all are found at once. What it returns is then only
    fit to be shown. The questions outlast a refusal, which another answer may lift.
    """

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self.answers = answers or {}
        self._asked: dict[str, Question] = {}

    def ask(self, key: str, text: Phrase, choices: Mapping[str, Phrase | str]) -> str | None:
        """Return the answer, if there is one. An answer to "game" stands for every "game:…"."""
        if key not in self._asked:
            answer = self.answers.get(key) or self.answers.get(key.partition(":")[0])
            self._asked[key] = Question(key, text, choices, answer if answer in choices else None)
        return self._asked[key].answer

    @property
    def questions(self) -> list[Question]:
        """All that were asked, answered or not. The encoding is first, since the others quote the file."""
        return sorted(self._asked.values(), key=lambda question: question.key != "encoding")

    @property
    def open(self) -> list[Question]:
        return [question for question in self.questions if question.answer is None]

    def refuse_if_open(self, but: Collection[str] = ()) -> None:
        """Raise a problem that names the open questions, except those with the keys in `but`."""
        left = [question.with_flags for question in self.open if question.key not in but]
        if len(left) > MOST_NAMED:
            left[MOST_NAMED:] = [_("And {n} more like these.", n=len(left) - MOST_NAMED)]
        if left:
            facts = {f"question{at}": text for at, text in enumerate(left)}
            raise Problem(Phrase("\n".join(f"{{{name}}}" for name in facts), facts))
