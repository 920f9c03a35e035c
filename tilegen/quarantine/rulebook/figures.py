"""The rulebook's pictures, each at its size on paper."""

from collections.abc import Mapping, Sequence

from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.layouts import LAYOUTS, Cell, Lay
from assets.quarantine.tileset import COLOURS, EXTRA_ROOMS, LOBBY, SIDES, SPECIAL_ROOMS, tile_set
from assets.words import Phrase, _
from tilegen.drawing.blocks import beside, emblem, numeral, stack
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, MUTED, ORANGE, RULE, SPECIAL, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Paint, Shape, circle, line, polygon, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import fit
from tilegen.order import Order
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.shell import MIDDLE, SIDE
from tilegen.quarantine.symbols import cube_art, cube_colour, marker_art
from tilegen.quarantine.tiles import face, marks
from tilegen.quarantine.tokens import DISCS, disc_art

# Of a column.
WIDTH = 88.0
BORDER = 6.5
# A pointer stops this far from the middle of its mark.
SHORT_OF = {"station": 0.0, "ability": 0.0, "bed": 3.5, "spare-bed": 3.5, "grey": 3.5}
LOBBY_LAY: Lay = (LOBBY, (0, 0), SIDES)
FIRST_HOSPITAL = [LOBBY_LAY, *LAYOUTS[0].lays]
# Two nurses' stations, which overlap.
SIX_TILES: list[Lay] = [
    ("green-start", (-1, -1), "ESW"),
    ("red-start", (0, -1), "ESW"),
    ("pharmacy", (1, -1), "SW"),
    ("yellow-start", (-1, 0), "NEW"),
    LOBBY_LAY,
    ("blue-start", (1, 0), "NEW"),
]


def badge(style: Style, name: str, colour: str = INK) -> Art:
    if name == "station":
        return emblem(style.low_ink)
    if style.low_ink:
        return Art(10, 10, [icon(name, 5, 5, 6, tint(MUTED, 0.8))])
    return Art(10, 10, [circle(5, 5, 4.8, Paint(colour)), icon(name, 5, 5, 6.2, style.on(colour))])


def scaled(art: Art, height: float) -> Art:
    scale = height / art.height
    return Art(art.width * scale, height, [art.at(0, 0, scale)])


