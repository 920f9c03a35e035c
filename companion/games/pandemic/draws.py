"""What drawn cards do to the board, and which can come up."""

from collections.abc import Iterator, Sequence

from assets.pandemic.cards import STRAIN_CARDS, MutationEvent, StrainCard
from assets.pandemic.world import CARD_NAMES, CITIES, MUTATION, Colour
from assets.words import Phrase, _, n_
from companion.games.game import Refusal
from companion.games.pandemic.position import CITY_HOLDS, Position
from companion.games.pandemic.spread import infect
from companion.games.pandemic.strain import most_widespread


def bottom_cards(position: Position, event: MutationEvent | None = None) -> int:
    """How many cards a Mutation event, or else a Mutation card, takes from the bottom of the deck."""
    if "purple" in position.eradicated:
        return 0
    spare = position.deck.size - (event is None)
    return max(0, min(spare, {None: 1, "threatens": 1, "spreads": 3, "intensifies": 0}[event]))


def strain_candidates(position: Position, city: str) -> Sequence[Colour]:
    """The colours that can become the strain, if this city has the first epidemic."""
    after = epidemic_infection(position, city)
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


def epidemic_infection(position: Position, city: str) -> Position:
    return infect(position, city, CITIES[city].colour, CITY_HOLDS) if city in CITIES else position


def reshuffle_note(discards: int) -> Phrase:
    return n_(
        "Put the {n} infection discard on top of the deck",
        "Shuffle the {n} infection discards and put them on top of the deck",
        discards,
    )


def bottom_refusals(position: Position, cards: Sequence[str], due: int = 1) -> Iterator[Refusal]:
    if len(cards) != due:
        text = n_("This takes {n} card from the bottom.", "This takes {n} cards from the bottom.", due)
        yield Refusal("bottom-card", text)
    if card := position.deck.misplaced(cards, bottom=True):
        yield not_at_bottom(card)


def not_at_bottom(card: str) -> Refusal:
    text = _("{city} can't be at the bottom of the infection deck.", city=CARD_NAMES[card])
    return Refusal("bottom-card", text)
