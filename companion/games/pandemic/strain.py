"""The Virulent Strain challenge: choosing the strain, and the cards that act before the reshuffle."""

from msgspec.structs import replace

from assets.pandemic.cards import STRAIN_CARDS, StrainCard
from assets.pandemic.world import CITIES, COLOUR_NAMES, COLOURS, ORDINARY, Colour, cubes_of
from assets.words import _, labelled
from companion.games.pandemic.position import Position
from companion.games.pandemic.spread import spread

UNACCEPTABLE_LOSS = 4
ONE_OFF: tuple[StrainCard, ...] = ("hidden-pocket", "unacceptable-loss", "uncounted-populations")


def strain_colours(position: Position) -> tuple[Colour, ...]:
    return COLOURS if position.setup.has_panic else ORDINARY


def most_widespread(position: Position) -> list[Colour]:
    counts = {colour: position.on_board(colour) for colour in strain_colours(position)}
    return [colour for colour, count in counts.items() if count == max(counts.values())]


def standing_cards(position: Position) -> list[StrainCard]:
    """The cards whose effect lasts, and has not lapsed."""
    lapsed = set(ONE_OFF)
    if position.strain in position.cured:
        lapsed |= {"resistant-to-treatment", "complex-molecular-structure"}
    if position.strain in position.eradicated:
        lapsed.add("rate-effect")
    return [card for card in position.strain_cards if card not in lapsed]


def worsen(position: Position, card: StrainCard, by_lot: Colour | None) -> Position:
    """What an epidemic card adds, between its infection and the reshuffle."""
    strain = position.strain or by_lot or most_widespread(position)[0]
    if not position.strain:
        position = position.noting(_("The Virulent Strain is {colour}", colour=COLOUR_NAMES[strain]))
    position = replace(position, strain=strain, strain_cards=(*position.strain_cards, card))
    position = position.noting(labelled(STRAIN_CARDS[card].name, STRAIN_CARDS[card].text))
    cities = []
    if card == "unacceptable-loss" and (lost := min(UNACCEPTABLE_LOSS, position.supply(strain))):
        position = replace(position, out_of_game=position.out_of_game + (strain,) * lost)
        return position.noting(_("From the supply to the box: {cubes}", cubes=cubes_of(strain, lost)))
    if card == "uncounted-populations":
        cities = position.cities_with(strain, cubes=1)
    if card == "hidden-pocket" and strain in position.eradicated:
        cities = [city for city in position.deck.discards if city in CITIES and CITIES[city].colour == strain]
    for city in cities:
        position = spread(position, city, strain, 1)
    return position
