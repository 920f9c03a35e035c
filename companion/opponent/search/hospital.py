"""A hospital as the search holds it. Many positions share one, so what follows from it is worked out once."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

import msgspec

from assets.quarantine.tileset import LOBBY, TREATS
from companion.games.quarantine.cubes import PATIENTS, Cube
from companion.games.quarantine.floor import Floor, Frame
from companion.games.quarantine.hospital import Hospital

# Each patient who lies on a tile, with its bit. Sorted.
Lying = tuple[tuple[int, Cube], ...]


class Site(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    floor: Floor
    # Each tile's bit and kind. Sorted.
    kinds: tuple[tuple[int, str], ...]
    grey: int
    aside: tuple[str, ...]
    unlaid: tuple[str, ...]
    likes: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, hospital: Hospital, frame: Frame | None = None) -> "Site":
        floor = hospital.floor
        if frame:
            floor = Floor.of(
                {cell: room.doors for cell, room in hospital.rooms.items()}, hospital.lobby, frame
            )
        kinds = tuple(sorted((floor.frame.bit(cell), room.kind) for cell, room in hospital.rooms.items()))
        grey, likes = floor.frame.mask(hospital.quarantined), tuple(hospital.likes.items())
        return _shared(floor, kinds, grey, hospital.aside, hospital.unlaid, likes)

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

    def spares(self) -> Iterator[str]:
        return iter(dict.fromkeys(self.unlaid + self.aside))

    def with_grey(self, grey: int) -> "Site":
        return _shared(self.floor, self.kinds, grey, self.aside, self.unlaid, self.likes)

    def with_tile(self, kind: str, bit: int, doors: str) -> "Site":
        floor, kinds = self.floor.with_tile(bit, doors, kind == LOBBY), sorted((*self.kinds, (bit, kind)))
        return _shared(floor, tuple(kinds), self.grey, self.aside, self.unlaid, self.likes)

    def without_tile(self, bit: int) -> "Site":
        kinds = tuple(each for each in self.kinds if each[0] != bit)
        return Site(self.floor.without(bit), kinds, self.grey, self.aside, self.unlaid, self.likes)

    def with_aside(self, kind: str) -> "Site":
        aside = tuple(sorted((*self.aside, kind)))
        return _shared(self.floor, self.kinds, self.grey, aside, self.unlaid, self.likes)

    def without_spare(self, kind: str) -> "Site":
        aside, unlaid = list(self.aside), list(self.unlaid)
        (aside if kind in aside else unlaid).remove(kind)
        return Site(self.floor, self.kinds, self.grey, tuple(aside), tuple(unlaid), self.likes)


_shared = lru_cache(2048)(Site)
