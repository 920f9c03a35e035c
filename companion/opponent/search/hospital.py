"""A hospital as the search holds it. Many positions share one, so what follows from it is worked out once."""

from functools import cached_property, lru_cache

import msgspec
from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, TREATS
from companion.games.quarantine.cubes import PATIENTS, Cube
from companion.games.quarantine.floor import Floor, Frame
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.hospital import Hospital, Room

# Each patient who lies on a tile, with its bit. Sorted.
Lying = tuple[tuple[int, Cube], ...]


class CompactHospital(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    floor: Floor
    # Each tile's bit and kind. Sorted.
    kinds: tuple[tuple[int, str], ...]
    grey: int
    aside: tuple[str, ...]
    unlaid: tuple[str, ...]
    likes: tuple[tuple[str, str], ...]

    @staticmethod
    def of(hospital: Hospital, frame: Frame) -> "CompactHospital":
        rooms, likes = tuple(hospital.rooms.items()), tuple(hospital.likes.items())
        return _compact(frame, rooms, hospital.aside, hospital.unlaid, likes)

    def ability(self, kind: str) -> str:
        return dict(self.likes).get(kind, kind) if self.likes else kind

    @cached_property
    def tiles_with(self) -> dict[str, int]:
        """The tiles that have each ability. That of a treatment room is its colour."""
        found: dict[str, int] = {}
        for bit, kind in self.kinds:
            ability = TREATS.get(kind) or self.ability(kind)
            found[ability] = found.get(ability, 0) | bit
        return found

    @cached_property
    def working(self) -> frozenset[str]:
        return frozenset(ability for ability, tiles in self.tiles_with.items() if tiles & ~self.grey)

    def colours_at(self, tiles: int) -> list[Cube]:
        """The colours of the treatment rooms that are connected to these tiles."""
        rooms = tiles and self.floor.connected(tiles)
        return [colour for colour in PATIENTS if rooms & self.tiles_with.get(colour, 0)] if rooms else []

    @cached_property
    def on_call(self) -> list[Cube]:
        return self.colours_at(self.tiles_with.get("on-call-room", 0) & ~self.grey)

    @cached_property
    def beds(self) -> dict[Cube, list[tuple[int, int]]]:
        """For each colour, the rooms outside quarantine, and how many each holds."""
        doubled = self.colours_at(self.tiles_with.get("supply-room", 0) & ~self.grey)
        beds: dict[Cube, list[tuple[int, int]]] = {colour: [] for colour in PATIENTS}
        for bit, kind in self.kinds:
            if kind in TREATS and not bit & self.grey:
                beds[TREATS[kind]].append((bit, 1 + (TREATS[kind] in doubled)))
        return beds

    @cached_property
    def capacity(self) -> tuple[int, ...]:
        """The beds of each colour, as if nothing were quarantined."""
        doubled = self.colours_at(self.tiles_with.get("supply-room", 0))
        return tuple(self.tiles_with.get(each, 0).bit_count() * (1 + (each in doubled)) for each in PATIENTS)

    @cached_property
    def owned(self) -> frozenset[str]:
        return frozenset((*self.aside, *(kind for _bit, kind in self.kinds)))

    def admitted(self, line: tuple[Cube, ...], lying: Lying) -> list[int]:
        """Beds for as many patients as can be admitted."""
        taken, beds = [bit for bit, _patient in lying], self.beds
        for patient in line:
            for bit, most in beds[patient]:
                if taken.count(bit) < most:
                    taken.append(bit)
                    break
            else:
                break
        return taken[len(lying) :]

    def with_shift(self, kind: str, source: int, to: int, doors: str) -> "CompactHospital":
        """How it would look with one tile moved, for choosing which Renovates to search."""
        floor = self.floor.without(source).with_tile(to, doors, kind == LOBBY)
        kinds = sorted((to, kind) if each[0] == source else each for each in self.kinds)
        return replace(self, floor=_shared(floor), kinds=tuple(kinds))


@lru_cache(4096)
def _shared(floor: Floor) -> Floor:
    """The first of equal floors, which has worked out its chains and gaps already."""
    return floor


@lru_cache(2048)
def _compact(
    frame: Frame,
    rooms: tuple[tuple[Cell, Room], ...],
    aside: tuple[str, ...],
    unlaid: tuple[str, ...],
    likes: tuple[tuple[str, str], ...],
) -> CompactHospital:
    floor, kinds, grey = Floor(frame, len(frame.xs)), [], 0
    for cell, room in rooms:
        bit = frame.bit(cell)
        floor = floor.with_tile(bit, room.doors, room.kind == LOBBY)
        kinds.append((bit, room.kind))
        grey |= bit if room.quarantined else 0
    return CompactHospital(_shared(floor), tuple(sorted(kinds)), grey, aside, unlaid, likes)
