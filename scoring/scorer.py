"""What a game's scoring consists of. Sheets, the score form and the history work from this alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from assets.words import Phrase

# One player's entries, by column key. A yes is 1. A count that only breaks ties may be missing.
Counts = Mapping[str, int]
Cell = tuple[int, int]
# A sketched hospital: the kind of room on each cell.
Plan = Mapping[Cell, str]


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
    # It gives no points, so the form asks for it only when a tie turns on it.
    ties_only: bool = False
    # Other headers that people give it, besides its label in each language.
    aliases: Sequence[str] = ()
    hint: Phrase | None = None
    # By seat: what a tracked game knows towards the count.
    notes: Sequence[Sequence[Phrase]] = ()
    # Where only some or none matters, the whole table is asked this at once. The players who answer have a
    # flag's yes, or none of a count.
    who: Phrase | None = None
    # The flag without which it gives nothing.
    only_with: str | None = None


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


class Sketching(NamedTuple):
    """How a drawing of the hospital fills in some of the columns."""

    # The kinds of room, in the order that tapping a cell goes through them.
    rooms: Mapping[str, Phrase]
    counts: Callable[[Plan], Counts]
    # The cells whose south-east corner scores.
    corners: Callable[[Plan], Sequence[Cell]]


class Scorer(NamedTuple):
    game: str
    title: Phrase
    columns: Sequence[Column]
    parts: Sequence[Part]
    tiebreaks: Sequence[Tiebreak]
    # What is wrong beyond a column's `most`. Every message names its player.
    faults: Callable[[Sequence[Tally]], Iterable[Fault]]
    # What the table can do about a tie that survives every tiebreak.
    last_word: Phrase | None = None
    sketching: Sketching | None = None
    fewest_players: int = 2
    most_players: int = 4
    # Each row is a team, not a player.
    has_teams: bool = False
    # The scorer as the form shows it after a tracked game that has left these facts.
    informed: Callable[[Mapping[str, int]], "Scorer"] | None = None

    def column(self, key: str) -> Column | None:
        return next((column for column in self.columns if column.key == key), None)

    def in_asking_order(self) -> list[Column]:
        """Return the columns that give points. A flag comes before the counts that it may make needless."""
        scoring = (column for column in self.columns if not column.ties_only)
        return sorted(scoring, key=lambda column: (column.optional, not column.flag))

    def points(self, counts: Counts) -> int:
        return sum(part.points(counts) for part in self.parts)

    def worth_showing(self, tallies: Sequence[Tally]) -> list[Column]:
        """The counts that a result lists: not those that nobody had, nor those that are their own points."""

        def says_something(column: Column, counts: Counts) -> bool:
            count = counts.get(column.key)
            if count is None or (column.optional and not count):
                return False
            whole = self.filled(Tally("", counts)).counts
            return not any(part.label == column.label and part.points(whole) == count for part in self.parts)

        return [one for one in self.columns if any(says_something(one, tally.counts) for tally in tallies)]

    def filled(self, tally: Tally) -> Tally:
        """The tally with a zero for each missing count that gives points."""
        zeroes = {column.key: 0 for column in self.columns if not column.ties_only}
        return Tally(tally.name, {**zeroes, **tally.counts})
