"""Who plays what, and the decks that follow from it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Annotated

import msgspec

from assets.errors import Problem
from assets.pandemic.cards import MUTATION_EVENTS, ROLES, Box, Challenge, Role
from assets.pandemic.world import CARD_NAMES, CITIES, COLOURS, ORDINARY, Colour, card_named, links_between
from assets.printable import quoted
from assets.words import Phrase, _
from companion.games.names import check_names
from companion.games.pandemic.decks import Pile

MOST_PLAYERS = 6
BASE_EVENTS = 5
MOST_EVENTS = 20
EPIDEMICS = range(4, 8)
OPENING_CUBES = (3, 3, 3, 2, 2, 2, 1, 1, 1)
PANIC_CUBES = (1, 0, 0, 2, 0, 0, 3, 0, 0)
SOLO_DISCARDS = dict(zip(EPIDEMICS, (8, 12, 14, 16), strict=True))
NOT_SOLO: tuple[Role, ...] = ("dispatcher", "researcher", "epidemiologist", "local-liaison")
TEAM_DISTANCE = 3


class Player(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    role: Role


class Setup(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    players: tuple[Player, ...]
    epidemics: int
    infections: tuple[str, ...]
    challenges: tuple[Challenge, ...] = ()
    events: Annotated[int, msgspec.Meta(ge=0, le=MOST_EVENTS)] | None = None
    team_stations: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in ("infections", "team_stations"):
            msgspec.structs.force_setattr(self, name, tuple(map(card_named, getattr(self, name))))

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def has_teams(self) -> bool:
        return "team" in self.challenges

    @property
    def has_lab(self) -> bool:
        return "lab" in self.challenges

    @property
    def has_panic(self) -> bool:
        return "worldwide-panic" in self.challenges

    @property
    def has_purple(self) -> bool:
        return self.has_panic or "mutation" in self.challenges

    @property
    def has_strain(self) -> bool:
        return "virulent-strain" in self.challenges

    @property
    def has_expansion(self) -> bool:
        """Whether anything at this table comes from beyond the base box."""
        has_role = any(ROLES[player.role].box == "in-the-lab" for player in self.players)
        return has_role or bool(self.challenges) or self.event_cards != BASE_EVENTS

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS if self.has_purple else ORDINARY

    @property
    def sides(self) -> list[range]:
        """The seats that take a turn together: one player, or a team of two."""
        size = 2 if self.has_teams else 1
        return [range(seat, seat + size) for seat in range(0, len(self.players), size)]

    @property
    def hand(self) -> int:
        return {1: 4, 2: 4, 3: 3}.get(len(self.players), 2)

    @property
    def event_cards(self) -> int:
        if self.events is not None:
            return self.events
        return self.expansion_events if self.challenges or self.is_solo else BASE_EVENTS

    @property
    def expansion_events(self) -> int:
        return 2 * self._hands

    @property
    def _hands(self) -> int:
        """The CDC holds one too."""
        return max(2, len(self.players))

    def side_of(self, seat: int) -> int:
        return seat // 2 if self.has_teams else seat

    def names(self, side: int) -> list[str]:
        return [self.players[seat].name for seat in self.sides[side]]

    def cubes(self, colour: Colour) -> int:
        return 12 if colour == "purple" and not self.has_panic else 24

    def shares(self) -> list[int]:
        """The piles that the player cards are split into, top first, before anything is shuffled in."""
        cards = len(CITIES) + self.event_cards - self.hand * self._hands
        cards += len(MUTATION_EVENTS) if self.has_purple else 0
        cards -= SOLO_DISCARDS[self.epidemics] if self.is_solo else 0
        size, larger = divmod(cards, self.epidemics)
        return [size + (pile < larger) for pile in range(self.epidemics)]

    def piles(self) -> tuple[Pile, ...]:
        bonus_cards = int(self.has_teams)
        return tuple(Pile(share + 1 + bonus_cards, epidemics=1) for share in self.shares())

    def opening_cubes(self) -> dict[tuple[str, Colour], int]:
        cubes: dict[tuple[str, Colour], int] = {}
        for city, own, purple in zip(self.infections, OPENING_CUBES, PANIC_CUBES, strict=False):
            cubes[city, CITIES[city].colour] = own
            if purple and self.has_panic:
                cubes[city, "purple"] = purple
        return cubes


def check_setup(setup: Setup) -> None:
    check_names([player.name for player in setup.players], 1, MOST_PLAYERS)
    for faults in (mix_faults, role_faults, station_faults, _infection_faults):
        for fault in faults(setup):
            raise Problem(fault)


def mix_faults(setup: Setup) -> Iterator[Phrase]:
    """What is wrong with the number of players, the difficulty and the challenges, taken together."""
    if setup.epidemics not in EPIDEMICS:
        yield _("A game has 4 to 7 epidemics, not {n}.", n=setup.epidemics)
    if len(set(setup.challenges)) < len(setup.challenges):
        yield _("A challenge is listed twice.")
    if setup.has_teams and len(setup.players) not in (4, 6):
        yield _("The team game is for 4 or 6 players, not {n}.", n=len(setup.players))
    if not setup.has_teams and len(setup.players) > 4:
        yield _("At most 4 can play, or 6 in the team game.")
    if setup.has_teams and setup.has_lab:
        yield _("The team game can't be played with the Lab challenge.")
    if setup.has_panic and "mutation" in setup.challenges:
        yield _("Worldwide Panic is a harder Mutation challenge: choose one of the two.")


def role_fault(setup: Setup, role: Role) -> Phrase | None:
    if setup.is_solo and role in NOT_SOLO:
        return _("The solo game is played without this role: {role}.", role=ROLES[role].name)
    if setup.has_lab and role == "field-operative":
        return _("The Lab challenge is played without this role: {role}.", role=ROLES[role].name)
    return None


def deal_roles(setup: Setup, boxes: Sequence[Box], rng: Random) -> list[Role]:
    roles = [role for role, card in ROLES.items() if card.box in boxes and not role_fault(setup, role)]
    return rng.sample(roles, len(setup.players))


def unknown_city(name: str) -> Phrase:
    return _("There is no city called “{city}” on the map.", city=quoted(name))


def role_faults(setup: Setup) -> Iterator[Phrase]:
    roles = [player.role for player in setup.players]
    for role in roles:
        if role != "other" and roles.count(role) > 1:
            yield _("Two players have the same role: {role}.", role=ROLES[role].name)
        if fault := role_fault(setup, role):
            yield fault


def _infection_faults(setup: Setup) -> Iterator[Phrase]:
    yield from (unknown_city(city) for city in setup.infections if city not in CITIES)
    if len(setup.infections) != len(OPENING_CUBES):
        yield _("The set-up needs nine infection cards, not {n}.", n=len(setup.infections))
    for city in setup.infections:
        if setup.infections.count(city) > 1:
            yield _("{city} is among the set-up cities twice.", city=CARD_NAMES[city])


def station_faults(setup: Setup) -> Iterator[Phrase]:
    yield from (unknown_city(city) for city in setup.team_stations if city not in CITIES)
    if not setup.has_teams and setup.team_stations:
        yield _("Only the team game has team stations.")
    if setup.has_teams and len(setup.team_stations) != len(setup.sides):
        yield _("Each team needs a city for its station.")
    for one, other in combinations(setup.team_stations, 2):
        if links_between(one, other) < TEAM_DISTANCE:
            cities = [CARD_NAMES[one], CARD_NAMES[other]]
            yield _("Team stations must be at least 3 links apart, and {cities} are closer.", cities=cities)
