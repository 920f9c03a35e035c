"""What a user asks to have printed."""

from typing import NamedTuple

from assets.quarantine.components import Options
from assets.quarantine.tileset import TileSet
from tilegen.drawing.style import Style

FORMATS = ("pdf", "svg", "png", "tts")
DUPLEX = ("long-edge", "short-edge")
BACKS = ("none", *DUPLEX, "fold")
SIDES = ("both", "fronts", "backs")
# The least and the most of each setting. Lengths are millimetres.
TILE_SIZES = (35.0, 70.0)
OFFSETS = (-10.0, 10.0)
BLEEDS = (0.0, 5.0)
MARGINS = (0.0, 25.0)
CUBE_SIZES = (5.0, 16.0)
THICKNESSES = (0.2, 3.0)
COPIES = (1, 50)
PLAYERS = (2, 4)
DPIS = (30, 600)
DPI = 300
MOST_PICKS = 100
# A tile's places take 8 mm cubes when it is 50 mm wide.
CUBE_SHARE = 8 / 50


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
    # For turning the stack by hand: only the fronts, or only the backs, of a duplex order.
    sides: str = "both"
    # With none, the cubes fit the tiles' places.
    cube_size: float | None = None
    # Of a finished tile, for the depth of the box.
    thickness: float = 1.5
    house_rules: Options = Options()
    # The special rooms that the room guide shows. With none, all of them.
    market: tuple[str, ...] = ()
    # The ids of the looks that the first mats get. The rest get those that the app deals first.
    looks: tuple[str, ...] = ()
    # Only the rules, in the order for folding and stapling.
    booklet: bool = False

    @property
    def duplex(self) -> bool:
        return self.backs in DUPLEX

    @property
    def cube(self) -> float:
        return self.cube_size or round(self.tile_size * CUBE_SHARE, 1)
