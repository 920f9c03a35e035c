"""Prestige in Pandemic's team game. A row is a team, which types in the values from its own cards."""

from collections.abc import Iterator, Sequence

from assets.words import _
from scoring.scorer import Column, Fault, Part, Scorer, Tally

# The only printed value that any of our sources gives.
LAST_PURPLE_CUBE = 4


def _faults(tallies: Sequence[Tally]) -> Iterator[Fault]:
    seats = [seat for seat, tally in enumerate(tallies) if tally.counts.get("last purple cube")]
    if len(seats) > 1:
        teams = [tallies[seat].name for seat in seats]
        text = _("Only one team can have removed the last purple cube, not {teams}.", teams=teams)
        yield Fault(seats[-1], "last purple cube", text)


PANDEMIC = Scorer(
    game="pandemic",
    title=_("Pandemic team game"),
    columns=(
        Column("goal", _("Goal card"), 99, hint=_("The prestige that the team's goal card pays.")),
        Column("awards", _("Awards"), 99, hint=_("The prestige on the team's award cards, added up.")),
        Column(
            "bonus cards", _("Bonus cards"), 99, hint=_("The prestige on its unplayed bonus cards, added up.")
        ),
        Column(
            "last purple cube",
            _("Last purple cube"),
            1,
            optional=True,
            flag=True,
            hint=_("The team ended the game by removing it: 4 prestige."),
        ),
    ),
    parts=(
        Part("goal", _("Goal card"), lambda counts: counts["goal"]),
        Part("awards", _("Awards"), lambda counts: counts["awards"]),
        Part("bonus_cards", _("Bonus cards"), lambda counts: counts["bonus cards"]),
        Part(
            "last_purple_cube",
            _("Last purple cube"),
            lambda counts: LAST_PURPLE_CUBE * counts["last purple cube"],
        ),
    ),
    tiebreaks=(),
    faults=_faults,
    most_players=3,
    has_teams=True,
)
