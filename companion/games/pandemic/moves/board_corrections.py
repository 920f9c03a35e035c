"""Making the board and the lab match the table. No card or role acts on it, and no cube goes missing."""

from collections.abc import Iterator
from typing import Annotated, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from assets.pandemic.cards import Feat, award_name
from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, Colour, cubes_of
from assets.words import Phrase, _, labelled
from companion.games.game import Refusal
from companion.games.pandemic.awards import deeds_standing
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES, MOST_SPOTS, Dish
from companion.games.pandemic.malformed import not_in_game
from companion.games.pandemic.moves.kinds import Index, LineIndex, PandemicMove
from companion.games.pandemic.position import CITY_HOLDS, LAST_OUTBREAK, RATES, Position
from companion.games.pandemic.setup import Setup

T = TypeVar("T")


class Correction(PandemicMove, frozen=True, kw_only=True):
    # The awards are worked out again, and a step that is under way goes on.
    rework: bool = False

    def keeps_notes(self, position: Position, /) -> bool:
        return position.has_cubes_to_place or super().keeps_notes(position)

    @property
    def is_correction(self) -> bool:
        return True


def carried(given: T, then: T, now: T) -> T:
    """What a correction left as it was is the app's own figure, and follows the position."""
    return now if given == then else given


class _CubesCorrection(Correction, frozen=True):
    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        after = self.apply(position)
        for colour in position.setup.colours:
            if after.supply(colour) < 0:
                text = _("The supply has {cubes}.", cubes=cubes_of(colour, position.supply(colour)))
                yield Refusal("supply", text, impossible=True)


class SetCubes(_CubesCorrection, frozen=True, tag="set-cubes"):
    city: str
    colour: Colour
    cubes: Annotated[int, Meta(ge=0, le=CITY_HOLDS)]

    city_fields = ("city",)

    def apply(self, position: Position, /) -> Position:
        return position.with_cubes(self.city, self.colour, self.cubes)

    def describe(self, position: Position, /) -> Phrase:
        return labelled(CARD_NAMES[self.city], cubes_of(self.colour, self.cubes))


class SetOutbreaks(Correction, frozen=True, tag="set-outbreaks"):
    outbreaks: Annotated[int, Meta(ge=0, le=LAST_OUTBREAK)]

    def apply(self, position: Position, /) -> Position:
        return replace(position, outbreaks=self.outbreaks)

    def describe(self, position: Position, /) -> Phrase:
        return labelled(_("Outbreaks"), self.outbreaks)


class SetRate(Correction, frozen=True, tag="set-rate"):
    space: Annotated[int, Meta(ge=0, lt=len(RATES))]

    def apply(self, position: Position, /) -> Position:
        return replace(position, rate_space=self.space)

    def describe(self, position: Position, /) -> Phrase:
        return _("Infection rate {rate}, on space {n}", rate=RATES[self.space], n=self.space + 1)


class SetCure(Correction, frozen=True, tag="set-cure"):
    colour: Colour
    cured: bool

    def apply(self, position: Position, /) -> Position:
        cured = position.cured | {self.colour} if self.cured else position.cured - {self.colour}
        return replace(position, cured=cured)

    def describe(self, position: Position, /) -> Phrase:
        return labelled(_("Cured") if self.cured else _("Not cured"), COLOUR_NAMES[self.colour])


class SetAward(Correction, frozen=True, tag="set-award"):
    """Say which team cured or eradicated a disease, and whether that was the first of its kind."""

    feat: Feat
    colour: Colour
    team: Index
    first: bool = False

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if (self.feat, self.colour) not in (deed[:2] for deed in deeds_standing(position)):
            yield Refusal("award", _("Nobody has earned that award."), impossible=True)

    def apply(self, position: Position, /) -> Position:
        deeds = list(position.deeds)
        at = [deed[:2] for deed in deeds].index((self.feat, self.colour))
        deed = deeds.pop(at)._replace(team=self.team, is_supposed=False)
        deeds.insert(0 if self.first else at, deed)
        return replace(position, deeds=tuple(deeds))

    def describe(self, position: Position, /) -> Phrase:
        award = award_name(self.feat, "first" if self.first else self.colour)
        return labelled(position.setup.names(self.team), award)


class SetStation(Correction, frozen=True, tag="set-station"):
    city: str
    built: bool

    city_fields = ("city",)

    def apply(self, position: Position, /) -> Position:
        others = tuple(station for station in position.stations if station != self.city)
        return replace(position, stations=(*others, self.city) if self.built else others)

    def describe(self, position: Position, /) -> Phrase:
        return labelled(CARD_NAMES[self.city], _("Station") if self.built else _("No station"))


class _LabCorrection(_CubesCorrection, frozen=True):
    def belongs(self, setup: Setup, /) -> bool:
        return setup.has_lab


class SetDish(_LabCorrection, frozen=True, tag="set-dish"):
    dish: Dish
    colour: Colour
    cubes: Annotated[int, Meta(ge=0, le=24)]

    def apply(self, position: Position, /) -> Position:
        kept = [cube for cube in position.bench.dishes[self.dish] if cube != self.colour]
        return replace(position, bench=position.bench.with_dish(self.dish, kept + [self.colour] * self.cubes))

    def describe(self, position: Position, /) -> Phrase:
        return labelled(DISH_NAMES[self.dish], cubes_of(self.colour, self.cubes))


class SetLine(_LabCorrection, frozen=True, tag="set-line"):
    line: LineIndex
    colour: Colour | None
    tested: bool
    cubes: Annotated[tuple[Colour | None, ...], Meta(max_length=MOST_SPOTS)]

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        line = position.bench.lines[self.line]
        if line.card is None or len(self.cubes) != len(line.cubes):
            yield Refusal("line", _("The sequence card doesn't have those spots."), impossible=True)
        if "purple" in self.cubes and not position.setup.has_purple:
            yield not_in_game()
        if self.colour and position.bench.line_of(self.colour) not in (None, self.line):
            yield Refusal("line", _("The other research line has that colour."))
        yield from super().refusals(position)

    def apply(self, position: Position, /) -> Position:
        line = position.bench.lines[self.line]._replace(
            colour=self.colour, tested=self.tested, cubes=self.cubes
        )
        return replace(position, bench=position.bench.with_line(self.line, line))

    def describe(self, position: Position, /) -> Phrase:
        return _("{line}: set to match the table", line=LINE_NAMES[self.line])

    def refit(self, then: Position, now: Position, /) -> "SetLine":
        old, new = then.bench.lines[self.line], now.bench.lines[self.line]
        is_same_card = old.card == new.card
        cubes = (
            map(carried, self.cubes, old.cubes, new.cubes)
            if is_same_card
            else carried(self.cubes, old.cubes, new.cubes)
        )
        colour, tested = (
            carried(self.colour, old.colour, new.colour),
            carried(self.tested, old.tested, new.tested),
        )
        return replace(self, colour=colour, tested=tested, cubes=tuple(cubes))
