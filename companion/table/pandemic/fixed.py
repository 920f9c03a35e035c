"""What stays the same all game: the map, the names and the reference."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from assets.pandemic import summary
from assets.pandemic.cards import EVENTS, MUTATION_EVENTS, ROLES, STRAIN_CARDS, Card
from assets.pandemic.world import CARD_NAMES, CITIES, COLOUR_NAMES, Colour
from assets.words import Phrase, _
from companion.games.pandemic.bench import MOST_SPOTS, SPOTS, Spot
from companion.games.pandemic.setup import Setup
from companion.table.pandemic import schematic
from companion.table.wire import View


class MapPlace(View, frozen=True):
    colour: Colour
    at: tuple[int, int]


class Fixed(View, frozen=True):
    size: tuple[int, int]
    cities: Mapping[str, MapPlace]
    links: Sequence[tuple[int, int, int, int, bool]]
    names: Mapping[str, Phrase]
    colours: Mapping[str, Phrase]
    spots: Sequence[Spot]
    most_spots: int
    reference: Sequence[summary.Topic]


def fixed(setup: Setup) -> Fixed:
    return Fixed(
        size=(schematic.WIDTH, schematic.HEIGHT),
        cities={name: MapPlace(city.colour, schematic.PLACES[name]) for name, city in CITIES.items()},
        links=schematic.links(),
        names=CARD_NAMES,
        colours={str(colour): name for colour, name in COLOUR_NAMES.items()} | {"grey": _("grey")},
        spots=SPOTS,
        most_spots=MOST_SPOTS,
        reference=list(_reference(setup)),
    )


def _reference(setup: Setup) -> Iterator[summary.Topic]:
    def topic(title: Phrase, cards: Iterable[Card]) -> summary.Topic:
        owned = (card for card in cards if setup.has_expansion or card.box == "base")
        return summary.Topic(title, [(card.name, card.text) for card in owned])

    topics = (
        (summary.LAB, setup.has_lab),
        (summary.PURPLE, setup.has_purple),
        (summary.SOLO, setup.is_solo),
        (summary.TEAM, setup.has_teams),
        (topic(_("Mutation events"), MUTATION_EVENTS.values()), setup.has_purple),
        (topic(_("Virulent Strain"), STRAIN_CARDS.values()), setup.has_strain),
    )
    yield from (summary.TURN, summary.EPIDEMIC, summary.ALWAYS)
    yield from (one for one, is_in_play in topics if is_in_play)
    yield from (topic(_("Events"), EVENTS.values()), topic(_("Roles"), ROLES.values()))
