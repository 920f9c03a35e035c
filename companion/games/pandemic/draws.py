"""Drawing cards: player cards, epidemics, infections and mutations."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.pandemic.cards import MUTATION_EVENTS, STRAIN_CARDS, MutationEvent, StrainCard
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, MUTATION, Colour
from assets.words import _, n_
from companion.games.game import Refusal
from companion.games.pandemic.decks import Pile, after_draw, cards_in
from companion.games.pandemic.endings import out_of_cards
from companion.games.pandemic.malformed import not_in_game
from companion.games.pandemic.moves import Draw, DrawMutationEvent, Epidemic, Infect, Mutation, PlayerCard
from companion.games.pandemic.position import CITY_HOLDS, RATES, Position
from companion.games.pandemic.spread import infect
from companion.games.pandemic.strain import most_widespread, worsen
from companion.games.pandemic.turns import draws_left, infections_left, is_out_of_cards, next_turn


def refusals(position: Position, move: Draw) -> Iterator[Refusal]:
    if isinstance(move, Infect | Mutation):
        yield from _infection_refusals(position, move)
        return
    if position.step == "infect":
        left = infections_left(position)
        yield Refusal(
            "turn-order", n_("{n} infection card comes first.", "{n} infection cards come first.", left)
        )
        position = next_turn(position)
    if is_out_of_cards(position):
        return
    cards = move.cards if isinstance(move, PlayerCard) else 1
    if cards > cards_in(position.piles):
        yield Refusal("player-deck", _("The player deck doesn't have that many cards."), impossible=True)
    if cards > max(1, draws_left(position)):
        yield Refusal("turn-order", _("Only one player card is to be drawn now."))
    if isinstance(move, Epidemic):
        yield from _epidemic_refusals(position, move)
        return
    piles = position.piles
    if isinstance(move, DrawMutationEvent):
        yield from _mutation_event_refusals(position, move)
        piles = piles[_epidemic_waits(position) :]
    for _card in range(cards):
        if piles[0].cards == piles[0].epidemics:
            yield Refusal("pile", _("This pile can't end without its epidemic."))
        piles = after_draw(piles, epidemic=False)


def apply(position: Position, move: Draw) -> Position:
    if isinstance(move, Infect | Mutation):
        return _infection(position, move)
    if position.step == "infect":
        position = next_turn(position)
    if is_out_of_cards(position):
        return replace(position, ending=out_of_cards(position))
    if isinstance(move, Epidemic):
        return _epidemic(_drawn(position, epidemic=True), move)
    if isinstance(move, DrawMutationEvent):
        waiting = position.piles[: _epidemic_waits(position)]
        position = _drawn(replace(position, piles=position.piles[len(waiting) :]))
        return _mutation_event(replace(position, piles=waiting + position.piles), move)
    assert isinstance(move, PlayerCard)
    for _card in range(move.cards):
        position = _drawn(position)
    return position


def bottom_cards(position: Position, event: MutationEvent | None = None) -> int:
    """How many cards a Mutation event, or else a Mutation card, takes from the bottom of the deck."""
    if "purple" in position.eradicated:
        return 0
    spare = position.deck.size - (event is None)
    return max(0, min(spare, {None: 1, "threatens": 1, "spreads": 3, "intensifies": 0}[event]))


def strain_candidates(position: Position, city: str) -> Sequence[Colour]:
    """The colours that can become the strain, if this city has the first epidemic."""
    after = _epidemic_infection(position, city)
    return most_widespread(after)[: 1 if after.ending else None]


def unseen_strain_cards(position: Position) -> list[StrainCard]:
    left_out = ("hidden-pocket",) if position.setup.has_teams else ()
    return [card for card in STRAIN_CARDS if card not in position.strain_cards + left_out]


def is_strain_card(position: Position, card: str) -> bool:
    return position.strain == ("purple" if card == MUTATION else CITIES[card].colour)


def city_infected(position: Position, city: str) -> Position:
    """What a city's card does to the board in the infection step."""
    colour = CITIES[city].colour
    is_chronic = position.suffers("chronic-effect", colour) and not position.held(city, colour)
    position = infect(position, city, colour, 2 if is_chronic else 1)
    return infect(position, city, "purple", 1) if position.held(city, "purple") else position


def city_mutated(position: Position, city: str) -> Position:
    return infect(position, city, "purple", 2 if position.setup.has_panic else 1)


def _drawn(position: Position, *, epidemic: bool = False) -> Position:
    return replace(
        position,
        piles=after_draw(position.piles, epidemic=epidemic),
        drawn=position.drawn + 1,
        drew_epidemic=position.drew_epidemic or epidemic,
    )


def _epidemic_waits(position: Position) -> bool:
    """A Mutation event is resolved first, even if the epidemic lay above it, at the end of a pile."""
    return draws_left(position) == 2 and position.piles[0] == Pile(1, 1)


