"""The one exception that users are meant to read."""

import re

from assets.words import Phrase


class Problem(Exception):
    """Something was refused, for a cause that the user can mend. Shown as one sentence, never a traceback."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        # A message may quote a file, whose control codes mustn't steer the terminal.
        return re.sub(r"[\0-\t\v-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", self.phrase.say())
