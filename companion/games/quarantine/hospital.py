"""One player's tiles."""

from collections.abc import Mapping
from functools import cached_property

import msgspec
from msgspec.structs import replace

from assets.quarantine.tileset import LOBBY, SIDES, TREATS
from companion.games.quarantine.cubes import Cube
from companion.games.quarantine.floor import Floor, Frame
from companion.games.quarantine.grid import OPPOSITE, STEPS, Cell, beside, reach


class Room(msgspec.Struct, frozen=True):
    """A tile as it lies."""

    kind: str
    doors: str
    quarantined: bool = False


class Hospital(msgspec.Struct, frozen=True, dict=True):
    rooms: Mapping[Cell, Room]
    aside: tuple[str, ...] = ()
    # The starting rooms that have yet to be laid.
    unlaid: tuple[str, ...] = ()
    # For each of the set's own rooms that works like a standard room, that room.
    likes: Mapping[str, str] = {}

    def ability(self, kind: str) -> str:
        """What a kind of tile does, named by the standard room that does it."""
        return self.likes.get(kind, kind)

    def kind_with(self, ability: str) -> str | None:
        """The laid kind that has this ability. One that works comes before one that is quarantined."""
        rooms = [room for room in self.rooms.values() if self.ability(room.kind) == ability]
        return min(rooms, key=lambda room: room.quarantined).kind if rooms else None

    @cached_property
    def working(self) -> frozenset[str]:
        """The abilities of the tiles that lie in the hospital and are not quarantined."""
        return frozenset(self.ability(room.kind) for room in self.rooms.values() if not room.quarantined)

    @cached_property
    def lobby(self) -> Cell:
        return next(cell for cell, room in self.rooms.items() if room.kind == LOBBY)

    @cached_property
    def chained(self) -> set[Cell]:
        """The tiles that have a chain of connected tiles to the lobby."""
        return reach(self.lobby, lambda cell: self.connected(cell, self.rooms[cell].doors))

    @cached_property
    def quarantined(self) -> list[Cell]:
        return [cell for cell, room in self.rooms.items() if room.quarantined]

    @cached_property
    def floor(self) -> Floor:
        doors = {cell: room.doors for cell, room in self.rooms.items()}
        return Floor.of(doors, self.lobby, Frame.around(doors))

    @property
    def owned(self) -> list[str]:
        return [*(room.kind for room in self.rooms.values()), *self.aside]

    def connected(self, cell: Cell, doors: str) -> list[Cell]:
        """The tiles that a tile with these doors is, or would be, connected to."""
        found = []
        for side in doors:
            east, south = STEPS[side]
            other = (cell[0] + east, cell[1] + south)
            room = self.rooms.get(other)
            if room and OPPOSITE[side] in room.doors:
                found.append(other)
        return found

    def usable_doors(self, cell: Cell, doors: str) -> int:
        """How many of these doors would meet another door, or face an empty cell."""
        open_sides = [
            side for side, other in zip(SIDES, beside(cell), strict=True) if other not in self.rooms
        ]
        return len(self.connected(cell, doors)) + sum(side in doors for side in open_sides)

    def colours_connected_to(self, kind: str) -> set[Cube]:
        """The colours of the treatment rooms, quarantined or not, that are connected to that ability."""
        if kind not in self.working:
            return set()
        return {
            TREATS[self.rooms[other].kind]
            for cell, room in self.rooms.items()
            if self.ability(room.kind) == kind and not room.quarantined
            for other in self.connected(cell, room.doors)
            if self.rooms[other].kind in TREATS
        }

    def with_room(self, cell: Cell, room: Room) -> "Hospital":
        return replace(self, rooms={**self.rooms, cell: room})

    def without_rooms(self, *cells: Cell) -> "Hospital":
        return replace(self, rooms={cell: room for cell, room in self.rooms.items() if cell not in cells})

    def with_quarantine(self, *cells: Cell, quarantined: bool) -> "Hospital":
        changed = {cell: replace(self.rooms[cell], quarantined=quarantined) for cell in cells}
        return replace(self, rooms={**self.rooms, **changed})

    def with_aside(self, *kinds: str) -> "Hospital":
        return replace(self, aside=tuple(sorted((*self.aside, *kinds))))

    def without_spare(self, kind: str) -> "Hospital":
        """With a set-aside tile, or else an unlaid starting room, taken in hand."""
        if kind not in self.aside:
            return replace(self, unlaid=tuple(other for other in self.unlaid if other != kind))
        index = self.aside.index(kind)
        return replace(self, aside=self.aside[:index] + self.aside[index + 1 :])
