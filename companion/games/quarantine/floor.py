"""A hospital's cells and doors as bits, to find every place for a tile at once.

`placement` and `renovation` judge one move and say why. This only lists, and tests hold it to them.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cached_property

import msgspec

from assets.quarantine.tileset import SIDES
from companion.games.quarantine.grid import Cell

_MARGIN = 3


def bits(mask: int) -> Iterator[int]:
    """Each cell of a mask, in reading order."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


class Frame(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    """The columns and rows that have bits. Those far from every tile have none."""

    xs: tuple[int, ...]
    ys: tuple[int, ...]

    @classmethod
    def around(cls, cells: Collection[Cell]) -> "Frame":
        near = range(-_MARGIN, _MARGIN + 1)
        xs, ys = ({n + step for n in set(axis) for step in near} for axis in zip(*cells, strict=True))
        return cls(tuple(sorted(xs)), tuple(sorted(ys)))

    @cached_property
    def inner(self) -> int:
        """Where tiles may lie. The rest is the street."""
        columns, rows = (
            [n for n in range(1, len(axis) - 1) if axis[n + 1] - axis[n - 1] == 2]
            for axis in (self.xs, self.ys)
        )
        return sum(1 << n for n in columns) * sum(1 << n * len(self.xs) for n in rows)

    def bit(self, cell: Cell) -> int:
        return 1 << self.ys.index(cell[1]) * len(self.xs) + self.xs.index(cell[0])

    def cell(self, bit: int) -> Cell:
        row, column = divmod(bit.bit_length() - 1, len(self.xs))
        return self.xs[column], self.ys[row]

    def mask(self, cells: Collection[Cell]) -> int:
        return sum(map(self.bit, cells))


class Floor(msgspec.Struct, frozen=True, dict=True, cache_hash=True):
    frame: Frame
    # From one row to the next.
    stride: int
    tiles: int = 0
    # The tiles with a door on each side.
    north: int = 0
    east: int = 0
    south: int = 0
    west: int = 0
    # 0 while a Renovate has it in hand.
    lobby: int = 0

    @classmethod
    def of(cls, doors: Mapping[Cell, str], lobby: Cell, frame: Frame) -> "Floor":
        floor = cls(frame, len(frame.xs))
        for cell in doors:
            floor = floor.with_tile(frame.bit(cell), doors[cell], cell == lobby)
        return floor

    def with_tile(self, bit: int, doors: str, is_lobby: bool = False) -> "Floor":
        return Floor(
            self.frame,
            self.stride,
            self.tiles | bit,
            self.north | bit if "N" in doors else self.north,
            self.east | bit if "E" in doors else self.east,
            self.south | bit if "S" in doors else self.south,
            self.west | bit if "W" in doors else self.west,
            bit if is_lobby else self.lobby,
        )

    def without(self, bit: int) -> "Floor":
        masks = self.tiles, self.north, self.east, self.south, self.west, self.lobby
        return Floor(self.frame, self.stride, *[mask & ~bit for mask in masks])

    def doors_at(self, bit: int) -> str:
        masks = self.north, self.east, self.south, self.west
        return "".join(side for side, mask in zip(SIDES, masks, strict=True) if mask & bit)

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def facing(self, doors: str, tiles: int) -> int:
        """The cells where one of these doors would meet a door of one of these tiles."""
        return (
            ((self.south & tiles) << self.stride if "N" in doors else 0)
            | ((self.west & tiles) >> 1 if "E" in doors else 0)
            | ((self.north & tiles) >> self.stride if "S" in doors else 0)
            | ((self.east & tiles) << 1 if "W" in doors else 0)
        )

    def walls(self) -> tuple[int, ...]:
        """For each side, the cells where a door on it would face a wall."""
        north, east, south, west = (
            self.tiles ^ doors for doors in (self.north, self.east, self.south, self.west)
        )
        return south << self.stride, west >> 1, north >> self.stride, east << 1

    def connected(self, tiles: int) -> int:
        """The tiles that are connected to one of these."""
        across, down = self.east & self.west >> 1, self.south & self.north >> self.stride
        sideways = (tiles & across) << 1 | tiles >> 1 & across
        return sideways | (tiles & down) << self.stride | tiles >> self.stride & down

    def _parts(self, onward: Callable[[int], int]) -> list[int]:
        parts, left = [], self.tiles
        while left:
            part = left & self.lobby or left & -left
            while more := onward(part) & left & ~part:
                part |= more
            parts.append(part)
            left ^= part
        return parts

    @cached_property
    def chains(self) -> list[int]:
        """The sets of tiles that doors join, the lobby's first."""
        return self._parts(self.connected)

    @cached_property
    def groups(self) -> list[int]:
        """The sets of tiles that lie side by side."""
        return self.chains if len(self.chains) == 1 else self._parts(self.beside)

    @property
    def corners(self) -> int:
        """The north-west cell of each nurses' station."""
        pairs = self.tiles & self.tiles >> 1
        return pairs & pairs >> self.stride

    @cached_property
    def gaps(self) -> tuple[int, int]:
        """The empty cells that would complete a station, and those that would complete several."""
        once = twice = 0
        left, right = self.tiles << 1, self.tiles >> 1
        for side in (left, right):
            pairs = side & self.tiles
            for found in (side & pairs << self.stride, side & pairs >> self.stride):
                once, twice = once | found, twice | once & found
        return once & ~self.tiles, twice & ~self.tiles

    def _reaches_street(self, start: int, tiles: int) -> bool:
        street, reached = ~self.frame.inner, start
        while more := self.beside(reached) & ~(tiles | reached):
            if more & street:
                return True
            reached |= more
        return False

    @cached_property
    def open_cells(self) -> int:
        """The cells beside the hospital where a tile leaves the entrance open."""
        tiles, inner = self.tiles, self.frame.inner
        frontier = doubtful = self.beside(tiles) & ~tiles & inner
        for step in (1, -1, self.stride, -self.stride) if self.lobby else ():
            ray, bit = 0, self.lobby
            while (bit := bit << step if step > 0 else bit >> -step) & inner & ~tiles:
                ray |= bit
            if not bit & tiles:
                # This way out is straight, and only a tile in its way can close it.
                doubtful &= ray
        closing = (bit for bit in bits(doubtful) if not self._reaches_street(self.lobby or bit, tiles | bit))
        return frontier - sum(closing)

    def shut_in(self, doors: str, grey: int) -> int:
        """The cells where these doors would open only into quarantine."""
        return grey and self.facing(doors, grey) & ~self.facing(doors, ~grey)

    def places(self, doors: str, grey: int, has_helipad: bool) -> int:
        """Where a tile may be laid."""
        cells = self.open_cells & ~self.shut_in(doors, grey)
        return cells if has_helipad else cells & self.facing(doors, self.chains[0])

    def last_places(self, doors: str, grey: int, excused: int) -> int:
        """Where the tile that ends a Renovate may go. The `excused` cells need no chain to the lobby."""
        cells = self.open_cells & ~self.shut_in(doors, grey)
        for group in self.groups:
            cells &= self.beside(group)
        for chain in self.chains:
            if chain & self.lobby:
                cells &= self.facing(doors, chain) | excused
            elif chain & ~excused:
                cells &= self.facing(doors, chain)
        return cells

    def is_sound(self, excused: int) -> bool:
        """Whether a Renovate may end like this."""
        return (
            bool(self.lobby)
            and not self.tiles & ~self.chains[0] & ~excused
            and len(self.groups) == 1
            and self._reaches_street(self.lobby, self.tiles)
        )
