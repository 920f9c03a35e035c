"""What a game's scoring consists of. Sheets, the score form and the history work from this alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from assets.words import Phrase

# One player's entries, by column key. A yes is 1.
Counts = Mapping[str, int]


class Tally(NamedTuple):
    name: str
    counts: Counts


class Column(NamedTuple):
    """Something that each player counts. `key` is its header on an English score sheet."""

    key: str
    label: Phrase
    most: int
    optional: bool = False
    flag: bool = False


class Part(NamedTuple):
    """A source of points."""

    key: str
    label: Phrase
    points: Callable[[Counts], int]


class Tiebreak(NamedTuple):
    column: str
    fewer_wins: bool
    label: Phrase


class Fault(NamedTuple):
    """An entry that can't be right. A warning is scored all the same."""

    seat: int | None
    column: str | None
    message: Phrase
    warning: bool = False


class Scorer(NamedTuple):
    game: str
    title: Phrase
    columns: Sequence[Column]
    parts: Sequence[Part]
    tiebreaks: Sequence[Tiebreak]
    faults: Callable[[Sequence[Tally]], Iterable[Fault]]
    # What the table can do about a tie that survives every tiebreak.
    last_word: Phrase | None = None
