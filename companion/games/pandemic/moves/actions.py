"""Treating, curing, pawns, stations, and the CDC's part in a solo game."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from assets.pandemic.cards import ROLES, Role
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, Colour, cubes_of
from assets.words import Phrase, _, detailed
from companion.games.game import Refusal
from companion.games.pandemic import actions, lab
from companion.games.pandemic.bench import DISH_NAMES, Sample
from companion.games.pandemic.moves.kinds import Index, PandemicMove
from companion.games.pandemic.position import FOLLOWED, MOST_STATIONS, Position
from companion.games.pandemic.setup import Setup, role_fault
from companion.games.pandemic.spread import medic_sweep, remove
from companion.games.pandemic.turns import next_turn


class Action(PandemicMove, frozen=True):
    """An action or an event that the board or the decks show."""


class ActionOrEvent(Action, frozen=True):
    """A move that an event may have made, so it can come before the last cards' cubes are placed."""

    def keeps_notes(self, position: Position, /) -> bool:
        return position.has_cubes_to_place or super().keeps_notes(position)


class Treat(Action, frozen=True, tag="treat"):
    city: str
    colour: Colour
    cubes: Annotated[int, Meta(ge=1)]
    dish: Sample | None = None
    # The team whose event did it, if that is not the team whose turn it is.
    team: Index | None = None

    city_fields = ("city",)

    def belongs(self, setup: Setup, /) -> bool:
        return setup.has_lab or not self.dish

    def keeps_notes(self, position: Position, /) -> bool:
        return self.team is not None or super().keeps_notes(position)

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        return missing_cubes(position, self.city, self.colour, self.cubes)

    def apply(self, position: Position, /) -> Position:
        position = remove(position, self.city, self.colour, self.cubes)
        return (
            replace(position, bench=position.bench.adding(self.dish, [self.colour]))
            if self.dish
            else position
        )

    def describe(self, position: Position, /) -> Phrase:
        cubes = cubes_of(self.colour, self.cubes)
        treated = _("Treated in {city}: {cubes}", city=CARD_NAMES[self.city], cubes=cubes)
        return detailed(treated, DISH_NAMES[self.dish]) if self.dish else treated

    def refit(self, then: Position, now: Position, /) -> "Treat":
        """One Treat stays one Treat, whatever that removes now. Any other count is the table's own."""
        if self.cubes == actions.usual_treatment(then, self.city, self.colour):
            cubes = actions.usual_treatment(now, self.city, self.colour)
        else:
            cubes = min(self.cubes, now.held(self.city, self.colour))
        return replace(self, cubes=cubes or self.cubes)


class Cure(Action, frozen=True, tag="cure"):
    colour: Colour

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        yield from lab.cured_refusals(position, self.colour)
        if position.setup.has_lab:
            yield from lab.cure_refusals(position, self.colour)
        needed = actions.purple_cities_needed(position) if self.colour == "purple" else 0
        if needed and len(position.cities_with("purple")) < needed:
            yield Refusal("purple-city", _("Too few cities hold purple: its cure needs {n}.", n=needed))

    def apply(self, position: Position, /) -> Position:
        position = lab.restart_line(position, self.colour).without_event("sequencing-breakthrough")
        return medic_sweep(replace(position, cured=position.cured | {self.colour}))

    def describe(self, position: Position, /) -> Phrase:
        return _("Cure discovered: {colour}", colour=COLOUR_NAMES[self.colour])


class Pawn(ActionOrEvent, frozen=True, tag="pawn"):
    role: Role
    city: str
    team: Index | None = None

    city_fields = ("city",)

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if self.role not in position.roles:
            text = _("Nobody plays this role: {role}.", role=ROLES[self.role].name)
            yield Refusal("no-pawn", text, impossible=True)

    def apply(self, position: Position, /) -> Position:
        if self.role not in FOLLOWED:
            return position
        return medic_sweep(replace(position, pawns={**position.pawns, self.role: self.city}))

    def describe(self, position: Position, /) -> Phrase:
        return _("{role} moves to {city}", role=ROLES[self.role].name, city=CARD_NAMES[self.city])


class Station(ActionOrEvent, frozen=True, tag="station"):
    city: str
    source: str | None = field(default=None, name="from")

    city_fields = ("city", "source")

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if self.city in position.stations:
            yield actions.second_station(self.city)
        is_full = len(position.stations) >= MOST_STATIONS
        if self.source is None and is_full:
            yield Refusal("station", _("All six stations are built: one of them must move."))
        if self.source is not None:
            yield from _missing_station(position, self.source)
            if not is_full:
                yield Refusal("station", _("A station moves only when all six are built."))

    def apply(self, position: Position, /) -> Position:
        others = (station for station in position.stations if station not in (self.city, self.source))
        position = replace(position, stations=(*others, self.city))
        return (
            position.noting(_("A new station gives a free lab action"))
            if position.setup.has_lab
            else position
        )

    def describe(self, position: Position, /) -> Phrase:
        city = CARD_NAMES[self.city]
        if self.source:
            return _("Station moved from {source} to {city}", source=CARD_NAMES[self.source], city=city)
        return _("Station built: {city}", city=city)

    def refit(self, then: Position, now: Position, /) -> "Station":
        return replace(self, source=None) if len(now.stations) < MOST_STATIONS <= len(then.stations) else self


class _CdcAction(Action, frozen=True):
    def belongs(self, setup: Setup, /) -> bool:
        return setup.is_solo

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if position.step != "cdc":
            yield Refusal("turn-order", _("The CDC acts after the infection step."))


class CdcDone(_CdcAction, frozen=True, tag="cdc-done"):
    """The CDC has taken an action other than drawing a card or swapping the role."""

    def apply(self, position: Position, /) -> Position:
        return next_turn(position)

    def describe(self, position: Position, /) -> Phrase:
        return _("The CDC has acted")


class SwapRole(_CdcAction, frozen=True, tag="swap-role"):
    role: Role
    city: str

    city_fields = ("city",)

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        yield from super().refusals(position)
        if fault := role_fault(position.setup, self.role):
            yield Refusal("role", fault)
        if self.role != "other" and self.role in position.roles + position.retired_roles:
            yield Refusal("role", _("This role has been used already: {role}.", role=ROLES[self.role].name))
        yield from _missing_station(position, self.city)

    def apply(self, position: Position, /) -> Position:
        retired = position.retired_roles + position.roles
        pawns = {self.role: self.city} if self.role in FOLLOWED else {}
        position = medic_sweep(replace(position, roles=(self.role,), retired_roles=retired, pawns=pawns))
        return next_turn(position) if position.step == "cdc" else position

    def describe(self, position: Position, /) -> Phrase:
        return _("New role: {role}", role=ROLES[self.role].name)


def missing_cubes(position: Position, city: str, colour: Colour, cubes: int) -> Iterator[Refusal]:
    if cubes > (held := position.held(city, colour)):
        text = _("{city} holds {cubes}.", city=CARD_NAMES[city], cubes=cubes_of(colour, held))
        yield Refusal("no-cubes", text, impossible=True)


def _missing_station(position: Position, city: str) -> Iterator[Refusal]:
    if city not in position.stations:
        yield Refusal("station", _("{city} has no station.", city=CARD_NAMES[city]))
