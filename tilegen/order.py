"""What a user asks to have printed."""

from typing import NamedTuple

from assets.tileset import TileSet
from tilegen.style import Style

FORMATS = ("pdf", "svg", "png", "tts")
DUPLEX = ("long-edge", "short-edge")
BACKS = ("none", *DUPLEX, "fold")
# The least and the most of each setting. Lengths are millimetres.
TILE_SIZES = (35.0, 70.0)
OFFSETS = (-10.0, 10.0)
BLEEDS = (0.0, 5.0)
COPIES = (1, 50)
PLAYERS = (2, 4)
DPIS = (30, 600)
DPI = 300
MOST_PICKS = 100


class Order(NamedTuple):
    style: Style = Style()
    # Parts, presets and single tiles. With none, every part.
    only: tuple[str, ...] = ()
    copies: int = 1
    players: int = 4
    tile_size: float = 50.0
    backs: str = "none"
    # How far to move the backs, right and down, on their own side of the paper.
    offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 0.0
    # A user's changes to the tile set.
    changes: TileSet | None = None

    @property
    def duplex(self) -> bool:
        return self.backs in DUPLEX