def _epidemic_refusals(position: Position, move: Epidemic) -> Iterator[Refusal]:
    if not position.piles[0].epidemics:
        yield Refusal("pile", _("This pile's epidemic has already been drawn."))
    yield from _bottom_refusals(position, [move.city])
    if not position.setup.has_strain:
        if move.card or move.strain:
            yield not_in_game()
        return
    if move.card is None:
        yield Refusal("strain-card", _("Say which Virulent Strain epidemic card it is."))
    elif move.card in position.strain_cards:
        yield Refusal("strain-card", _("{card} has already been drawn.", card=STRAIN_CARDS[move.card].name))
    elif move.card not in unseen_strain_cards(position):
        yield Refusal("strain-card", _("The team game is played without Hidden Pocket."))
    if move.strain and move.strain not in position.setup.colours:
        yield not_in_game()
    candidates = [position.strain] if position.strain else strain_candidates(position, move.city)
    if move.strain not in candidates and (move.strain or len(candidates) > 1):
        names = [name for colour, name in COLOUR_NAMES.items() if colour in candidates]
        yield Refusal("strain", _("The Virulent Strain must be one of these: {colours}.", colours=names))


def _epidemic_infection(position: Position, city: str) -> Position:
    return infect(position, city, CITIES[city].colour, CITY_HOLDS) if city in CITIES else position


def _epidemic(position: Position, move: Epidemic) -> Position:
    space = min(position.rate_space + 1, len(RATES) - 1)
    if space > position.rate_space:
        position = position.noting(_("Move the infection rate marker on: the rate is {n}", n=RATES[space]))
    position = replace(position, rate_space=space, deck=position.deck.discarding(move.city, bottom=True))
    position = _epidemic_infection(position, move.city)
    if move.card and not position.ending:
        position = worsen(position, move.card, move.strain)
    if position.ending:
        return position
    text = n_(
        "Put the {n} infection discard on top of the deck",
        "Shuffle the {n} infection discards and put them on top of the deck",
        len(position.deck.discards),
    )
    return replace(position, deck=position.deck.reshuffled(), just_reshuffled=True).noting(text)


def _mutation_event_refusals(position: Position, move: DrawMutationEvent) -> Iterator[Refusal]:
    if not position.setup.has_purple:
        yield not_in_game()
    if move.card in position.mutation_events:
        name = MUTATION_EVENTS[move.card].name
        yield Refusal("mutation-event", _("{card} has already been drawn.", card=name))
    if position.drew_epidemic:
        text = _("A Mutation event comes before an epidemic drawn with it: undo the epidemic first.")
        yield Refusal("turn-order", text)
    yield from _bottom_refusals(position, move.cities, bottom_cards(position, move.card))


def _mutation_event(position: Position, move: DrawMutationEvent) -> Position:
    deck = position.deck.discarding(*move.cities, bottom=True)
    position = replace(position, deck=deck, mutation_events=(*position.mutation_events, move.card))
    cities = position.cities_with("purple", cubes=2) if move.card == "intensifies" else move.cities
    for city in cities:
        if city in CITIES:
            position = infect(position, city, "purple", CITY_HOLDS if move.card == "threatens" else 1)
    return position


def _infection_refusals(position: Position, move: Infect | Mutation) -> Iterator[Refusal]:
    if isinstance(move, Mutation) and not position.setup.has_purple:
        yield not_in_game()
    if position.step == "draw":
        left = draws_left(position)
        yield Refusal("turn-order", n_("{n} player card comes first.", "{n} player cards come first.", left))
    if position.step == "cdc":
        yield Refusal("turn-order", _("The CDC acts first."))
    card = move.city if isinstance(move, Infect) else MUTATION
    if card not in position.deck.next_cards(1):
        yield Refusal("top-card", _("{city} can't be the top infection card.", city=CARD_NAMES[card]))
    if isinstance(move, Mutation):
        rest = replace(position, deck=position.deck.without([MUTATION]))
        yield from _bottom_refusals(rest, [move.city] if move.city else [], bottom_cards(position))


def _infection(position: Position, move: Infect | Mutation) -> Position:
    card = move.city if isinstance(move, Infect) else MUTATION
    position = replace(position, deck=position.deck.discarding(card))
    # Out of its step, which only the table can allow, the card is an extra one.
    if position.step == "infect":
        drew_strain = position.drew_strain or is_strain_card(position, card)
        position = replace(position, drawn=position.drawn + 1, drew_strain=drew_strain)
    if isinstance(move, Infect):
        return city_infected(position, move.city)
    if move.city:
        position = replace(position, deck=position.deck.discarding(move.city, bottom=True))
    return city_mutated(position, move.city) if move.city and move.city in CITIES else position


def _bottom_refusals(position: Position, cards: Sequence[str], due: int = 1) -> Iterator[Refusal]:
    if len(cards) != due:
        text = n_("This takes {n} card from the bottom.", "This takes {n} cards from the bottom.", due)
        yield Refusal("bottom-card", text)
    if card := position.deck.misplaced(cards, bottom=True):
        text = _("{city} can't be at the bottom of the infection deck.", city=CARD_NAMES[card])
        yield Refusal("bottom-card", text)
