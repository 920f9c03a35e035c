"""How many there are of Quarantine's components, and its house rules. `tileset` has the tiles themselves."""

from typing import Literal

import msgspec

FEWEST_PLAYERS, MOST_PLAYERS = 2, 4
PATIENTS_OF_A_COLOUR = 24
GREY_CUBES = 32
MARKERS = 8
# The kinds of special room that are on sale in one game.
MARKET_KINDS = 8
# Of each special room and each extra treatment room.
COPIES = 2

# Those of the tile set; whichever the table says, for the published game; or one on every side.
Doors = Literal["printed", "any", "ignored"]


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    doors: Doors = "printed"
    duplicates: Literal["never", "once-a-turn"] = "never"
    spread: Literal["station", "adjacent"] = "station"
    bag_end: Literal["last-cube", "last-patient"] = "last-cube"
    quarantined_rooms_score: bool = True


def special_stack(players: int) -> int:
    """How many of each special room go on sale."""
    return 1 if players == FEWEST_PLAYERS else COPIES
