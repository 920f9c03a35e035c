"""What an import did, in words."""

from collections import Counter
from typing import NamedTuple

from assets.words import Phrase, n_


class Imported(NamedTuple):
    added: int
    # Games that came in under a new id, because theirs was taken by a game with other moves.
    copies: int
    known: int

    def summary(self) -> list[Phrase]:
        said = [n_("{n} game was added.", "{n} games were added.", self.added + self.copies)]
        if self.copies:
            said.append(
                n_(
                    "{n} came in as a copy, because its moves differ from those kept here.",
                    "{n} came in as copies, because their moves differ from those kept here.",
                    self.copies,
                )
            )
        if self.known:
            said.append(n_("{n} was here already.", "{n} were here already.", self.known))
        return said


class Report(NamedTuple):
    counts: Counter[str]
    # Plays of games that Bedside doesn't know.
    others: int
    warnings: list[Phrase]
    # What was passed over or assumed, and could change no result.
    remarks: list[Phrase]

    @property
    def imported(self) -> Imported:
        known = sum(self.counts[key] for key in ("known", "continued", "edited", "alike", "deleted"))
        return Imported(self.counts["added"], self.counts["copies"], known)

    def summary(self) -> list[Phrase]:
        said = self.imported.summary()
        if n := self.counts["continued"] + self.counts["edited"]:
            said.append(
                n_("{n} of those was brought up to date.", "{n} of those were brought up to date.", n)
            )
        if n := self.counts["alike"]:
            said.append(
                n_(
                    "{n} of those was recognised by its day, players and scores.",
                    "{n} of those were recognised by their day, players and scores.",
                    n,
                )
            )
        if n := self.counts["deleted"]:
            said.append(n_("{n} of those stays under Deleted.", "{n} of those stay under Deleted.", n))
        if n := self.others:
            said.append(
                n_("{n} play of another game was left out.", "{n} plays of other games were left out.", n)
            )
        return said
