"""The few places for a tile, and the few Renovates, that are worth searching."""

from functools import lru_cache
from typing import NamedTuple

from assets.quarantine.tileset import SIDES, TREATS
from companion.games.quarantine.cubes import PATIENTS
from companion.games.quarantine.floor import Floor, bits
from companion.games.quarantine.grid import rotations
from companion.opponent.search.hospital import CompactHospital

# The abilities that need a door to a treatment room.
LINKED = ("supply-room", "on-call-room")
SHORTLIST = 4
# A Renovate must make the hospital this much better, where a station is 1.
WORTHWHILE = 0.15


class Shift(NamedTuple):
    """One tile of a Renovate."""

    kind: str
    source: int
    to: int
    doors: str


@lru_cache(4096)
def room_to_grow(floor: Floor) -> tuple[int, int]:
    """Of the cells that a door leads to: how many stations they would complete, and how many they are."""
    cells = floor.open_cells & floor.facing(SIDES, floor.chains[0])
    once, twice = floor.gaps
    return (cells & once).bit_count() + (cells & twice).bit_count(), cells.bit_count()


def _shape(floor: Floor) -> float:
    gaps, doors = room_to_grow(floor)
    return floor.corners.bit_count() + 0.4 * (gaps > 0) + 0.1 * (gaps > 1) + 0.07 * min(doors, 6)


def _partners(hospital: CompactHospital, kind: str) -> int:
    """The tiles that this kind gains by being connected to."""
    abilities = LINKED if kind in TREATS else PATIENTS if hospital.ability(kind) in LINKED else ()
    return sum(hospital.tiles_with.get(ability, 0) for ability in abilities)


def has_door_to_treatment(hospital: CompactHospital) -> bool:
    """Whether a new tile could be connected to a treatment room."""
    rooms = sum(hospital.tiles_with.get(colour, 0) for colour in PATIENTS)
    return bool(hospital.floor.open_cells & hospital.floor.facing(SIDES, rooms))


def _shortlist(floor: Floor, places: dict[str, int], partners: int, most: int) -> list[tuple[int, str]]:
    """The best-looking cells, each with its best rotation."""
    once, twice = floor.gaps
    empty, stride = ~floor.tiles, floor.stride
    # Where each side looks onto an empty cell, and onto one with a tile diagonal to this cell.
    outlook = {"N": empty << stride, "E": empty >> 1, "S": empty >> stride, "W": empty << 1}
    near = floor.beside(floor.tiles) & empty
    corner = {"N": near << stride, "E": near >> 1, "S": near >> stride, "W": near << 1}
    best: dict[int, tuple[int, str]] = {}
    for doors, cells in places.items():
        linked = partners and floor.facing(doors, partners)
        for bit in bits(cells):
            merit = (8 if bit & once else 0) + (8 if bit & twice else 0) + (5 if bit & linked else 0)
            for side in doors:
                merit += 3 if bit & corner[side] else 1 if bit & outlook[side] else 0
            if bit not in best or merit > best[bit][0]:
                best[bit] = merit, doors
    return [(bit, best[bit][1]) for bit in sorted(best, key=lambda bit: -best[bit][0])[:most]]


@lru_cache(4096)
def _best_places(floor: Floor, grey: int, doors: str, helipad: bool, partners: int) -> list[tuple[int, str]]:
    def merit(place: tuple[int, str]) -> float:
        is_linked = bool(place[0] & floor.facing(place[1], partners))
        return _shape(floor.with_tile(*place)) + 0.6 * is_linked

    places = {layout: floor.places(layout, grey, helipad) for layout in rotations(doors)}
    return sorted(_shortlist(floor, places, partners, SHORTLIST), key=merit, reverse=True)


def best_places(hospital: CompactHospital, kind: str, doors: str) -> list[tuple[int, str]]:
    """Legal cells and rotations for a tile, the best first."""
    return _best_places(
        hospital.floor, hospital.grey, doors, "helipad" in hospital.working, _partners(hospital, kind)
    )


def _merit(hospital: CompactHospital) -> float:
    links = sum(len(hospital.colours_at(hospital.tiles_with.get(ability, 0))) for ability in LINKED)
    return _shape(hospital.floor) + 0.6 * links


@lru_cache(4096)
def _moved_to(floor: Floor, bit: int, grey: int, helipad: bool, partners: int) -> list[tuple[int, str]]:
    """Where a tile might better lie, at no cost in stations."""
    rest, old = floor.without(bit), floor.doors_at(bit)
    lost = floor.corners.bit_count() - rest.corners.bit_count()
    if lost > 1:
        return []
    wanted = rest.gaps[0] if lost else -1
    places = {doors: rest.last_places(doors, grey, -helipad) & wanted for doors in rotations(old)}
    places[old] &= ~bit
    return _shortlist(rest, places, partners, 2)


def _shifts(hospital: CompactHospital, fixed: int) -> list[tuple[float, Shift, CompactHospital]]:
    found = []
    for bit, kind in hospital.kinds:
        if not bit & fixed:
            helipad, partners = "helipad" in hospital.working, _partners(hospital, kind)
            for to, doors in _moved_to(hospital.floor, bit, hospital.grey, helipad, partners):
                after = hospital.with_shift(kind, bit, to, doors)
                found.append((_merit(after), Shift(kind, bit, to, doors), after))
    return sorted(found, key=lambda each: -each[0])


@lru_cache(256)
def renovations(hospital: CompactHospital, occupied: int, most: int) -> list[tuple[Shift, ...]]:
    """Renovates that lift up to `most` tiles, built up one tile at a time, each leaving a legal hospital."""
    found, least = [], _merit(hospital) + WORTHWHILE
    for merit, shift, after in _shifts(hospital, occupied | hospital.grey)[:2]:
        needed = least
        steps: tuple[Shift, ...] = (shift,)
        while True:
            is_open = not any(step.to & after.floor.shut_in(step.doors, hospital.grey) for step in steps)
            if merit >= needed and is_open:
                found.append(steps)
                needed = merit + WORTHWHILE
            fixed = occupied | hospital.grey | sum(step.to for step in steps)
            if len(steps) == most or not (more := _shifts(after, fixed)) or more[0][0] <= merit:
                break
            merit, shift, after = more[0]
            steps = (*steps, shift)
    return found
