"""The one exception that users are meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager

from assets.printable import defused
from assets.words import Phrase, labelled


class Problem(Exception):
    """Something was refused, for a cause that the user can mend. Shown as one sentence, never a traceback."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        # A message may quote a file, whose control codes mustn't steer the terminal.
        return defused(self.phrase.say())


@contextmanager
def in_file(file: object) -> Iterator[None]:
    """Put the file's name before any problem that is raised inside."""
    try:
        yield
    except Problem as problem:
        raise Problem(labelled(file, problem.phrase)) from problem
