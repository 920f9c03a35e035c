"""Cells and doors. x grows east and y grows south."""

from collections.abc import Callable, Collection, Iterable
from functools import cache

from assets.quarantine.tileset import SIDES, in_order

Cell = tuple[int, int]

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


@cache
def rotations(doors: str) -> tuple[str, ...]:
    """Each different way that these doors can lie, turning clockwise."""
    turned = (in_order([SIDES[(SIDES.index(side) + turns) % 4] for side in doors]) for turns in range(4))
    return tuple(dict.fromkeys(turned))


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def block(corner: Cell) -> tuple[Cell, ...]:
    """The 2x2 area with this north-west cell."""
    x, y = corner
    return (x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)


def corners_around(cell: Cell) -> tuple[Cell, ...]:
    """The north-west cells of the four 2x2 areas that hold this cell."""
    return block((cell[0] - 1, cell[1] - 1))


def stations_with(cells: Collection[Cell], cell: Cell) -> list[Cell]:
    """The nurses' stations that a tile on this cell is, or would be, part of."""
    return [
        corner
        for corner in corners_around(cell)
        if all(other in cells or other == cell for other in block(corner))
    ]


def reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (cell[1], cell[0]))


def frontier(cells: Collection[Cell]) -> list[Cell]:
    return reading_order({other for cell in cells for other in beside(cell) if other not in cells})


def reach(start: Cell, onward: Callable[[Cell], Iterable[Cell]]) -> set[Cell]:
    reached, waiting = {start}, [start]
    while waiting:
        for cell in onward(waiting.pop()):
            if cell not in reached:
                reached.add(cell)
                waiting.append(cell)
    return reached


def opens_to_street(cells: Collection[Cell], start: Cell) -> bool:
    """Whether empty cells lead from beside `start` to the outside."""
    columns, rows = {x for x, _y in cells}, {y for _x, y in cells}
    seen, waiting = {*cells}, [start]
    while waiting:
        for cell in beside(waiting.pop()):
            if cell not in seen:
                # An empty row or column runs straight out, so far-flung tiles never lengthen the search.
                if cell[0] not in columns or cell[1] not in rows:
                    return True
                seen.add(cell)
                waiting.append(cell)
    return False
