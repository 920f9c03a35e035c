"""Prestige in Pandemic's team game. A row is a team, which types in the values from its own cards."""

from collections.abc import Iterator, Mapping, Sequence

from assets.pandemic.cards import AWARD_NAMES
from assets.pandemic.summary import GOALS
from assets.words import _, labelled
from scoring.scorer import Column, Fault, Part, Scorer, Tally

# The only printed value that any of our sources gives.
LAST_PURPLE_CUBE = 4
MOST_TEAMS = 3
# The facts that give the figures of `GOALS`.
GOAL_FACTS = ("cures", "eradications", "stations", "outbreaks", "fives of cards")


def _faults(tallies: Sequence[Tally]) -> Iterator[Fault]:
    seats = [seat for seat, tally in enumerate(tallies) if tally.counts.get("last purple cube")]
    if len(seats) > 1:
        teams = [tallies[seat].name for seat in seats]
        text = _("Only one team can have removed the last purple cube, not {teams}.", teams=teams)
        yield Fault(seats[-1], "last purple cube", text)


def _informed(facts: Mapping[str, int]) -> Scorer:
    """The form lists the goal figures and each team's awards, and has purple only if the game had."""
    goal, awards, bonus_cards, last_cube = PANDEMIC.columns
    figures = [
        labelled(name, facts[fact]) for name, fact in zip(GOALS, GOAL_FACTS, strict=True) if fact in facts
    ]
    held = [
        [name for award, name in AWARD_NAMES.items() if facts.get(" ".join(award)) == team]
        for team in range(MOST_TEAMS)
    ]
    columns = (
        goal._replace(notes=[figures] * MOST_TEAMS),
        awards._replace(notes=[names or [_("No awards")] for names in held]),
        bonus_cards,
    )
    if facts.get("purple"):
        return PANDEMIC._replace(columns=(*columns, last_cube))
    return PANDEMIC._replace(columns=columns, parts=PANDEMIC.parts[:-1])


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
            who=_("Which team removed the last purple cube?"),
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
    most_players=MOST_TEAMS,
    has_teams=True,
    informed=_informed,
)
