"""Everything that stands between a table's entries and a winner."""

from collections.abc import Sequence

from assets.words import _
from scoring.scorer import Fault, Scorer, Tally
from scoring.standings import open_ties, standings


def faults(scorer: Scorer, tallies: Sequence[Tally]) -> list[Fault]:
    """Impossible entries first, then warnings."""
    too_many = [
        Fault(
            seat,
            column.key,
            _(
                "{name}: “{column}” can be {most} at most, not {n}.",
                name=name,
                column=column.label,
                most=column.most,
                n=counts[column.key],
            ),
        )
        for seat, (name, counts) in enumerate(tallies)
        for column in scorer.columns
        if counts.get(column.key, 0) > column.most
    ]
    return too_many or sorted(scorer.faults(tallies), key=lambda fault: fault.warning)


def questions(scorer: Scorer, tallies: Sequence[Tally], *, first_only: bool = False) -> list[Fault]:
    """Return the counts that the ties are waiting for, or only a tie for first place."""
    return [
        Fault(
            player.seat,
            tiebreak.column,
            _(
                "{names} are tied. Fill in “{column}” to settle it.",
                names=[other.name for other in tied],
                column=column.label,
            ),
        )
        for tied, tiebreak in open_ties(scorer, standings(scorer, tallies))
        for player in tied
        if player.rank == 1 or not first_only
        if tiebreak.column not in player.tiebreaks and (column := scorer.column(tiebreak.column))
    ]


def unknowns(scorer: Scorer, tallies: Sequence[Tally]) -> list[Fault]:
    """Return the missing counts that could change a player's points, in the order to ask for them."""
    asked = scorer.in_asking_order()
    most = {column.key: column.most for column in asked}
    return [
        Fault(
            seat,
            column.key,
            _("{name}: “{column}” wasn't tracked. Fill it in.", name=name, column=column.label),
        )
        for column in asked
        for seat, (name, counts) in enumerate(tallies)
        if column.key not in counts
        and scorer.points({**most, **counts}) != scorer.points({**most, **counts, column.key: 0})
    ]
