"""The ways through the lab, and what a cure takes there."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from assets.pandemic.world import COLOUR_NAMES, Colour
from assets.words import _
from companion.games.game import Refusal
from companion.games.pandemic.bench import LINE_NAMES, SAMPLES, Bench, Dish, Line, counted
from companion.games.pandemic.position import Position

ROUTES: dict[Dish, tuple[Dish | int, ...]] = {
    **dict.fromkeys(SAMPLES, ("centrifuge", "separator")),
    "centrifuge": ("growth", 0, 1),
    "separator": ("growth", 0, 1),
    "growth": (0, 1),
}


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
    after = with_bench(position, position.bench.with_line(index, Line(is_due=True)))
    return after.noting(_("{line}: draw a new sequence card", line=LINE_NAMES[index]))


def with_bench(position: Position, bench: Bench) -> Position:
    """Tells the table which cubes have left the lab."""
    lost = Counter({colour: position.bench.count(colour) - bench.count(colour) for colour in COLOUR_NAMES})
    after = replace(position, bench=bench)
    return after.noting(_("Back to the supply: {cubes}", cubes=counted(lost.elements()))) if +lost else after
