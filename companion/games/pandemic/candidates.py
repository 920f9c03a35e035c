"""Moves worth judging. The rules decide which of them are legal."""

from collections.abc import Iterator
from random import Random

from assets.pandemic.cards import MUTATION_EVENTS, ROLES
from assets.pandemic.world import CITIES, MUTATION
from companion.games.pandemic import moves
from companion.games.pandemic.actions import forecast_cards, removable
from companion.games.pandemic.bench import SAMPLES, SEQUENCE_CARDS, Dish
from companion.games.pandemic.decks import InfectionDeck
from companion.games.pandemic.draws import bottom_cards, strain_candidates, unseen_strain_cards
from companion.games.pandemic.lab import ROUTES
from companion.games.pandemic.position import Position


def some_cards(deck: InfectionDeck, count: int, rng: Random, *, bottom: bool = False) -> tuple[str, ...]:
    """One way that the top (or bottom) cards can be."""
    cards: list[str] = []
    for _card in range(count):
        cards.append(rng.choice(deck.next_cards(count, cards, bottom=bottom)))
    return tuple(cards)


def draws(position: Position, rng: Random) -> Iterator[moves.Draw]:
    deck, setup = position.deck, position.setup
    if position.step == "infect":
        yield from (moves.Infect(card) for card in deck.next_cards(1) if card != MUTATION)
        if MUTATION in deck.next_cards(1):
            lowest = deck.without([MUTATION]).next_cards(bottom_cards(position), bottom=True)
            yield from map(moves.Mutation, lowest) if lowest else [moves.Mutation()]
        return
    yield from (moves.PlayerCard(), moves.PlayerCard(2))
    unseen = unseen_strain_cards(position)
    for city in deck.next_cards(1, bottom=True):
        if not setup.has_strain:
            yield moves.Epidemic(city)
        elif unseen:
            strain = None if position.strain else rng.choice(strain_candidates(position, city))
            yield moves.Epidemic(city, rng.choice(unseen), strain)
    for event in MUTATION_EVENTS if setup.has_purple else ():
        yield moves.DrawMutationEvent(
            event, some_cards(deck, bottom_cards(position, event), rng, bottom=True)
        )


def treatments(position: Position) -> Iterator[moves.Treat]:
    for (city, colour), held in position.cubes.items():
        for dish in (None, *SAMPLES) if position.setup.has_lab else (None,):
            yield from (moves.Treat(city, colour, cubes, dish) for cubes in range(1, held + 1))


def cures(position: Position) -> Iterator[moves.Cure]:
    return map(moves.Cure, position.setup.colours)


def travels(position: Position) -> Iterator[moves.Action]:
    for city in CITIES:
        yield from (moves.Pawn(role, city) for role in position.pawns)
        yield from (moves.Station(city, source) for source in (None, *position.stations[:1]))


def events(position: Position, rng: Random) -> Iterator[moves.Action]:
    yield from (moves.OneQuietNight(), moves.SequencingBreakthrough())
    yield moves.Forecast(some_cards(position.deck, forecast_cards(position), rng))
    yield from map(moves.ResilientPopulation, removable(position))
    for seat in range(len(position.roles)):
        yield from (moves.InfectionZoneBan(seat), moves.ImprovedSanitation(seat))


def cdc_actions(position: Position) -> Iterator[moves.Action]:
    if position.step == "cdc":
        yield moves.CdcDone()
        yield from (moves.SwapRole(role, city) for role in ROLES for city in position.stations)


def processes(position: Position, dish: Dish) -> Iterator[moves.Process]:
    for to in ROUTES[dish]:
        colours = dict.fromkeys(position.bench.dishes[dish]) if to == "centrifuge" else [None]
        yield from (moves.Process(dish, to, colour) for colour in colours)


def tests(position: Position, line: int) -> Iterator[moves.TryCure]:
    if colour := position.bench.lines[line].colour:
        yield from (moves.TryCure(line, city) for city in (None, *position.cities_with(colour)))


def lab_actions(position: Position, rng: Random) -> Iterator[moves.LabAction]:
    if not position.setup.has_lab:
        return
    for dish in ROUTES:
        yield from processes(position, dish)
    for line in range(len(position.bench.lines)):
        yield from (moves.Characterize(line, colour) for colour in position.setup.colours)
        yield from tests(position, line)
        yield moves.DrawSequence(rng.choice(SEQUENCE_CARDS), line)
