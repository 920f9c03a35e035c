"""The Material Symbols that ship in `assets/icons`. `tools/icons.py` adds more."""

from functools import cache, lru_cache

import msgspec

from assets.quarantine.pictures import ICONS
from tilegen.drawing.shapes import Art, Paint, Path, Placed, Step

SIZE = 100


def icon(name: str, x: float, y: float, size: float, colour: str) -> Placed:
    """An icon with its middle at x, y."""
    return icon_art(name, Paint(colour)).at(x - size / 2, y - size / 2, size / SIZE)


@lru_cache(maxsize=512)
def icon_art(name: str, paint: Paint) -> Art:
    return Art(SIZE, SIZE, [Path(_steps(name), paint)])


@cache
def _steps(name: str) -> tuple[Step, ...]:
    return msgspec.json.decode(_icons()[name], type=tuple[Step, ...])


@cache
def _icons() -> dict[str, msgspec.Raw]:
    return msgspec.json.decode(ICONS.read_bytes(), type=dict[str, msgspec.Raw])
