"""What a table decides before the first move."""

from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from assets.quarantine.components import Options as Options
from assets.quarantine.tileset import Tile, tile_set

Tracking = Literal["full", "light", "bag"]
Level = Literal["easy", "medium", "expert"]


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    # Only a table with the bag alone may leave it out.
    market: tuple[str, ...] = ()
    options: Options = Options()
    bag: Literal["real", "virtual"] = "real"
    tracking: Tracking = "full"
    # Changes to the default tile set.
    tiles: dict[str, Tile] = {}
    # For each seat, the computer's level or None. A record leaves it out where only people play.
    computers: tuple[Level | None, ...] | UnsetType = UNSET

    @property
    def levels(self) -> tuple[Level | None, ...]:
        return (None,) * len(self.players) if self.computers is UNSET else self.computers

    def pinned(self) -> "Setup":
        tiles = {
            kind: replace(self.tiles.get(kind, Tile()), doors=tile.doors)
            for kind, tile in tile_set(self.tiles).items()
        }
        return replace(self, tiles=tiles)
