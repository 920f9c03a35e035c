"""What lies in the lab: five dishes and two research lines."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple, get_args

import msgspec

from assets.pandemic.world import COLOURS, ORDINARY, Colour, cubes_of
from assets.words import Phrase, _, listed

Sample = Literal["sample-1", "sample-2"]
Dish = Literal["sample-1", "sample-2", "centrifuge", "separator", "growth"]
Spot = Literal["grey", "blue", "yellow", "black", "red"]
SAMPLES: tuple[Sample, ...] = get_args(Sample)
SPOTS: tuple[Spot, ...] = get_args(Spot)
MOST_SPOTS = 12

DISH_NAMES: dict[Dish, Phrase] = {
    "sample-1": _("Sample dish {n}", n=1),
    "sample-2": _("Sample dish {n}", n=2),
    "centrifuge": _("Centrifuge"),
    "separator": _("Separator"),
    "growth": _("Growth dish"),
}
LINE_NAMES = (_("Research line {n}", n=1), _("Research line {n}", n=2))


class SequenceCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    cures: Annotated[tuple[Colour, ...], msgspec.Meta(min_length=1, max_length=len(COLOURS))]
    spots: Annotated[tuple[Spot, ...], msgspec.Meta(min_length=1, max_length=MOST_SPOTS)]


def _card(cures: tuple[Colour, ...], *counts: int) -> SequenceCard:
    return SequenceCard(cures, tuple(spot for spot, n in zip(SPOTS, counts, strict=True) for _i in range(n)))


# Counts of grey, blue, yellow, black and red spots, from one unofficial source.
SEQUENCE_CARDS = (
    *(_card((colour,), *(4 * (spot == colour) for spot in SPOTS)) for colour in ORDINARY),
    _card(("blue", "yellow"), 2, 1, 3, 0, 0),
    _card(("blue", "red"), 2, 1, 0, 0, 3),
    _card(("blue", "black"), 2, 3, 0, 1, 0),
    _card(("yellow", "red"), 2, 0, 1, 0, 3),
    _card(("yellow", "black"), 2, 0, 1, 3, 0),
    _card(("black", "red"), 2, 0, 0, 3, 1),
    _card(COLOURS, 2, 1, 4, 0, 1),
    _card(COLOURS, 2, 0, 1, 4, 1),
    _card(COLOURS, 2, 1, 0, 1, 4),
    _card(COLOURS, 2, 4, 1, 1, 0),
)


class Line(NamedTuple):
    card: SequenceCard | None = None
    colour: Colour | None = None
    tested: bool = False
    # The cube on each spot of the card.
    cubes: tuple[Colour | None, ...] = ()
    # The line is owed a card that costs no action: at set-up, and after a cure.
    is_due: bool = False

    @property
    def held(self) -> list[Colour]:
        return [cube for cube in self.cubes if cube]

    def wants(self, index: int) -> Colour | None:
        assert self.card
        spot = self.card.spots[index]
        return self.colour if spot == "grey" else spot

    def filled(self, offered: Iterable[Colour], eradicated: Collection[Colour]) -> "Line":
        """Cubes go to spots of their own colour first, and only then to spots that take any."""
        left, cubes = list(offered), list(self.cubes)
        for takes_any in (False, True):
            # From the end, so that grey spots, which come first, are filled last.
            for index in reversed(range(len(cubes))):
                wanted = self.wants(index)
                fitting = [cube for cube in left if cube == wanted or (takes_any and wanted in eradicated)]
                if fitting and not cubes[index]:
                    cubes[index] = fitting[0]
                    left.remove(fitting[0])
        return self._replace(cubes=tuple(cubes))


class Bench(NamedTuple):
    dishes: Mapping[Dish, tuple[Colour, ...]] = dict.fromkeys(DISH_NAMES, ())
    lines: tuple[Line, ...] = (Line(is_due=True), Line())

    def count(self, colour: Colour) -> int:
        return sum(cubes.count(colour) for cubes in (*self.dishes.values(), *(n.cubes for n in self.lines)))

    def with_dish(self, dish: Dish, cubes: Iterable[Colour]) -> "Bench":
        return self._replace(dishes={**self.dishes, dish: tuple(sorted(cubes, key=COLOURS.index))})

    def adding(self, dish: Dish, cubes: Iterable[Colour]) -> "Bench":
        return self.with_dish(dish, (*self.dishes[dish], *cubes))

    def with_line(self, index: int, line: Line) -> "Bench":
        return self._replace(lines=(*self.lines[:index], line, *self.lines[index + 1 :]))

    def line_of(self, colour: Colour) -> int | None:
        return next((index for index, line in enumerate(self.lines) if line.colour == colour), None)


def counted(cubes: Iterable[Colour]) -> Phrase:
    counts = Counter(cubes)
    parts = [cubes_of(colour, counts[colour]) for colour in COLOURS if counts[colour]]
    return listed(parts) if parts else _("empty")
