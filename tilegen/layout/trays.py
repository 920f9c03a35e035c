"""Open trays and slotted dividers, flat, to cut from thin card. The printed side is the outside."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from assets.words import _
from tilegen.drawing.palette import INK, MUTED, WHITE
from tilegen.drawing.shapes import Art, Box, Page, Paint, Point, Shape, lines
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.layout.sheets import moved

# The thickest card that the sizes allow for: about 300 g/m².
CARD = 0.4
TAB = 10.0
# A tab is this much shorter than its edge at each end, so that it folds in clear of the corners.
CLEAR = 1.5
CUT = Paint(stroke="#000000", width=0.2)

# Draws a panel of that width and height, upright.
Paints = Callable[[float, float], Art]
# A panel's place in a net, and what is printed on it.
Panel = tuple[Box, list[Shape]]


def fold_lines(runs: Sequence[Sequence[Point]], width: float = 0.3) -> list[Shape]:
    """Dark dashes on a white line, which show on any ground."""
    return [lines(runs, Paint(stroke=WHITE, width=width * 2)), lines(runs, Paint(None, INK, width, 1.5))]


def tray(floor: Art, height: float, wall: Paints, area: Box, style: Style, *, lid: bool) -> list[Page]:
    """One piece, if the area allows. Otherwise a pair of walls, or both pairs, are pieces to glue on.

    The floor is upright, and the corners' tabs are on its long walls.
    """
    width, length = floor.width, floor.height
    # Seen from outside, a lid's walls hang from its top and a tray's stand on its floor.
    flip = 180 * lid

    def long_wall(x: float, turn: float) -> list[Panel]:
        tabs = [Box(x + CLEAR, y, height - 2 * CLEAR, TAB) for y in (-TAB, length)]
        return [_turned(wall, Box(x, 0, height, length), turn + flip), *(_tab(box, style) for box in tabs)]

    def end_wall(y: float, turn: float) -> list[Panel]:
        return [_turned(wall, Box(0, y, width, height), turn + flip)]

    main: list[Panel] = [(Box(0, 0, width, length), [floor.at(0, 0)])]
    apart = []
    if width + 2 * height <= area.width and length + 2 * TAB <= area.height:
        main += long_wall(-height, -90) + long_wall(width, 90)
    else:
        apart += 2 * [
            [*long_wall(0, -90), _tab(Box(height, TAB + CLEAR, TAB, length - 2 * (TAB + CLEAR)), style)]
        ]
    if length + 2 * height <= area.height:
        main += end_wall(-height, 0) + end_wall(length, 180)
    else:
        apart += 2 * [[*end_wall(0, 0), _tab(Box(CLEAR, height, width - 2 * CLEAR, TAB), style)]]
    return [_net(panels) for panels in (main, *apart)]


def divider(faces: Sequence[Art], *, from_top: bool) -> Page:
    """A strip of these faces, lying on its side, with a slit half way through it between each two."""
    height, length = faces[0].height, sum(face.width for face in faces)
    shapes: list[Shape] = []
    slits, y = [], 0.0
    for face in faces:
        slits += [Box(height / 2 * from_top, y, height / 2, 0)] if y else []
        shapes.append(_centred(face, Box(0, y, height, face.width), 90))
        y += face.width
    return _net([(Box(0, 0, height, length), shapes)], slits)


def _turned(paints: Paints, box: Box, turn: float) -> Panel:
    art = paints(box.height, box.width) if turn % 180 else paints(box.width, box.height)
    return box, [_centred(art, box, turn)]


def _centred(art: Art, box: Box, turn: float) -> Shape:
    x, y = box.middle
    return art.at(x - art.width / 2, y - art.height / 2, turn=turn)


def _tab(box: Box, style: Style) -> Panel:
    def words(width: float, height: float) -> Art:
        inside = Box(0, 0, width, height).inset(1)
        return Art(width, height, fit(style.say(_("Glue")), inside, 8, MUTED, align=CENTRE))

    return _turned(words, box, 90 * (box.height > box.width))


def _net(panels: Sequence[Panel], slits: Sequence[Box] = ()) -> Page:
    """Where two panels meet is a fold. Every other edge is a cut."""
    boxes = [box for box, _shapes in panels]
    # The outline's own width lies within the drawing too.
    left, top = min(box.x for box in boxes) - CUT.width, min(box.y for box in boxes) - CUT.width
    boxes = list(moved(boxes, -left, -top))
    cuts, folds = _edges(boxes)
    cuts += moved(slits, -left, -top)
    printed = Art(0, 0, [shape for _box, shapes in panels for shape in shapes]).at(-left, -top)
    folded, cut = (
        [[(edge.x, edge.y), (edge.right, edge.bottom)] for edge in edges] for edges in (folds, cuts)
    )
    strokes = [*(fold_lines(folded) if folded else []), lines(cut, CUT)]
    width, height = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return Page(Art(width + CUT.width, height + CUT.width, [printed, *strokes]), tuple(cuts))


def _edges(boxes: Sequence[Box]) -> tuple[list[Box], list[Box]]:
    """The stretches of edge that one panel has, and those that two share."""
    found: tuple[list[Box], list[Box]] = [], []
    for upright in (False, True):
        spans: dict[float, list[tuple[float, float]]] = {}
        for box in boxes:
            x, y, right, bottom = (round(edge, 4) for edge in (box.x, box.y, box.right, box.bottom))
            for at in (x, right) if upright else (y, bottom):
                spans.setdefault(at, []).append((y, bottom) if upright else (x, right))
        for at, along in spans.items():
            for start, end in pairwise(sorted({end for span in along for end in span})):
                if panels := sum(a <= start and end <= b for a, b in along):
                    edge = Box(at, start, 0, end - start) if upright else Box(start, at, end - start, 0)
                    found[panels - 1].append(edge)
    return found
