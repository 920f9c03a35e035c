"""The wordmarks, in lettering of our own: one round stroke, edged and raised like the tiles' furniture."""

from functools import lru_cache

from tilegen.drawing.blocks import emblem
from tilegen.drawing.palette import GOLD, INK, TEAL, WHITE
from tilegen.drawing.pen import parse_path
from tilegen.drawing.shapes import Art, Box, Paint, Path, Shape, Step, circle, rect
from tilegen.drawing.text import CENTRE, fit
from tilegen.quarantine.identity.cast import patient_cube
from tilegen.quarantine.identity.germ import germ

STROKE, EDGE, DROP, SPACE = 3.5, 0.85, 1.1, 4.75
HEIGHT, BASELINE = 28.0, 21.0
BOWL = "M9.4 -5C9.4 -7.9 7.4 -10 4.7 -10C2 -10 0 -7.9 0 -5C0 -2.1 2 0 4.7 0C7.4 0 9.4 -2.1 9.4 -5"
# The width and the course of each letter's stroke, from the start of its baseline.
LETTERS = {
    "B": (10, "M0 0L0 -16 4.4 -16C10 -16 10 -8.6 4.4 -8.6M0 -8.6L5.2 -8.6C11.6 -8.6 11.6 0 5.2 0L0 0"),
    "Q": (
        21,
        "M21 -7.4C21 -13.2 16.3 -17.9 10.5 -17.9C4.7 -17.9 0 -13.2 0 -7.4C0 -1.6 4.7 3.1 10.5 3.1"
        "C16.3 3.1 21 -1.6 21 -7.4M17.4 .8C20 4 23 4.6 27 4.2",
    ),
    "a": (9.4, BOWL + "M9.4 -10L9.4 0"),
    "d": (9.4, BOWL + "M9.4 -16L9.4 0"),
    "e": (9.4, "M.4 -4.7L9.4 -5.5C9 -11.8 0 -11.6 0 -5C0 -.2 5 1.2 8.2 -.8"),
    "i": (0, "M0 -10L0 0"),
    "n": (8.2, "M0 -10L0 0M0 -5.4C0 -11.4 8.2 -11.6 8.2 -5.8L8.2 0"),
    "r": (5.2, "M0 -10L0 0M0 -4.6C0 -8.4 2.6 -10 5.6 -10"),
    "s": (6.8, "M6.3 -9.4C3.6 -10.8 .2 -10 .2 -7.6C.2 -4.4 6.8 -5.8 6.8 -2.4C6.8 .2 2.6 .8 0 -.8"),
    "t": (5.6, "M1.6 -14L1.6 -3.4C1.6 -.6 3.2 .2 5.6 0M-.4 -10L5.4 -10"),
    "u": (8.2, "M8.2 -10L8.2 0M8.2 -4.6C8.2 1.4 0 1.6 0 -4.2L0 -10"),
}
OURS = ("Bedside", "Quarantine")


@lru_cache(maxsize=16)
def wordmark(name: str, low_ink: bool = False) -> Art:
    """Any other name than `OURS`, such as a tile set's title, is set in type beside the germ."""
    if name not in OURS:
        return _in_type(name, low_ink)
    x, dot, steps = STROKE / 2 + EDGE + 0.1, 0.0, list[Step]()
    for letter in name:
        width, course = LETTERS[letter]
        dot = x if letter == "i" else dot
        for verb, points in parse_path(course):
            steps.append((verb, tuple(n + (BASELINE if i % 2 else x) for i, n in enumerate(points))))
        x += width + SPACE
    edge = _stroked(steps, INK, STROKE + (0.9 if low_ink else 2 * EDGE))
    shapes: list[Shape] = [] if low_ink else [edge.at(DROP / 2, DROP)]
    if name == "Quarantine":
        middle = STROKE / 2 + EDGE + 10.6, BASELINE - 7.4
        shapes += [circle(*middle, 10, Paint(WHITE if low_ink else GOLD))]
        shapes += [germ("head", low_ink).within(Box(*middle, 0, 0).inset(-9.4))]
    shapes += [edge.at(0, 0), _stroked(steps, WHITE, STROKE).at(0, 0)]
    place = Box(dot, BASELINE - 15.6, 0, 0).inset(-3.1)
    if name == "Quarantine":
        shapes.append(patient_cube("red", low_ink).within(place)._replace(turn=12))
    else:
        shapes += [circle(*place.middle, 3.5, Paint(INK)), emblem(low_ink).within(place)]
    return Art(x - SPACE + STROKE / 2 + EDGE + DROP, HEIGHT + 1, shapes, "wordmark")


def _stroked(steps: list[Step], colour: str, width: float) -> Art:
    """A `Paint` has no round ends, so each stroke gets a disc at both."""
    ends = {
        points[-2:]
        for (verb, points), after in zip(steps, [*steps[1:], ("M", ())], strict=True)
        if "M" in (verb, after[0])
    }
    discs = [step for end in sorted(ends) if end for step in circle(end[0], end[1], width / 2, Paint()).steps]
    return Art(
        max(end[0] for end in ends if end),
        HEIGHT,
        [Path(tuple(steps), Paint(None, colour, width)), Path(tuple(discs), Paint(colour))],
    )


def _in_type(name: str, low_ink: bool) -> Art:
    plate = Box(12, 3, 112, HEIGHT - 5)
    shapes: list[Shape] = [] if low_ink else [rect(plate._replace(x=12.6, y=4.2), Paint(INK, INK, 1), 5)]
    shapes += [rect(plate, Paint(WHITE, INK, 0.3 if low_ink else 1), 5), germ("head", low_ink).at(0, 1.5)]
    words = fit(name, Box(27, 4, 93, HEIGHT - 7), 48, TEAL if low_ink else INK, bold=True, align=CENTRE)
    return Art(126, HEIGHT + 1, [*shapes, *words], "wordmark")
