"""What a table decides before the first move."""

from datetime import date
from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from assets.quarantine.components import Options as Options
from assets.quarantine.tileset import Tile, tile_set

Tracking = Literal["full", "light", "bag"]
Level = Literal["easy", "medium", "expert"]
Character = Literal["builder", "healer", "saboteur"]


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
    # For each seat, the character that the computer plays there, or None.
    characters: tuple[Character | None, ...] | UnsetType = UNSET
    # The day whose deal this is. Its virtual bag is the same for everybody.
    deal: date | UnsetType = UNSET

    @property
    def levels(self) -> tuple[Level | None, ...]:
        return (None,) * len(self.players) if self.computers is UNSET else self.computers

    def character(self, seat: int) -> Character | None:
        return None if self.characters is UNSET else self.characters[seat]

    def pinned(self) -> "Setup":
        tiles = {
            kind: replace(self.tiles.get(kind, Tile()), doors=tile.doors)
            for kind, tile in tile_set(self.tiles).items()
        }
        return replace(self, tiles=tiles)
