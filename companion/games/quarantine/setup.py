"""What a table decides before the first move."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from assets.quarantine import Options as Options
from assets.tileset import Tile, tile_set

Tracking = Literal["full", "light", "bag"]


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    # Only a table with the bag alone may leave it out.
    market: tuple[str, ...] = ()
    options: Options = Options()
    bag: Literal["real", "virtual"] = "real"
    tracking: Tracking = "full"
    # Changes to the default tile set.
    tiles: dict[str, Tile] = {}

    def pinned(self) -> "Setup":
        tiles = {
            kind: replace(self.tiles.get(kind, Tile()), doors=tile.doors)
            for kind, tile in tile_set(self.tiles).items()
        }
        return replace(self, tiles=tiles)
