"""The rulebook's pictures, each at its size on paper."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from assets.players import LOOKS
from assets.quarantine.components import MARKET_KINDS
from assets.quarantine.layouts import LAYOUTS, Cell, Lay, Layout
from assets.quarantine.tileset import COLOURS, EXTRA_ROOMS, LOBBY, SIDES, SPECIAL_ROOMS, tile_set
from assets.words import Phrase, _
from tilegen.drawing.blocks import beside, emblem, numeral, stack
from tilegen.drawing.icons import icon
from tilegen.drawing.palette import INK, MUTED, ORANGE, SPECIAL, TEAL, WHITE, tint
from tilegen.drawing.shapes import Art, Box, Paint, Shape, circle, line, lines, polygon, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import SMALLEST, fit
from tilegen.order import Order
from tilegen.quarantine.identity.cast import patient, street_pen
from tilegen.quarantine.identity.cover import HAZE, PAVEMENT
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.rooms.furniture import CORAL, CREAM, LEAF, SUN, WOOD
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

    def story(self) -> Art:
        """From the waiting line to a new room, with an arrow between each two steps."""
        low_ink, side = self.style.low_ink, 17.5
        money = stack([self.cube("red"), beside([self.cube("green"), self.cube("blue")], 0)], 0)
        ward = self.plan([("red-start", (0, 0), self.tiles["red-start"].doors)], {(0, 0): "red"})
        steps = patient("red", low_ink), ward, money, self.room("pharmacy")
        pitch = (WIDTH - side) / (len(steps) - 1)
        shapes: list[Shape] = [art.within(Box(n * pitch, 0, side, side)) for n, art in enumerate(steps)]
        for x in (n * pitch - 4.6 for n in range(1, len(steps))):
            shapes.append(polygon([(x, 6), (x + 3.4, side / 2), (x, side - 6)], self.style.solid(ORANGE)))
        return Art(WIDTH, side, shapes)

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
        shapes += [self.plan(FIRST_HOSPITAL).within(Box(4, 30, 34.5, 23)), self._mat().at(41.5, 30.5)]
        shapes += [disc_art(style).at(79.5, 32 + 5.3 * n, 0.24) for n in range(DISCS)]
        for number, (x, y) in enumerate(((-1, -1), (66.5, -1), (-1, 27), (74.5, 26.5)), 1):
            shapes.append(numeral(style, number, ORANGE).at(x + 1, y + 1, 0.7))
        return Art(WIDTH, 55, shapes)

    def _mat(self) -> Art:
        """The outline of `mats.mat`."""
        look, pen = next(iter(LOOKS.values())), street_pen(self.style.low_ink)._replace(edge=0.15)
        pen.box(0, 0, 34, 22, tint(look.colour, 0.3))
        pen.faint.box(0.1, 0.1, 33.8, 4, HAZE)
        pen.shape("M0 4L34 4 34 22 31.6 22 31.6 6.4 0 6.4Z", PAVEMENT)
        pen.box(0, 1, 7, 5.4, look.colour)
        pen.box(3.8, 3, 2.6, 3.4, CREAM)
        places = [(8 + 2 * n, 4.5) for n in range(13)] + [(32, 6.5 + 2 * n) for n in range(7)]
        pen.faint.boxes(places, 1.5, 1.5, WHITE)
        pen.boxes([(0.8, 7.2), (16.2, 7.2)], 14.6, 4.4, CREAM, 0.5)
        pen.boxes([(0.8, 12.6), (10, 12.6)], 8.6, 8.6, WOOD)
        pen.box(19.8, 12.6, 8.6, 8.6, tint(SPECIAL, 0.55))
        pen.box(28.8, 12.6, 2, 8.6, SUN)
        return Art(34, 22, pen.shapes)

    def _printed(self, lays: Sequence[Lay], least_points: float) -> Art:
        """The tiles' printed faces, which have the standard doors here whatever the tile set says."""
        tiles = {kind: replace(self.tiles[kind], doors=tile_set()[kind].doors) for kind, *_at in lays}
        return hospital(lays, tiles, self.style, least_points=least_points)

    def start(self, layout: Layout, scale: float) -> Art:
        """A starting hospital, with an arrow at its entrance."""
        lays = [LOBBY_LAY, *layout.lays]
        plan = self._printed(lays, (SMALLEST + 1) / scale)
        x, y = (-min(cell[axis] for _kind, cell, _doors in lays) * SIDE for axis in (0, 1))
        tip, foot = x + MIDDLE, y + SIDE + 3
        arrow = polygon([(tip, foot), (tip + 7, foot + 10), (tip - 7, foot + 10)], self.style.solid(TEAL))
        return scaled(Art(plan.width, plan.height + 14, [*plan.shapes, arrow]), (plan.height + 14) * scale)

    def doors(self, doors: str, *, meet: bool) -> Art:
        """A room beside the lobby, with a ring where they touch, and a tick or a cross."""
        plan = self._printed([LOBBY_LAY, ("yellow-start", (1, 0), doors)], 9)
        colour = LEAF if meet else CORAL
        pens = Paint(None, WHITE, 2.6), Paint(None, colour, 0.6 if self.style.low_ink else 1.5)
        x, y = SIDE, MIDDLE + 14.5
        tick = [[(x - 2.6, y), (x - 0.7, y + 2), (x + 2.8, y - 2.2)]]
        cross = [[(x - 2.2, y - way), (x + 2.2, y + way)] for way in (2.2, -2.2)]
        shapes = [*plan.shapes, *(rect(Box(SIDE - 6.6, MIDDLE - 10, 13.2, 20), pen, 4) for pen in pens)]
        shapes += [
            circle(x, y, 5, Paint(colour, WHITE, 0.6)),
            lines(tick if meet else cross, Paint(None, WHITE, 1.2)),
        ]
        return scaled(Art(plan.width, plan.height, shapes), 42)

    def spread(self) -> Art:
        plan = self.plan(SIX_TILES, {(-1, -1): "grey"})
        pens = Paint(stroke=WHITE, width=6), Paint(stroke=ORANGE, width=1.4 if self.style.low_ink else 3.4)
        cells = [(1, 0), (0, 1), *([(1, 1)] if self.order.house_rules.spread == "station" else [])]
        rings = [circle(x * SIDE + MIDDLE, y * SIDE + MIDDLE, 19, pen) for x, y in cells for pen in pens]
        return scaled(Art(plan.width, plan.height, [*plan.shapes, *rings]), 46)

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
        return scaled(Art(224, SIDE, [*rooms.shapes, arrow, *queue, bar]), 19.5)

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
