"""What the table shows of the two decks."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from assets.words import Phrase, _
from companion.games.pandemic import odds
from companion.games.pandemic.position import Position
from companion.table.wire import View

# So many times out of so many.
Chance = tuple[int, int]


class ThreatView(View, frozen=True):
    city: str
    chance: Chance
    outbreaks: Sequence[str]
    loses: bool


class PileView(View, frozen=True):
    cards: int
    epidemics: int


class OddsView(View, frozen=True):
    figures: Sequence[tuple[Phrase, Chance]]
    top: Mapping[str, Chance]
    bottom: Mapping[str, Chance]
    threats: Sequence[ThreatView]
    groups: Sequence[Sequence[str]]
    discards: Sequence[str]
    removed: Sequence[str]
    piles: Sequence[PileView]


def odds_view(position: Position) -> OddsView:
    infection, deck = odds.infection_odds(position), position.deck
    figures = [(_("Epidemic next turn"), odds.epidemic_next_turn(position))]
    if position.step == "draw":
        figures.insert(0, (_("Epidemic this turn"), odds.epidemic_this_turn(position)))
    if position.step == "cdc":
        figures.insert(0, (_("Epidemic if the CDC draws"), odds.epidemic_chance(position.piles, 0, 1)))
    if position.setup.has_purple:
        figures.append((_("Mutation card"), infection.mutation))
    return OddsView(
        figures=[(label, _exact(chance)) for label, chance in figures],
        top={city: _exact(chance) for city, chance in infection.top.items()},
        bottom={city: _exact(chance) for city, chance in infection.bottom.items()},
        threats=[
            ThreatView(city, _exact(chance), outbreaks, loses)
            for city, chance, outbreaks, loses in odds.threats(position, infection)
        ],
        groups=deck.groups,
        discards=deck.discards,
        removed=deck.removed,
        piles=[PileView(*pile) for pile in position.piles],
    )


def _exact(chance: Fraction) -> Chance:
    return chance.numerator, chance.denominator
