"""The one exception that users are meant to read."""

from assets.words import Phrase


class Problem(Exception):
    """Something was refused, for a cause that the user can mend. Shown as one sentence, never a traceback."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.say()
