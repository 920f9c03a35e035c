"""The entries of a Pandemic record. Four families, each with a module that judges and applies it."""

from typing import Annotated, Literal

from msgspec import Meta, field

from assets.pandemic.cards import MutationEvent, Role, StrainCard
from assets.pandemic.world import Colour
from companion.games.game import Move
from companion.games.pandemic.bench import MOST_SPOTS, Dish, Sample, SequenceCard
from companion.games.pandemic.position import CITY_HOLDS, LAST_OUTBREAK, RATES, Step

Index = Annotated[int, Meta(ge=0)]
LineIndex = Annotated[int, Meta(ge=0, le=1)]
LastingEvent = Literal[
    "one-quiet-night", "infection-zone-ban", "improved-sanitation", "sequencing-breakthrough"
]
Place = Literal["discards", "top", "top-group", "bottom-group", "removed"]
FORECAST_CARDS = 6


class Draw(Move, frozen=True):
    """A card is drawn, and the turn moves on."""


class PlayerCard(Draw, frozen=True, tag="player-card"):
    cards: Literal[1, 2] = 1


class Epidemic(Draw, frozen=True, tag="epidemic"):
    city: str
    card: StrainCard | None = None
    # The lot's choice, where colours tie to become the strain.
    strain: Colour | None = None


class DrawMutationEvent(Draw, frozen=True, tag="mutation-event"):
    card: MutationEvent
    cities: Annotated[tuple[str, ...], Meta(max_length=3)] = ()


class Infect(Draw, frozen=True, tag="infect"):
    city: str


class Mutation(Draw, frozen=True, tag="mutation"):
    """A Mutation card in the infection step. `city` is the bottom card, unless purple is eradicated."""

    city: str | None = None


class Action(Move, frozen=True):
    """An action or an event that the board or the decks show."""


class Treat(Action, frozen=True, tag="treat"):
    city: str
    colour: Colour
    cubes: Annotated[int, Meta(ge=1)]
    dish: Sample | None = None
    # The team whose event did it, if that is not the team whose turn it is.
    team: Index | None = None


class Cure(Action, frozen=True, tag="cure"):
    colour: Colour


class Pawn(Action, frozen=True, tag="pawn"):
    role: Role
    city: str
    team: Index | None = None


class Station(Action, frozen=True, tag="station"):
    city: str
    source: str | None = field(default=None, name="from")


class ResilientPopulation(Action, frozen=True, tag="resilient-population"):
    city: str


class Forecast(Action, frozen=True, tag="forecast"):
    cities: Annotated[tuple[str, ...], Meta(max_length=FORECAST_CARDS)]


class OneQuietNight(Action, frozen=True, tag="one-quiet-night"):
    pass


class InfectionZoneBan(Action, frozen=True, tag="infection-zone-ban"):
    seat: Index


class ImprovedSanitation(Action, frozen=True, tag="improved-sanitation"):
    seat: Index


class SequencingBreakthrough(Action, frozen=True, tag="sequencing-breakthrough"):
    pass


class CdcDone(Action, frozen=True, tag="cdc-done"):
    """The CDC has taken an action other than drawing a card or swapping the role."""


class SwapRole(Action, frozen=True, tag="swap-role"):
    role: Role
    city: str


class LabAction(Move, frozen=True):
    pass


class Process(LabAction, frozen=True, tag="process"):
    source: Dish = field(name="from")
    # Another dish, or a research line.
    to: Dish | LineIndex
    colour: Colour | None = None


class Characterize(LabAction, frozen=True, tag="characterize"):
    line: LineIndex
    colour: Colour


class TryCure(LabAction, frozen=True, tag="test"):
    line: LineIndex
    city: str | None = None


class DrawSequence(LabAction, frozen=True, tag="sequence"):
    card: SequenceCard
    # With no line, the card is discarded.
    line: LineIndex | None = None


class Correction(Move, frozen=True):
    @property
    def is_correction(self) -> bool:
        return True


class SetCubes(Correction, frozen=True, tag="set-cubes"):
    city: str
    colour: Colour
    cubes: Annotated[int, Meta(ge=0, le=CITY_HOLDS)]


class SetOutbreaks(Correction, frozen=True, tag="set-outbreaks"):
    outbreaks: Annotated[int, Meta(ge=0, le=LAST_OUTBREAK)]


class SetRate(Correction, frozen=True, tag="set-rate"):
    space: Annotated[int, Meta(ge=0, lt=len(RATES))]


class SetCure(Correction, frozen=True, tag="set-cure"):
    colour: Colour
    cured: bool


class SetStation(Correction, frozen=True, tag="set-station"):
    city: str
    built: bool


class SetTurn(Correction, frozen=True, tag="set-turn"):
    seat: Index
    step: Step


class SetPlayerDeck(Correction, frozen=True, tag="set-player-deck"):
    cards: Index
    epidemics: Index


class SetCard(Correction, frozen=True, tag="set-card"):
    """`top` is a group of its own; `top-group` and `bottom-group` are joined."""

    city: str
    place: Place


class SetStrain(Correction, frozen=True, tag="set-strain"):
    colour: Colour
    cards: Annotated[tuple[StrainCard, ...], Meta(max_length=10)]


class EndEvent(Correction, frozen=True, tag="end-event"):
    event: LastingEvent


class SetDish(Correction, frozen=True, tag="set-dish"):
    dish: Dish
    colour: Colour
    cubes: Annotated[int, Meta(ge=0, le=24)]


class SetLine(Correction, frozen=True, tag="set-line"):
    line: LineIndex
    colour: Colour | None
    tested: bool
    cubes: Annotated[tuple[Colour | None, ...], Meta(max_length=MOST_SPOTS)]


MOVE_TYPES: tuple[type[Move], ...] = tuple(
    move for family in (Draw, Action, LabAction, Correction) for move in family.__subclasses__()
)
