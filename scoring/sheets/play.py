"""A play as a sheet has it: with each player's counts, or with totals alone."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from assets.printable import quoted
from assets.words import Phrase, _
from scoring.scorer import Counts, Scorer, Tally
from scoring.scorers import find_scorer
from scoring.sheets.dates import is_only_date


class SheetPlayer(msgspec.Struct, frozen=True):
    name: str
    # From a table of counts.
    counts: Counts = {}
    # From a table of totals. The points are as they were typed, and may be a sum or empty.
    points: str = ""
    won: bool | None = None
    rank: int | None = None
    # The row's filled cells, by their headers in lower case without spaces: "role", "copyof".
    cells: Mapping[str, str] = {}
    is_hidden: bool = False


class SheetPlay(NamedTuple):
    # A key of `SCORERS`. It is empty while the question of the game is open.
    game: str
    players: list[SheetPlayer]
    has_counts: bool
    # Its rows, for a message.
    where: Phrase
    # Where it stands: its tab, and its number among that tab's plays, from 1.
    tab: str = ""
    number: int = 1
    # What the sheet calls it: its cell in the `play` column, its caption or its tab.
    label: str = ""
    date: datetime.date | None = None
    # Whether the sheet says anything of its day, even what can't be read.
    mentions_date: bool = False
    # When it ended and when it began, if the sheet says.
    time: datetime.time | None = None
    start: datetime.time | None = None
    place: str = ""
    note: str = ""
    # The id that Bedside gave it, in a `plays.csv`.
    own_id: str = ""
    # False while an open question could change its players or its winner.
    is_settled: bool = True

    @property
    def scorer(self) -> Scorer:
        return find_scorer(self.game)

    @property
    def tallies(self) -> list[Tally]:
        return [Tally(player.name, player.counts) for player in self.players]

    def cell(self, header: str) -> str:
        """Return the first thing that its rows have under a header, as `SheetPlayer.cells` spells it."""
        return next((player.cells[header] for player in self.players if header in player.cells), "")

    def heading(self, number: int, undated: Phrase | None = None) -> Phrase:
        """Name it as the play with that number among a file's."""
        is_said = self.label == str(number) or (self.date and is_only_date(self.label))
        label = "" if is_said else quoted(self.label)
        facts = [
            _("Play {n}", n=number),
            self.game and (self.scorer.title if self.has_counts else game_title(self.game)),
            label,
            self.date or undated,
            quoted(self.place),
        ]
        known = {f"fact{at}": fact for at, fact in enumerate(facts) if fact}
        return Phrase(" · ".join(f"{{{name}}}" for name in known), known)


def game_title(game: str) -> Phrase:
    """Name a game of which only totals are known. Only Pandemic's team game has counts."""
    return _("Pandemic") if game == "pandemic" else find_scorer(game).title
