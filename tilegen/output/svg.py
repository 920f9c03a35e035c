"""Writing artwork as SVG. The only module that knows svgwrite."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from io import StringIO
from typing import Any

import svgwrite

from tilegen.drawing.shapes import (
    POINT,
    Art,
    Page,
    Paint,
    Path,
    Picture,
    Placed,
    Shape,
    Step,
    Text,
    every_art,
    line,
    polygon,
)
from tilegen.drawing.text import CENTRE, FONT_FAMILY, LEFT, RIGHT, printable, width_of
from tilegen.layout.cutter import MARK_IDS, MARKS, blade_paths

ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}
# Cutting machines take a red hairline as a cut.
CUT = Paint(stroke="#ff0000", width=0.025)
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"


def to_svg(page: Page) -> bytes:
    """A page in real millimetres, with its letters as outlines and a layer of cut lines."""
    art = page.art
    size = _numbers([art.width, art.height]).split()
    drawing = svgwrite.Drawing(
        size=[f"{side}mm" for side in size], viewBox=f"0 0 {' '.join(size)}", debug=False
    )
    drawing["xmlns:inkscape"] = INKSCAPE
    writer = _FileWriter(drawing)
    for inner in every_art(shape.art for shape in art.shapes if isinstance(shape, Placed)):
        writer.define(inner)
    marks = [shape for shape in art.shapes if isinstance(shape, Placed) and shape.art.name == MARKS]

    def layer(name: str, label: str, shapes: Iterable[Shape]) -> Any:
        group = drawing.g(id=name, **{"inkscape:groupmode": "layer", "inkscape:label": label})
        return drawing.add(writer.fill(group, shapes))

    # inkscape-silhouette cuts every layer but those labelled print and regmarks.
    layer("artwork", "print", [shape for shape in art.shapes if shape not in marks])
    for placed in marks:
        for mark, name in zip(layer(MARKS, "Regmarks", placed.art.shapes).elements, MARK_IDS, strict=False):
            mark["id"] = name
    if paths := blade_paths(page.cuts):
        layer("cut", "cut", [polygon(p[:-1], CUT) if p[0] == p[-1] else line(p, CUT) for p in paths])
    file = StringIO()
    drawing.write(file)
    return file.getvalue().encode()


def to_symbols(arts: Mapping[str, Art]) -> str:
    """A `<symbol>` for each drawing, by id, with a viewBox of 100 and real text, which needs our font."""
    return "".join(_symbol(name, art) for name, art in arts.items())


@lru_cache(maxsize=256)
def _symbol(name: str, art: Art) -> str:
    drawing = svgwrite.Drawing(debug=False)
    symbol = drawing.symbol(id=name, viewBox="0 0 100 100")
    return str(_Writer(drawing).fill(symbol, [art.at(0, 0, 100 / art.width)]).tostring())


class _Writer:
    # Sprites go into a page that declares no xlink, and are never seen large.
    link, places = "href", 2

    def __init__(self, drawing: Any) -> None:
        self.drawing = drawing

    def fill(self, group: Any, shapes: Iterable[Shape]) -> Any:
        for shape in shapes:
            if isinstance(shape, Path):
                group.add(self.drawing.path(_steps(shape.steps, self.places), **_paint(shape.paint)))
            elif isinstance(shape, Text):
                group.add(self.text(shape))
            elif isinstance(shape, Picture):
                x, y, *size = _numbers(shape.box).split()
                image = group.add(self.drawing.image(shape.image, (x, y), size))
                image.attribs[self.link] = image.attribs.pop("xlink:href")
            else:
                group.add(self.placed(shape, f"matrix({_numbers(shape.matrix(), 6)})"))
        return group

    def placed(self, placed: Placed, transform: str) -> Any:
        return self.fill(self.drawing.g(transform=transform), placed.art.shapes)

    def text(self, text: Text) -> Any:
        return self.drawing.text(
            text.text,
            insert=_numbers([text.x, text.baseline]).split(),
            fill=text.colour,
            font_family=f"{FONT_FAMILY}, sans-serif",
            font_size=_numbers([text.points * POINT]),
            font_weight="bold" if text.bold else "normal",
            text_anchor=ANCHORS[text.align],
        )


class Drawings(_Writer):
    """Drawings for one web page to `<use>`, with whatever they share written once. They need our font."""

    def __init__(self, prefix: str) -> None:
        super().__init__(svgwrite.Drawing(debug=False))
        self._prefix = prefix
        self._ids: dict[Art, str] = {}

    def add(self, art: Art) -> str:
        """Returns its id."""
        if art not in self._ids:
            name = self._ids[art] = f"{self._prefix}-{len(self._ids)}"
            self.drawing.defs.add(self.fill(self.drawing.g(id=name), art.shapes))
        return self._ids[art]

    def placed(self, placed: Placed, transform: str) -> Any:
        return self.drawing.use(f"#{self.add(placed.art)}", transform=transform)

    def markup(self) -> str:
        return str(self.drawing.defs.tostring())


class _FileWriter(_Writer):
    """Defines each drawing and each letter once."""

    link, places = "xlink:href", 3

    def __init__(self, drawing: Any) -> None:
        super().__init__(drawing)
        self.ids: dict[Art | tuple[str, bool], str] = {}

    def define(self, art: Art) -> None:
        self.ids[art] = f"a{len(self.ids)}"
        self.drawing.defs.add(self.fill(self.drawing.g(id=self.ids[art]), art.shapes))

    def placed(self, placed: Placed, transform: str) -> Any:
        name = {"data-name": placed.art.name} if placed.art.name else {}
        return self.drawing.use(f"#{self.ids[placed.art]}", transform=transform, **name)

    def text(self, text: Text) -> Any:
        words, scale = printable(text.text), text.points * POINT / 1000
        x = text.x - width_of(words, text.points, text.bold) * text.align
        place = _numbers([scale, 0, 0, scale, x, text.baseline], 7)
        group = self.drawing.g(fill=text.colour, transform=f"matrix({place})", aria_label=words)
        advance = 0.0
        for letter in words:
            if not letter.isspace():
                group.add(self.drawing.use(f"#{self.letter(letter, text.bold)}", x=round(advance)))
            advance += width_of(letter, text.points, text.bold) / scale
        return group

    def letter(self, letter: str, bold: bool) -> str:
        from tilegen.drawing.outlines import outline

        if (letter, bold) not in self.ids:
            self.ids[letter, bold] = name = f"g{len(self.ids)}"
            self.drawing.defs.add(self.drawing.path(_steps(outline(letter, bold), 1), id=name))
        return self.ids[letter, bold]


def _numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join(f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values)


def _steps(steps: Iterable[Step], places: int = 3) -> str:
    return "".join(verb + _numbers(points, places) for verb, points in steps)


def _paint(paint: Paint) -> dict[str, str]:
    attributes = {"fill": paint.fill or "none"}
    if paint.stroke:
        attributes |= {
            "stroke": paint.stroke,
            "stroke-width": _numbers([paint.width]),
            "stroke-linejoin": "round",
        }
    if paint.dash:
        attributes["stroke-dasharray"] = _numbers([paint.dash])
    return attributes
