"""What a table decides before the first move."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from assets.tileset import Tile, tile_set


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    doors: Literal["printed", "any"] = "printed"
    duplicates: Literal["never", "once-a-turn"] = "never"
    spread: Literal["station", "adjacent"] = "station"
    bag_end: Literal["last-cube", "last-patient"] = "last-cube"
    quarantined_rooms_score: bool = True


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    market: tuple[str, ...]
    options: Options = Options()
    bag: Literal["real", "virtual"] = "real"
    tracking: Literal["full", "light"] = "full"
    # Changes to the default tile set.
    tiles: dict[str, Tile] = {}

    def pinned(self) -> "Setup":
        tiles = {
            kind: replace(self.tiles.get(kind, Tile()), doors=tile.doors)
            for kind, tile in tile_set(self.tiles).items()
        }
        return replace(self, tiles=tiles)
