"""The Lab challenge's actions."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.world import CARD_NAMES, COLOUR_NAMES, Colour, cubes_of
from assets.words import _
from companion.games.game import Refusal
from companion.games.pandemic.bench import DISH_NAMES, LINE_NAMES, SAMPLES, Dish, Line, counted
from companion.games.pandemic.endings import out_of_cubes
from companion.games.pandemic.moves import Characterize, DrawSequence, LabAction, Process, TryCure
from companion.games.pandemic.position import Position
from companion.games.pandemic.spread import remove

ROUTES: dict[Dish, tuple[Dish | int, ...]] = {
    **dict.fromkeys(SAMPLES, ("centrifuge", "separator")),
    "centrifuge": ("growth", 0, 1),
    "separator": ("growth", 0, 1),
    "growth": (0, 1),
}


def refusals(position: Position, move: LabAction) -> Iterator[Refusal]:
    match move:
        case Process():
            yield from _process_refusals(position, move)
        case Characterize():
            yield from _characterize_refusals(position, move)
        case TryCure():
            yield from _test_refusals(position, move)
        case DrawSequence(line=1) if len(position.stations) < 2:
            yield Refusal("second-line", _("The second research line opens with the second station."))


def apply(position: Position, move: LabAction) -> Position:
    bench = position.bench
    match move:
        case Process():
            return _process(position, move)
        case Characterize(index, colour):
            if (other := bench.line_of(colour)) is not None and other != index:
                bench = bench.with_line(other, Line())
                position = position.noting(_("{line} is discarded", line=LINE_NAMES[other]))
            bench = bench.with_line(index, bench.lines[index]._replace(colour=colour))
        case TryCure(index, city):
            line = bench.lines[index]
            assert line.colour
            bench = bench.with_line(index, line._replace(tested=True))
            position = remove(position, city, line.colour, 1) if city else position
        case DrawSequence(card, index) if index is not None:
            old, new = bench.lines[index], Line(card, cubes=(None,) * len(card.spots))
            if old.colour in card.cures:
                new = new._replace(colour=old.colour, tested=old.tested).filled(old.held, position.eradicated)
            bench = bench.with_line(index, new)
    return _returning(position, replace(position, bench=bench))


def cured_refusals(position: Position, colour: Colour) -> Iterator[Refusal]:
    if colour in position.cured:
        yield Refusal("cured", _("This disease is already cured: {colour}.", colour=COLOUR_NAMES[colour]))


def cure_refusals(position: Position, colour: Colour) -> Iterator[Refusal]:
    index = position.bench.line_of(colour)
    if index is None:
        yield Refusal(
            "line", _("No research line is characterized as {colour}.", colour=COLOUR_NAMES[colour])
        )
        return
    if not all(position.bench.lines[index].cubes):
        yield Refusal("line", _("The sequence card still has empty spots."))
    if not position.bench.lines[index].tested:
        yield Refusal("line", _("The cure hasn't been tested."))


def restart_line(position: Position, colour: Colour) -> Position:
    index = position.bench.line_of(colour)
    if index is None:
        return position
    after = _returning(position, replace(position, bench=position.bench.with_line(index, Line(is_due=True))))
    return after.noting(_("{line}: draw a new sequence card", line=LINE_NAMES[index]))


def _returning(before: Position, after: Position) -> Position:
    """Tell the table which cubes have left the lab."""
    lost = Counter(
        {colour: before.bench.count(colour) - after.bench.count(colour) for colour in COLOUR_NAMES}
    )
    return after.noting(_("Back to the supply: {cubes}", cubes=counted(lost.elements()))) if +lost else after


def _process_refusals(position: Position, move: Process) -> Iterator[Refusal]:
    cubes = position.bench.dishes[move.source]
    if move.to not in ROUTES[move.source]:
        yield Refusal("route", _("Cubes don't go that way in the lab."), impossible=True)
    if not cubes:
        yield Refusal("empty-dish", _("{dish} is empty.", dish=DISH_NAMES[move.source]), impossible=True)
    if move.to == "centrifuge" and move.colour not in cubes:
        yield Refusal(
            "centrifuge", _("The centrifuge keeps one colour that the dish holds."), impossible=True
        )
    if move.to != "centrifuge" and move.colour:
        yield Refusal("centrifuge", _("Only the centrifuge keeps a single colour."))
    if isinstance(move.to, int):
        yield from _uncharacterized(position.bench.lines[move.to])


def _process(position: Position, move: Process) -> Position:
    cubes = position.bench.dishes[move.source]
    bench = position.bench.with_dish(move.source, ())
    if isinstance(move.to, int):
        bench = bench.with_line(move.to, bench.lines[move.to].filled(cubes, position.eradicated))
    elif move.to == "centrifuge":
        bench = bench.adding(move.to, (cube for cube in cubes if cube == move.colour))
    elif move.to == "separator":
        bench = bench.adding(move.to, set(cubes))
    else:
        if short := next((cube for cube in cubes if position.supply(cube) < cubes.count(cube)), None):
            return replace(position, ending=out_of_cubes(short))
        bench = bench.adding(move.to, cubes * 2)
        position = position.noting(_("From the supply to the growth dish: {cubes}", cubes=counted(cubes)))
    return _returning(position, replace(position, bench=bench))


def _characterize_refusals(position: Position, move: Characterize) -> Iterator[Refusal]:
    line = position.bench.lines[move.line]
    if line.card is None:
        yield Refusal("line", _("This research line has no sequence card."), impossible=True)
        return
    if line.colour:
        yield Refusal("line", _("This research line is already characterized."))
    if move.colour not in line.card.cures:
        yield Refusal(
            "vial", _("The sequence card has no such vial: {colour}.", colour=COLOUR_NAMES[move.colour])
        )
    yield from cured_refusals(position, move.colour)
    if move.colour == "purple":
        yield from _no_purple(position)


def _test_refusals(position: Position, move: TryCure) -> Iterator[Refusal]:
    line = position.bench.lines[move.line]
    yield from _uncharacterized(line)
    assert line.colour
    if move.city and not position.held(move.city, line.colour):
        text = _("{city} holds {cubes}.", city=CARD_NAMES[move.city], cubes=cubes_of(line.colour, 0))
        yield Refusal("no-cubes", text, impossible=True)
    if line.tested:
        yield Refusal("line", _("This cure has already been tested."))
    if not line.held:
        yield Refusal("line", _("A test needs a cube on the sequence card."))
    if line.colour == "purple" and position.setup.has_panic:
        yield from _no_purple(position)
    if not move.city and position.on_board(line.colour):
        yield Refusal("test-city", _("A test removes a cube: say from which city."))


def _uncharacterized(line: Line) -> Iterator[Refusal]:
    if not line.colour:
        yield Refusal("line", _("This research line isn't characterized yet."), impossible=True)


def _no_purple(position: Position) -> Iterator[Refusal]:
    if not position.on_board("purple"):
        yield Refusal("purple-city", _("That takes the card of a city that holds purple, and none does."))
