"""What a table chooses before a game."""

from typing import Annotated, Literal

import msgspec

from assets.dice_hospital import AMBULANCE_SEATS, CRISIS_VALUES, STARTING_VALUES, VARIANTS, VariantId
from scoring.games.dice_hospital import BEDS


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    variants: Annotated[tuple[VariantId, ...], msgspec.Meta(max_length=len(VARIANTS))] = ()
    dice: Literal["virtual", "real"] = "virtual"
    # Follow each patient die, rather than only count them.
    wards: bool = False

    @property
    def starting_values(self) -> tuple[int, ...]:
        return CRISIS_VALUES if "opening-crisis" in self.variants else STARTING_VALUES

    @property
    def epidemic(self) -> bool:
        return "national-epidemic" in self.variants

    @property
    def arrivals(self) -> int:
        """How many patients each hospital admits in a round."""
        return AMBULANCE_SEATS + self.epidemic

    def overflow(self, staying: int, arriving: int | None = None) -> int:
        """How many must make room: unless it is said, for a round's arrivals."""
        arriving = self.arrivals if arriving is None else arriving
        return min(max(staying + arriving - BEDS, 0), arriving)

    @property
    def neglect(self) -> int:
        return 2 if "resistant-superbugs" in self.variants else 1


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    options: Options = Options()
