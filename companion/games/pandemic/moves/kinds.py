"""What all of Pandemic's moves have in common."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import force_setattr

from assets.pandemic.world import card_named
from companion.games.game import Move, Refusal, RuledMove
from companion.games.pandemic.position import Position
from companion.games.pandemic.setup import Setup

Index = Annotated[int, Meta(ge=0)]
LineIndex = Annotated[int, Meta(ge=0, le=1)]
LastingEvent = Literal[
    "one-quiet-night", "infection-zone-ban", "improved-sanitation", "sequencing-breakthrough"
]
Place = Literal["discards", "top", "top-group", "bottom-group", "removed"]
FORECAST_CARDS = 6


class PandemicMove(RuledMove[Position], frozen=True):
    # The fields that hold a city, or several.
    city_fields: ClassVar[tuple[str, ...]] = ()
    # Those are infection cards, among which a Mutation card may be.
    names_cards: ClassVar[bool] = False

    def __post_init__(self) -> None:
        for field in self.city_fields:
            if named := getattr(self, field):
                spelled = card_named(named) if isinstance(named, str) else tuple(map(card_named, named))
                force_setattr(self, field, spelled)

    def belongs(self, setup: Setup, /) -> bool:
        """Whether the game has the challenge that the move is part of."""
        return True

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        yield from ()

    def keeps_notes(self, position: Position, /) -> bool:
        """Whether the table may still be carrying out what the moves before it said."""
        return position.drawn > 0 or position.step == "infect"

    def refit(self, then: Position, now: Position, /) -> "PandemicMove":
        return self


def ruled(move: Move) -> PandemicMove:
    assert isinstance(move, PandemicMove)
    return move
