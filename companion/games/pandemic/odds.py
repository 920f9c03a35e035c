"""Exact chances, from what the table can know about the decks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import Literal, NamedTuple

from msgspec.structs import replace

from assets.pandemic.world import CITIES, MUTATION
from companion.games.pandemic.decks import Pile, cards_in
from companion.games.pandemic.draws import city_infected, city_mutated, is_strain_card
from companion.games.pandemic.position import CARDS_A_TURN, Position
from companion.games.pandemic.turns import draws_left, has_rate_effect, infections_left

CERTAIN = Fraction(1)


class InfectionOdds(NamedTuple):
    """For the rest of this infection step, or else the next, if no epidemic comes first."""

    # That a city's card is drawn from the top, and that a Mutation card draws it from the bottom.
    top: dict[str, Fraction]
    bottom: dict[str, Fraction]
    mutation: Fraction


class _Kind(NamedTuple):
    """Cards that are alike for the odds: in one group, with the same effect on the rest of the step."""

    group: int
    is_mutation: bool
    adds_a_card: bool


_Drawn = tuple[tuple[_Kind, Literal["top", "bottom"]], ...]


def infection_odds(position: Position) -> InfectionOdds:
    is_faster = has_rate_effect(position) and not position.drew_strain
    cards: dict[_Kind, list[str]] = defaultdict(list)
    for index, group in enumerate(position.deck.groups):
        for card in group:
            cards[_Kind(index, card == MUTATION, is_faster and is_strain_card(position, card))].append(card)
    deck = Counter({kind: len(alike) for kind, alike in cards.items()})
    expected: dict[tuple[_Kind, str], Fraction] = defaultdict(Fraction)
    mutation = Fraction()
    for chance, drawn in _steps(deck, infections_left(position), "purple" not in position.eradicated):
        mutation += chance * any(kind.is_mutation and end == "top" for kind, end in drawn)
        for draw in drawn:
            expected[draw] += chance
    ends: dict[str, dict[str, Fraction]] = {"top": {}, "bottom": {}}
    for (kind, end), count in expected.items():
        if not kind.is_mutation:
            ends[end] |= dict.fromkeys(cards[kind], count / deck[kind])
    return InfectionOdds(ends["top"], ends["bottom"], mutation)


def _steps(
    deck: Counter[_Kind], left: int, mutates: bool, added: bool = False
) -> Iterator[tuple[Fraction, _Drawn]]:
    """Every way that the step can go, kind by kind, with its chance."""
    if left <= 0 or not deck:
        yield CERTAIN, ()
        return
    for chance, kind, rest in _draws(deck, "top"):
        branches: list[tuple[Fraction, _Drawn, Counter[_Kind]]] = [(CERTAIN, (), rest)]
        if kind.is_mutation and mutates and rest:
            branches = [(share, ((low, "bottom"),), last) for share, low, last in _draws(rest, "bottom")]
        adds = kind.adds_a_card and not added
        for share, below, last in branches:
            for later, drawn in _steps(last, left - 1 + adds, mutates, added or adds):
                yield chance * share * later, ((kind, "top"), *below, *drawn)


def _draws(deck: Counter[_Kind], end: str) -> Iterator[tuple[Fraction, _Kind, Counter[_Kind]]]:
    group = (min if end == "top" else max)(kind.group for kind in deck)
    kinds = [kind for kind in deck if kind.group == group]
    for kind in kinds:
        yield Fraction(deck[kind], sum(deck[other] for other in kinds)), kind, deck - Counter([kind])


def epidemic_chance(piles: Sequence[Pile], skip: int, cards: int) -> Fraction:
    """Of at least one among `cards` cards that lie under `skip` others. A draw that fails has none."""
    if skip + cards > cards_in(piles):
        return Fraction()
    none, start = CERTAIN, 0
    for pile in piles:
        taken = max(0, min(skip + cards, start + pile.cards) - max(skip, start))
        none *= Fraction(comb(pile.cards - pile.epidemics, taken), comb(pile.cards, taken))
        start += pile.cards
    return 1 - none


def epidemic_this_turn(position: Position) -> Fraction:
    return epidemic_chance(position.piles, 0, draws_left(position))


def epidemic_next_turn(position: Position) -> Fraction:
    """In a solo game: if the CDC draws no card before it."""
    return epidemic_chance(position.piles, draws_left(position), CARDS_A_TURN)


def turns_left(position: Position) -> int:
    """The turns that have cards to draw, this one included. One more has its actions, and that is all."""
    return 1 + (cards_in(position.piles) - draws_left(position)) // CARDS_A_TURN


class Threat(NamedTuple):
    """A card that can come up in the step, and the outbreaks that it would cause as the board stands."""

    city: str
    chance: Fraction
    outbreaks: list[str]
    loses: bool


def threats(position: Position, odds: InfectionOdds) -> list[Threat]:
    quiet = replace(position, notes=(), ending=None)
    found = []
    for chances, effect in ((odds.top, city_infected), (odds.bottom, city_mutated)):
        for city in CITIES:
            if city in chances:
                after = effect(quiet, city)
                outbreaks = [note.city for note in after.notes if note.kind == "outbreak" and note.city]
                if outbreaks or after.ending:
                    found.append(Threat(city, chances[city], outbreaks, after.ending is not None))
    return sorted(found, key=lambda threat: -threat.chance)
