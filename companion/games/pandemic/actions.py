"""Actions and events: treating, curing, pawns, stations, and the CDC's part in a solo game."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.cards import ROLES
from assets.pandemic.world import CARD_NAMES, MUTATION, Colour, cubes_of
from assets.words import _
from companion.games.game import Refusal
from companion.games.pandemic import lab, moves
from companion.games.pandemic.position import FOLLOWED, MOST_STATIONS, Position
from companion.games.pandemic.setup import role_fault
from companion.games.pandemic.spread import medic_sweep, remove
from companion.games.pandemic.turns import next_turn


def refusals(position: Position, move: moves.Action) -> Iterator[Refusal]:
    match move:
        case moves.Treat(city, colour, cubes) if cubes > (held := position.held(city, colour)):
            text = _("{city} holds {cubes}.", city=CARD_NAMES[city], cubes=cubes_of(colour, held))
            yield Refusal("no-cubes", text, impossible=True)
        case moves.Cure(colour):
            yield from lab.cured_refusals(position, colour)
            if position.setup.has_lab:
                yield from lab.cure_refusals(position, colour)
            if colour == "purple":
                yield from _purple_cure_refusals(position)
        case moves.Pawn(role) if role not in position.roles:
            yield Refusal(
                "no-pawn", _("Nobody plays this role: {role}.", role=ROLES[role].name), impossible=True
            )
        case moves.Station():
            yield from _station_refusals(position, move)
        case moves.ResilientPopulation(city) if city == MUTATION:
            yield Refusal("not-discarded", _("Resilient Population can't remove a Mutation card."))
        case moves.ResilientPopulation(city) if city not in removable(position):
            yield Refusal(
                "not-discarded", _("{city} isn't in the infection discards.", city=CARD_NAMES[city])
            )
        case moves.Forecast(cities):
            if len(cities) != (due := forecast_cards(position)):
                yield Refusal("forecast", _("The Forecast must list the top {n} infection cards.", n=due))
            if card := position.deck.misplaced(cities):
                text = _("{city} can't be among the Forecast's cards.", city=CARD_NAMES[card])
                yield Refusal("forecast", text)
        case moves.CdcDone() | moves.SwapRole():
            if position.step != "cdc":
                yield Refusal("turn-order", _("The CDC acts after the infection step."))
            if isinstance(move, moves.SwapRole):
                yield from _swap_refusals(position, move)


def apply(position: Position, move: moves.Action) -> Position:
    match move:
        case moves.Treat(city, colour, cubes, dish):
            position = remove(position, city, colour, cubes)
            return replace(position, bench=position.bench.adding(dish, [colour])) if dish else position
        case moves.Cure(colour):
            position = lab.restart_line(position, colour).without_event("sequencing-breakthrough")
            return medic_sweep(replace(position, cured=position.cured | {colour}))
        case moves.Pawn(role, city) if role in FOLLOWED:
            return medic_sweep(replace(position, pawns={**position.pawns, role: city}))
        case moves.Station(city, source):
            others = (station for station in position.stations if station not in (city, source))
            position = replace(position, stations=(*others, city))
            return (
                position.noting(_("A new station gives a free lab action"))
                if position.setup.has_lab
                else position
            )
        case moves.ResilientPopulation(city):
            return replace(position, deck=position.deck.removing(city))
        case moves.Forecast(cities):
            return replace(position, deck=position.deck.ordered(cities))
        case moves.OneQuietNight() | moves.SequencingBreakthrough():
            return replace(position, events={**position.events, event_of(move): None})
        case moves.InfectionZoneBan(seat) | moves.ImprovedSanitation(seat):
            return replace(position, events={**position.events, event_of(move): position.setup.side_of(seat)})
        case moves.CdcDone():
            return next_turn(position)
        case moves.SwapRole(role, city):
            retired, pawns = position.retired_roles + position.roles, {role: city} if role in FOLLOWED else {}
            position = medic_sweep(replace(position, roles=(role,), retired_roles=retired, pawns=pawns))
            return next_turn(position) if position.step == "cdc" else position
    return position


def event_of(move: moves.Action) -> str:
    """An event's move is tagged with the event's id."""
    return str(move.__struct_config__.tag)


def removable(position: Position) -> list[str]:
    """The cities that Resilient Population can name."""
    cards = position.deck.groups[0] if position.just_reshuffled else position.deck.discards
    return sorted(card for card in cards if card != MUTATION)


def forecast_cards(position: Position) -> int:
    return min(moves.FORECAST_CARDS, position.deck.size)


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


def _purple_cure_refusals(position: Position) -> Iterator[Refusal]:
    if len(position.cities_with("purple")) < (needed := purple_cities_needed(position)):
        text = _("Too few cities hold purple: its cure needs {n}.", n=needed)
        yield Refusal("purple-city", text)


def _station_refusals(position: Position, move: moves.Station) -> Iterator[Refusal]:
    if move.city in position.stations:
        yield Refusal("station", _("{city} already has a station.", city=CARD_NAMES[move.city]))
    is_full = len(position.stations) >= MOST_STATIONS
    if move.source is None and is_full:
        yield Refusal("station", _("All six stations are built: one of them must move."))
    if move.source is not None:
        yield from _no_station(position, move.source)
        if not is_full:
            yield Refusal("station", _("A station moves only when all six are built."))


def _swap_refusals(position: Position, move: moves.SwapRole) -> Iterator[Refusal]:
    if fault := role_fault(position.setup, move.role):
        yield Refusal("role", fault)
    if move.role != "other" and move.role in position.roles + position.retired_roles:
        yield Refusal("role", _("This role has been used already: {role}.", role=ROLES[move.role].name))
    yield from _no_station(position, move.city)


def _no_station(position: Position, city: str) -> Iterator[Refusal]:
    if city not in position.stations:
        yield Refusal("station", _("{city} has no station.", city=CARD_NAMES[city]))
