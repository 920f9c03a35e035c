"""Where a game of Pandemic stands."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from assets.pandemic.cards import AwardCard, Feat, MutationEvent, Role, StrainCard
from assets.pandemic.world import CITIES, FIRST_STATION, MUTATION, Colour
from assets.words import Phrase
from companion.games.pandemic.bench import Bench
from companion.games.pandemic.decks import InfectionDeck, Pile
from companion.games.pandemic.setup import Setup

RATES = (2, 2, 2, 3, 3, 4, 4)
CITY_HOLDS = 3
LAST_OUTBREAK = 8
MOST_STATIONS = 6
CARDS_A_TURN = 2
# The only pawns that change what the cards do.
FOLLOWED: tuple[Role, ...] = ("medic", "quarantine-specialist")

# The actions belong to `draw`: nothing marks their end but the first card.
Step = Literal["draw", "infect", "cdc"]
NoteKind = Literal["place", "outbreak", "spared", "remove", "other"]


class Note(NamedTuple):
    """One thing for the table to do or to know, after a move."""

    kind: NoteKind
    text: Phrase
    city: str | None = None
    cubes: int = 0


class Ending(NamedTuple):
    result: Literal["won", "lost"]
    cause: str
    text: Phrase


class Award(NamedTuple):
    feat: Feat
    card: AwardCard
    # The disease that earned it.
    colour: Colour
    team: int


class Deed(NamedTuple):
    """A cure or an eradication, from which a team's awards follow."""

    feat: Feat
    colour: Colour
    team: int
    # Whether the Virulent Strain was known by then.
    had_strain: bool
    # It came about by a correction, so the app only supposes whose it is.
    is_supposed: bool = False


class Position(msgspec.Struct, frozen=True, kw_only=True):
    setup: Setup
    roles: tuple[Role, ...]
    retired_roles: tuple[Role, ...] = ()
    pawns: Mapping[Role, str]
    stations: tuple[str, ...] = (FIRST_STATION,)

    cubes: Mapping[tuple[str, Colour], int]
    # Every colour that has been on the board.
    reached: frozenset[Colour]
    out_of_game: tuple[Colour, ...] = ()
    cured: frozenset[Colour] = frozenset()
    outbreaks: int = 0
    rate_space: int
    bench: Bench = Bench()

    deck: InfectionDeck
    piles: tuple[Pile, ...]
    just_reshuffled: bool = False

    turn: int = 0
    side: int = 0
    step: Step = "draw"
    # How many cards this step has drawn, and whether one of them was an epidemic or a strain card.
    drawn: int = 0
    drew_epidemic: bool = False
    drew_strain: bool = False

    # Events in effect, each with the side whose next turn ends it, if a turn does.
    events: Mapping[str, int | None] = {}
    mutation_events: tuple[MutationEvent, ...] = ()
    strain: Colour | None = None
    strain_cards: tuple[StrainCard, ...] = ()

    awards: tuple[Award, ...] = ()
    # Earliest first. One that is corrected away stays until play goes on, in case that was the slip.
    deeds: tuple[Deed, ...] = ()
    # The team that ended the game by removing the last purple cube.
    last_purple: int | None = None
    ending: Ending | None = None
    notes: tuple[Note, ...] = ()
    # How many of them are from the step's earlier cards.
    earlier_notes: int = 0

    @property
    def rate(self) -> int:
        return RATES[self.rate_space]

    @property
    def eradicated(self) -> frozenset[Colour]:
        return self.cured.difference(colour for _city, colour in self.cubes) if self.cured else self.cured

    @property
    def is_won(self) -> bool:
        return self.ending is not None and self.ending.result == "won"

    @property
    def has_cubes_to_place(self) -> bool:
        """Whether the notes ask the table to add cubes or to move the outbreak marker."""
        return any(note.kind in ("place", "outbreak") for note in self.notes)

    @property
    def roles_in_turn(self) -> list[Role]:
        return [self.roles[seat] for seat in self.setup.sides[self.side]]

    def held(self, city: str, colour: Colour) -> int:
        return self.cubes.get((city, colour), 0)

    def cities_with(self, colour: Colour, cubes: int | None = None) -> list[str]:
        return sorted(city for (city, own), n in self.cubes.items() if own == colour and cubes in (None, n))

    def on_board(self, colour: Colour) -> int:
        return sum(n for (_city, own), n in self.cubes.items() if own == colour)

    def supply(self, colour: Colour) -> int:
        elsewhere = self.on_board(colour) + self.bench.count(colour) + self.out_of_game.count(colour)
        return self.setup.cubes(colour) - elsewhere

    def suffers(self, card: StrainCard, colour: Colour) -> bool:
        return colour == self.strain and card in self.strain_cards

    def with_cubes(self, city: str, colour: Colour, cubes: int) -> "Position":
        board = {**self.cubes, (city, colour): cubes}
        if not cubes:
            del board[city, colour]
        return replace(self, cubes=board, reached=self.reached | {colour} if cubes else self.reached)

    def without_event(self, event: str) -> "Position":
        return replace(self, events={name: side for name, side in self.events.items() if name != event})

    def noting(
        self, text: Phrase, kind: NoteKind = "other", city: str | None = None, cubes: int = 0
    ) -> "Position":
        return replace(self, notes=(*self.notes, Note(kind, text, city, cubes)))


def opening(setup: Setup) -> Position:
    roles = tuple(player.role for player in setup.players)
    homes = setup.team_stations or (FIRST_STATION,) * len(roles)
    cubes = setup.opening_cubes()
    unseen = tuple(sorted(CITIES.keys() - set(setup.infections)))
    mutations = (MUTATION, MUTATION) if setup.has_purple else ()
    return Position(
        setup=setup,
        roles=roles,
        pawns={role: homes[setup.side_of(seat)] for seat, role in enumerate(roles) if role in FOLLOWED},
        cubes=cubes,
        reached=frozenset(colour for _city, colour in cubes),
        rate_space=2 if setup.has_teams else 0,
        deck=InfectionDeck((unseen,), (*mutations, *setup.infections)),
        piles=setup.piles(),
    )
