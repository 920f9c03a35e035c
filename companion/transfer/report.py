"""What an import does, in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assets.words import Phrase, _, detailed, listed, n_
from companion.history.plays import Play
from companion.transfer.changes import Difference
from companion.transfer.sorting import Outcome, Sorted

DIFFERENCES: Mapping[Difference, Phrase] = {
    "result": _("its moves or its result"),
    "names": _("a name"),
    "date": _("its date"),
    "place": _("its place"),
    "note": _("its note"),
    "details": _("other details"),
    "deleted": _("it goes to Deleted"),
    "restored": _("it comes back from Deleted"),
    "repaired": _("it takes the place of a damaged one"),
}


class Report(NamedTuple):
    plays: Sequence[Sorted]
    # Plays of games that Bedside doesn't know.
    others: int
    # The names of the tile sets that are new here.
    sets: Sequence[str]
    warnings: Sequence[Phrase]
    # What was passed over or assumed, and could change no result.
    remarks: Sequence[Phrase]

    def those(self, outcome: Outcome) -> list[Sorted]:
        return [play for play in self.plays if play.outcome == outcome]

    def summary(self) -> list[Phrase]:
        """Say what was stored."""
        new, known, changed = self.those("new"), self.those("known"), self.those("changed")
        said = [n_("{n} game was added.", "{n} games were added.", sum(not play.is_deleted for play in new))]
        if n := len(known) + len(changed):
            said.append(n_("{n} was here already.", "{n} were here already.", n))
        if n := len(changed):
            said.append(
                n_("{n} of those was brought up to date.", "{n} of those were brought up to date.", n)
            )
        if n := len(self.those("doubt")):
            said.append(n_("{n} is in doubt, and was left out.", "{n} are in doubt, and were left out.", n))
        return said + self.besides()

    def besides(self) -> list[Phrase]:
        """Say what else there is to know, in words that hold before the import and after it."""
        said = []
        if n := sum(play.is_deleted for play in self.those("known")):
            said.append(
                n_(
                    "{n} play that was deleted here stays deleted.",
                    "{n} plays that were deleted here stay deleted.",
                    n,
                )
            )
        if n := sum(play.is_deleted for play in self.those("new")):
            said.append(n_("{n} deleted game goes under Deleted.", "{n} deleted games go under Deleted.", n))
        if self.sets:
            said.append(_("New tile sets: {names}.", names=list(self.sets)))
        if n := self.others:
            said.append(
                n_("{n} play of another game is left out.", "{n} plays of other games are left out.", n)
            )
        return said


def in_a_line(play: Play) -> Phrase:
    """Name a play by its game, date, players and result."""
    seats = [
        seat.name if seat.points is None else f"{seat.name} {seat.points}" for _at, seat in play.by_rank()
    ]
    day = f"{play.ended:%Y-%m-%d}" if play.ended else _("no date")
    line = Phrase(
        "{game}, {day}: {seats}", {"game": play.title, "day": day, "seats": ", ".join(seats) or "?"}
    )
    if play.won is not None:
        return detailed(line, _("won together") if play.won else _("lost together"))
    return line if play.over else detailed(line, _("unfinished"))


def what_changes(play: Sorted) -> Phrase:
    return listed([DIFFERENCES[difference] for difference in play.differences])
