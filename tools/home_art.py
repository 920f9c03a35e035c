"""Draw the pictures on Home's doors and New game's cards: python -m tools.home_art"""

from assets.quarantine.tileset import tile_set
from companion.table.service import SCRIPTS
from tilegen.drawing.icons import icon_art
from tilegen.drawing.palette import GOLD, INK, ORANGE, TEAL, WHITE
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, circle, line, rect
from tilegen.drawing.style import Style
from tilegen.drawing.text import CENTRE, fit
from tilegen.output.svg import to_svg
from tilegen.quarantine.plan import hospital
from tilegen.quarantine.symbols import cube_art, cube_colour

WIDTH, HEIGHT = 240, 120
TILES, STYLE = tile_set(), Style()


def rooms(*rows: str, cubes: dict[tuple[int, int], str] | None = None) -> Art:
    lays = [
        (room.partition(":")[0], (x, y), room.partition(":")[2])
        for y, row in enumerate(rows)
        for x, room in enumerate(row.split())
    ]
    return hospital(lays, TILES, STYLE, cubes)


def playing() -> list[Shape]:
    rows = (
        "helipad:ES red-start:ESW lab:SW",
        "blue-start:NEW lobby:NESW yellow-start:NSW",
    )
    cubes = {(1, 0): "red", (0, 1): "blue", (2, 0): "grey"}
    return [rooms(*rows, cubes=cubes).within(Box(6, 6, 156, 108))]


def scoring() -> list[Shape]:
    shapes: list[Shape] = []
    for x, height, place, colour in ((39, 44, "2", "blue"), (94, 60, "1", "red"), (149, 32, "3", "green")):
        step = Box(x, HEIGHT - height, 52, height + 6)
        shapes += [rect(step, Paint(TEAL if place == "1" else INK), 4)]
        shapes += fit(place, step._replace(y=step.y + 2, height=28), 64, WHITE, bold=True, align=CENTRE)
        shapes += [cube_art(colour, cube_colour(TILES, colour)).within(Box(x + 12, step.y - 29, 28, 28))]
    return [*shapes, icon_art("star", Paint(ORANGE)).within(Box(107, 3, 26, 26))]


def alone() -> list[Shape]:
    """A robot doctor, with a cube to either side."""
    ink, white = Paint(INK), Paint(WHITE)
    shapes: list[Shape] = [line([(120, 14), (120, 30)], Paint(stroke=INK, width=4))]
    shapes += [circle(120, 13, 7, Paint(GOLD)), rect(Box(70, 48, 100, 24), Paint(ORANGE), 6)]
    shapes += [rect(Box(76, 98, 88, 40), white, 18), rect(Box(110, 88, 20, 12), ink)]
    shapes += [rect(Box(78, 27, 84, 64), white, 18), rect(Box(87, 38, 66, 42), ink, 13)]
    shapes += [circle(x, 55, 6.5, Paint("#6be8e1")) for x in (106, 134)]
    shapes += [line([(110, 68), (116, 72), (124, 72), (130, 68)], Paint(stroke="#6be8e1", width=3))]
    shapes += [rect(box, Paint(TEAL), 1) for box in (Box(117, 102, 6, 16), Box(112, 107, 16, 6))]
    return [*shapes, cube("red", 22, 52, -14), cube("grey", 184, 40, 12)]


def learning() -> list[Shape]:
    """A room on its way to the lobby's side, and the cap of whoever has learnt where it goes."""
    lobby = rooms("lobby:NESW").within(Box(40, 34, 76, 76))
    room = rooms("red-start:ESW").within(Box(128, 26, 76, 76))
    cap = icon_art("school", Paint(INK)).within(Box(14, 0, 64, 64))
    return [lobby, room._replace(turn=10), cap._replace(turn=-18)]


def cube(colour: str, x: float, y: float, turn: float) -> Shape:
    return cube_art(colour, cube_colour(TILES, colour)).within(Box(x, y, 34, 34))._replace(turn=turn)


def printing() -> list[Shape]:
    sheet, side = Box(45, 8, 150, 130), 42
    tiles = rooms(
        "emergency:NW gift-shop:S green-extra:EW", "triage:NESW security:EW pathology:NS", "lobby:NESW " * 3
    )
    shapes: list[Shape] = [rect(sheet, Paint(WHITE, "#9fb8b6", 0.8), 2), tiles.within(Box(57, 20, 126, 126))]
    for n in range(4):
        x, y, pen = 57 + n * side, 20 + n * side, Paint(stroke=INK, width=1)
        shapes += [
            line([(x, 11), (x, 18)], pen),
            line([(48, y), (55, y)], pen),
            line([(185, y), (192, y)], pen),
        ]
    return shapes


def ways() -> dict[str, list[Shape]]:
    """What the app keeps track of, in a square of 100."""
    cubes = [
        cube("red", 10, 14, -12),
        cube("yellow", 54, 10, 10),
        cube("grey", 54, 54, -8),
        cube("blue", 12, 56, 8),
    ]
    tiles = rooms("red-start:ESW blue-start:SW", "lobby:NESW").within(Box(8, 8, 84, 84))
    gap = rect(Box(54, 54, 35, 35), Paint(stroke=GOLD, width=3, dash=6), 4)
    tick = [circle(72, 72, 21, Paint(GOLD)), line([(61, 73), (69, 81), (84, 63)], Paint(stroke=INK, width=6))]
    return {"bag": cubes, "light": [tiles, gap], "full": [tiles, cube("green", 8, 30, -10), *tick]}


def main() -> None:
    doors = {"solo": alone(), "learn": learning(), "score": scoring(), "print": printing()}
    pictures = {name: Art(WIDTH, HEIGHT, shapes) for name, shapes in doors.items()}
    for name, art in {"new": Art(168, HEIGHT, playing()), **pictures}.items():
        (SCRIPTS / "home" / f"{name}.svg").write_bytes(to_svg(Page(art)))
    for name, shapes in ways().items():
        (SCRIPTS / "form" / f"way-{name}.svg").write_bytes(to_svg(Page(Art(100, 100, shapes))))


if __name__ == "__main__":
    main()