class Figures:
    def __init__(self, order: Order) -> None:
        self.order, self.style, self.tiles = order, order.style, tile_set(order.changes)

    def plan(self, lays: Sequence[Lay], cubes: Mapping[Cell, str] | None = None) -> Art:
        return hospital(lays, self.tiles, self.style, cubes)

    def room(self, kind: str) -> Art:
        return self.plan([(kind, (0, 0), self.tiles[kind].doors)])

    def cube(self, cube: str) -> Art:
        return cube_art(cube, cube_colour(self.tiles, cube), self.style.low_ink)

    def patients(self) -> Art:
        return stack(
            [beside([self.cube(cube) for cube in pair], 0) for pair in (COLOURS[:2], COLOURS[2:])], 0
        )

    def marked(self, kind: str, numbers: Mapping[str, int]) -> Art:
        """A tile at true size, with a number in the margin that points at each of these marks."""
        shapes: list[Shape] = [face(kind, self.tiles[kind], self.style).at(BORDER, BORDER)]
        pen, places = Paint(stroke=ORANGE, width=0.5), marks(kind, self.style)
        # The lowest number so far, on the left and on the right.
        lowest = {True: -BORDER, False: -BORDER}
        for mark in sorted(numbers, key=lambda mark: places[mark][1]):
            x, y = places[mark]
            if mark == "ability":
                # Just below its words.
                x, y = x - 10, y + 4.4
            if mark == "door":
                disc, tip = (x, -4.0), (x, y)
            else:
                on_left, short = x < MIDDLE, SHORT_OF.get(mark, 2.8)
                lowest[on_left] = max(y, lowest[on_left] + 5.6)
                disc, tip = (
                    (-4.0 if on_left else SIDE + 4, lowest[on_left]),
                    (x - short if on_left else x + short, y),
                )
            ends = [(BORDER + x, BORDER + y) for x, y in (disc, tip)]
            shapes += [line(ends, pen), circle(*ends[1], 0.6, Paint(ORANGE))]
            number = numeral(self.style, numbers[mark], ORANGE)
            shapes.append(number.at(ends[0][0] - 2.45, ends[0][1] - 2.45, 0.7))
        return Art(SIDE + 2 * BORDER, SIDE + BORDER, shapes)

    def table(self) -> Art:
        """The table, ready to play, numbered as the set-up's steps are."""
        style, wash = self.style, self.style.wash
        shapes: list[Shape] = [
            rect(Box(0, 0, 66, 25), wash(SPECIAL), 2),
            rect(Box(0, 28, WIDTH, 27), wash(TEAL), 2),
        ]
        kinds = (self.order.market or SPECIAL_ROOMS)[:MARKET_KINDS]
        for n, kind in enumerate(kinds):
            shapes.append(self.room(kind).at(2 + n % 4 * 10.2, 2.7 + n // 4 * 10.2, 0.188))
        for n, kind in enumerate(EXTRA_ROOMS):
            shapes.append(self.room(kind).at(44.4 + n % 2 * 10.2, 2.7 + n // 2 * 10.2, 0.188))
        shapes.append(icon("shopping_bag", 78, 8, 15, tint(MUTED, 0.4) if style.low_ink else INK))
        shapes += [marker_art(style.low_ink).at(69 + n % 4 * 4.7, 16 + n // 4 * 4.7, 0.22) for n in range(8)]
        shapes += [self.plan(FIRST_HOSPITAL).within(Box(4, 30, 34.5, 23)), self._mat().at(42, 30)]
        shapes += [disc_art(style).at(79.5, 32 + 5.3 * n, 0.24) for n in range(DISCS)]
        for number, (x, y) in enumerate(((-1, -1), (66.5, -1), (-1, 27), (74.5, 26.5)), 1):
            shapes.append(numeral(style, number, ORANGE).at(x + 1, y + 1, 0.7))
        return Art(WIDTH, 55, shapes)

    def _mat(self) -> Art:
        wash = self.style.wash
        places = [(x, y) for x in range(12) for y in range(4) if x in (0, 11) or y in (0, 3)]
        shapes = [
            rect(Box(0, 0, 32, 23), Paint(WHITE, RULE, 0.2), 1),
            rect(Box(4, 4, 24, 4.4), wash(INK, 0.25), 0.5),
        ]
        shapes += [rect(Box(1 + x * 2.53, 1.2 + y * 2.6, 2.1, 2.1), wash(TEAL, 0.5)) for x, y in places]
        shapes += [
            rect(Box(1 + x * 10.2, 12.4, 9.6, 9.6), wash(INK if x < 2 else SPECIAL, 0.25), 0.5)
            for x in range(3)
        ]
        return Art(32, 23, shapes)

    def doors(self, doors: str) -> Art:
        return scaled(self.plan([LOBBY_LAY, ("yellow-start", (1, 0), doors)]), 20)

    def spread(self) -> Art:
        plan = self.plan(SIX_TILES, {(-1, -1): "grey"})
        pens = Paint(stroke=WHITE, width=6), Paint(stroke=ORANGE, width=1.4 if self.style.low_ink else 3.4)
        cells = [(1, 0), (0, 1), *([(1, 1)] if self.order.house_rules.spread == "station" else [])]
        rings = [circle(x * SIDE + MIDDLE, y * SIDE + MIDDLE, 19, pen) for x, y in cells for pen in pens]
        return scaled(Art(plan.width, plan.height, [*plan.shapes, *rings]), 32)

    def priced(self, price: Sequence[str]) -> Art:
        """A stack with its price, as a paragraph's sign."""
        under = rect(Box(0, 0, SIDE, SIDE), self.style.wash(INK, 0.45))
        cubes = [self.cube(cube).at(n % 3 * 18, 58 + n // 3 * 18, 2.2) for n, cube in enumerate(price)]
        top: list[Shape] = [rect(Box(4, 4, SIDE, SIDE), Paint(WHITE)), self.room("cafeteria").at(4, 4)]
        return Art(54, 76 + 18 * ((len(price) - 1) // 3), [under, *top, *cubes])

    def admitting(self) -> Art:
        rooms = self.plan([("red-start", (0, 0), "NES"), ("blue-start", (1, 0), "NEW")])
        queue = [
            self.cube(cube).at(128 + 24 * n, 14, 2.7)
            for n, cube in enumerate(("red", "blue", "red", "green"))
        ]
        arrow = polygon([(106, MIDDLE), (121, MIDDLE - 9), (121, MIDDLE + 9)], Paint(ORANGE))
        bar = line([(174.8, 5), (174.8, 45)], Paint(stroke=MUTED, width=1, dash=2.5))
        return scaled(Art(224, SIDE, [*rooms.shapes, arrow, *queue, bar]), 17)

    def seat(
        self, beds: Sequence[str], waiting: Sequence[str], own: Sequence[str], held: Sequence[str] = ()
    ) -> Art:
        """One player's hospital, with patients of these colours in bed, beside what is on their mat."""
        cubes = {
            cell: cube for kind, cell, _doors in FIRST_HOSPITAL for cube in beds if kind == f"{cube}-start"
        }
        rows: list[tuple[Phrase, Sequence[str]]] = [(_("Waiting line"), waiting), (_("Own cubes"), own)]
        shapes: list[Shape] = [self.plan(FIRST_HOSPITAL, cubes).within(Box(0, 0, 39, 26))]
        for n, (title, row) in enumerate([*rows, (_("Contracts held"), held)]):
            box = Box(42, n * 8.9, WIDTH - 42, 8.2)
            shapes += [rect(box, self.style.wash(TEAL), 1.2)]
            shapes += fit(self.style.say(title), Box(box.x + 1.5, box.y + 0.4, 22, 7.4), 8, bold=True)
            shapes += [
                self.cube(cube).at(box.right - 7 * (len(row) - at), box.y + 1, 0.78)
                for at, cube in enumerate(row)
            ]
        if held:
            shapes.append(self.room("cafeteria").at(WIDTH - 7 * len(held) - 7.4, 18.5, 0.136))
        return Art(WIDTH, 26, shapes)
