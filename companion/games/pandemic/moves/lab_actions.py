"""The Lab challenge's actions."""

from collections.abc import Iterator

from msgspec import field
from msgspec.structs import replace

from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, Colour
from assets.words import Phrase, _, detailed
from companion.games.game import Refusal
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES, Dish, Line, SequenceCard, counted
from companion.games.pandemic.endings import out_of_cubes
from companion.games.pandemic.lab import ROUTES, cured_refusals, with_bench
from companion.games.pandemic.labels import lab_place
from companion.games.pandemic.moves.actions import missing_cubes
from companion.games.pandemic.moves.kinds import LineIndex, PandemicMove
from companion.games.pandemic.position import Position
from companion.games.pandemic.setup import Setup
from companion.games.pandemic.spread import remove


class LabAction(PandemicMove, frozen=True):
    def belongs(self, setup: Setup, /) -> bool:
        return setup.has_lab


class Process(LabAction, frozen=True, tag="process"):
    source: Dish = field(name="from")
    # Another dish, or a research line.
    to: Dish | LineIndex
    colour: Colour | None = None

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        cubes = position.bench.dishes[self.source]
        if self.to not in ROUTES[self.source]:
            yield Refusal("route", _("Cubes don't go that way in the lab."), impossible=True)
        if not cubes:
            yield Refusal("empty-dish", _("{dish} is empty.", dish=DISH_NAMES[self.source]), impossible=True)
        if self.to == "centrifuge" and self.colour not in cubes:
            text = _("The centrifuge keeps one colour that the dish holds.")
            yield Refusal("centrifuge", text, impossible=True)
        if self.to != "centrifuge" and self.colour:
            yield Refusal("centrifuge", _("Only the centrifuge keeps a single colour."))
        if isinstance(self.to, int):
            yield from _uncharacterized(position.bench.lines[self.to])

    def apply(self, position: Position, /) -> Position:
        cubes = position.bench.dishes[self.source]
        bench = position.bench.with_dish(self.source, ())
        if isinstance(self.to, int):
            bench = bench.with_line(self.to, bench.lines[self.to].filled(cubes, position.eradicated))
        elif self.to == "centrifuge":
            bench = bench.adding(self.to, (cube for cube in cubes if cube == self.colour))
        elif self.to == "separator":
            bench = bench.adding(self.to, set(cubes))
        else:
            if short := next((cube for cube in cubes if position.supply(cube) < cubes.count(cube)), None):
                return replace(position, ending=out_of_cubes(short))
            bench = bench.adding(self.to, cubes * 2)
            position = position.noting(_("From the supply to the growth dish: {cubes}", cubes=counted(cubes)))
        return with_bench(position, bench)

    def describe(self, position: Position, /) -> Phrase:
        return _(
            "Processed from {source} to {target}", source=lab_place(self.source), target=lab_place(self.to)
        )

    def refit(self, then: Position, now: Position, /) -> "Process":
        """A dish of one colour left the centrifuge no choice."""
        before, after = (set(position.bench.dishes[self.source]) for position in (then, now))
        return replace(self, colour=after.pop()) if before == {self.colour} and len(after) == 1 else self


class Characterize(LabAction, frozen=True, tag="characterize"):
    line: LineIndex
    colour: Colour

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        line = position.bench.lines[self.line]
        if line.card is None:
            yield Refusal("line", _("This research line has no sequence card."), impossible=True)
            return
        if line.colour:
            yield Refusal("line", _("This research line is already characterized."))
        if self.colour not in line.card.cures:
            text = _("The sequence card has no such vial: {colour}.", colour=COLOUR_NAMES[self.colour])
            yield Refusal("vial", text)
        yield from cured_refusals(position, self.colour)
        if self.colour == "purple":
            yield from _no_purple(position)

    def apply(self, position: Position, /) -> Position:
        bench = position.bench
        if (other := bench.line_of(self.colour)) is not None and other != self.line:
            bench = bench.with_line(other, Line())
            position = position.noting(_("{line} is discarded", line=LINE_NAMES[other]))
        return with_bench(
            position, bench.with_line(self.line, bench.lines[self.line]._replace(colour=self.colour))
        )

    def describe(self, position: Position, /) -> Phrase:
        return _(
            "{line}: characterized as {colour}", line=LINE_NAMES[self.line], colour=COLOUR_NAMES[self.colour]
        )


class TryCure(LabAction, frozen=True, tag="test"):
    line: LineIndex
    city: str | None = None

    city_fields = ("city",)

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        line = position.bench.lines[self.line]
        yield from _uncharacterized(line)
        assert line.colour
        if self.city:
            yield from missing_cubes(position, self.city, line.colour, 1)
        if line.tested:
            yield Refusal("line", _("This cure has already been tested."))
        if not line.held:
            yield Refusal("line", _("A test needs a cube on the sequence card."))
        if line.colour == "purple" and position.setup.has_panic:
            yield from _no_purple(position)
        if not self.city and position.on_board(line.colour):
            yield Refusal("test-city", _("A test removes a cube: say from which city."))

    def apply(self, position: Position, /) -> Position:
        line = position.bench.lines[self.line]
        assert line.colour
        position = remove(position, self.city, line.colour, 1) if self.city else position
        return with_bench(position, position.bench.with_line(self.line, line._replace(tested=True)))

    def describe(self, position: Position, /) -> Phrase:
        tested = _("{line}: tested", line=LINE_NAMES[self.line])
        return detailed(tested, CARD_NAMES[self.city]) if self.city else tested

    def refit(self, then: Position, now: Position, /) -> "TryCure":
        colour = now.bench.lines[self.line].colour
        return replace(self, city=None) if colour and not now.on_board(colour) else self


class DrawSequence(LabAction, frozen=True, tag="sequence"):
    card: SequenceCard
    # With no line, the card is discarded.
    line: LineIndex | None = None

    def refusals(self, position: Position, /) -> Iterator[Refusal]:
        if self.line == 1 and len(position.stations) < 2:
            yield Refusal("second-line", _("The second research line opens with the second station."))

    def apply(self, position: Position, /) -> Position:
        if self.line is None:
            return position
        old, new = position.bench.lines[self.line], Line(self.card, cubes=(None,) * len(self.card.spots))
        if old.colour in self.card.cures:
            new = new._replace(colour=old.colour, tested=old.tested).filled(old.held, position.eradicated)
        return with_bench(position, position.bench.with_line(self.line, new))

    def describe(self, position: Position, /) -> Phrase:
        if self.line is None:
            return _("A sequence card is drawn and discarded")
        return _("{line}: a new sequence card", line=LINE_NAMES[self.line])


def _uncharacterized(line: Line) -> Iterator[Refusal]:
    if not line.colour:
        yield Refusal("line", _("This research line isn't characterized yet."), impossible=True)


def _no_purple(position: Position) -> Iterator[Refusal]:
    if not position.on_board("purple"):
        yield Refusal("purple-city", _("That takes the card of a city that holds purple, and none does."))
