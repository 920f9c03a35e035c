"""What actions and events cost, and what they may name."""

from assets.pandemic.world import CARD_NAMES, MUTATION, Colour
from assets.words import _
from companion.games.game import Move, Refusal
from companion.games.pandemic.moves.kinds import FORECAST_CARDS
from companion.games.pandemic.position import Position


def event_of(move: Move) -> str:
    """An event's move is tagged with the event's id."""
    return str(move.__struct_config__.tag)


def removable(position: Position) -> list[str]:
    """The cities that Resilient Population can name."""
    cards = position.deck.groups[0] if position.just_reshuffled else position.deck.discards
    return sorted(card for card in cards if card != MUTATION)


def forecast_cards(position: Position) -> int:
    return min(FORECAST_CARDS, position.deck.size)


def usual_treatment(position: Position, city: str, colour: Colour) -> int:
    """How many cubes one Treat removes in this turn."""
    held = position.held(city, colour)
    if colour in position.cured or position.roles_in_turn == ["medic"]:
        return held
    return min(held, 1 + ("improved-sanitation" in position.events))


def cure_cards(position: Position, colour: Colour) -> int:
    """The cards that a cure takes, from anybody but the Scientist, who needs one fewer."""
    more = position.suffers("complex-molecular-structure", colour)
    fewer = (len(position.roles) == 6) + ("sequencing-breakthrough" in position.events)
    return (3 if position.setup.has_lab else 5) + more - fewer


def purple_cities_needed(position: Position) -> int:
    """How many of the cards for the purple cure must be cities that hold purple."""
    usual = 0 if position.setup.has_lab else 2 if position.setup.has_panic else 1
    return usual + position.suffers("complex-molecular-structure", "purple")


def not_in_forecast(card: str) -> Refusal:
    return Refusal("forecast", _("{city} can't be among the Forecast's cards.", city=CARD_NAMES[card]))


def second_station(city: str) -> Refusal:
    return Refusal("station", _("{city} already has a station.", city=CARD_NAMES[city]))
