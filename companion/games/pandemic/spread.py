"""Putting cubes on the board: protection, outbreaks and their chains."""

from msgspec.structs import replace

from assets.pandemic.cards import EVENTS, ROLES, Role
from assets.pandemic.world import CARD_NAMES, CITIES, Colour, cubes_of
from assets.words import Phrase, _
from companion.games.pandemic.endings import OUTBREAKS, out_of_cubes
from companion.games.pandemic.position import CITY_HOLDS, LAST_OUTBREAK, Position


def quarantined(position: Position) -> tuple[str, ...]:
    city = position.pawns.get("quarantine-specialist")
    return (city, *CITIES[city].links) if city else ()


def guard(position: Position, city: str, colour: Colour) -> Role | None:
    """The role that keeps this colour out of the city."""
    if city in quarantined(position):
        return "quarantine-specialist"
    if colour in position.cured and position.pawns.get("medic") == city:
        return "medic"
    return None


def infect(position: Position, city: str, colour: Colour, cubes: int) -> Position:
    if colour in position.eradicated and not position.ending:
        return _spared(position, city, _("the disease is eradicated"))
    return spread(position, city, colour, cubes)


def spread(position: Position, origin: str, colour: Colour, cubes: int) -> Position:
    """Add cubes, and resolve every outbreak that follows. Stops the moment the game is lost."""
    if position.ending:
        return position
    position, overflows = _add(position, origin, colour, cubes)
    chain = [origin] if overflows else []
    for source in chain:
        position = _break_out(position, source, colour, is_reaction=source != origin)
        each = 2 if source == origin and position.suffers("highly-contagious", colour) else 1
        for city in CITIES[source].links:
            if position.ending:
                return position
            if city in chain:
                continue
            position, overflows = _add(position, city, colour, each)
            if overflows and "infection-zone-ban" in position.events:
                ban = EVENTS["infection-zone-ban"].name
                text = _("{city}: no chain reaction ({why})", city=CARD_NAMES[city], why=ban)
                position = position.noting(text, "spared", city)
            elif overflows:
                chain.append(city)
        if position.ending:
            break
    return position


def remove(position: Position, city: str, colour: Colour, cubes: int) -> Position:
    return position.with_cubes(city, colour, position.held(city, colour) - cubes)


def medic_sweep(position: Position) -> Position:
    city = position.pawns.get("medic")
    for colour in position.setup.colours:
        if city and colour in position.cured and (cubes := position.held(city, colour)):
            text = _(
                "{city}: the Medic removes {cubes}", city=CARD_NAMES[city], cubes=cubes_of(colour, cubes)
            )
            position = remove(position, city, colour, cubes).noting(text, "remove", city, cubes)
    return position


def _add(position: Position, city: str, colour: Colour, cubes: int) -> tuple[Position, bool]:
    """Place what fits. Also says whether a cube was left over, which is an outbreak."""
    if role := guard(position, city, colour):
        return _spared(position, city, ROLES[role].name), False
    held = position.held(city, colour)
    needed = min(cubes, CITY_HOLDS - held)
    if placed := min(needed, position.supply(colour)):
        text = _("{city}: add {cubes}", city=CARD_NAMES[city], cubes=cubes_of(colour, placed))
        position = position.with_cubes(city, colour, held + placed).noting(text, "place", city, placed)
    if placed < needed:
        return replace(position, ending=out_of_cubes(colour)), False
    return position, needed < cubes


def _break_out(position: Position, city: str, colour: Colour, *, is_reaction: bool) -> Position:
    count = min(LAST_OUTBREAK, position.outbreaks + 1 + position.suffers("slippery-slope", colour))
    name = CARD_NAMES[city]
    if is_reaction:
        text = _("{city}: chain reaction! Outbreak marker to {n}", city=name, n=count)
    else:
        text = _("{city}: outbreak! Outbreak marker to {n}", city=name, n=count)
    ending = OUTBREAKS if count == LAST_OUTBREAK else None
    return replace(position, outbreaks=count, ending=ending).noting(text, "outbreak", city)


def _spared(position: Position, city: str, why: Phrase) -> Position:
    return position.noting(_("{city}: no cube ({why})", city=CARD_NAMES[city], why=why), "spared", city)
