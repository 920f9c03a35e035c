"""Draw the pictures on Home's doors, which show before any Python has started: python -m tools.home_art"""

from assets.quarantine.tileset import tile_set
from companion.table.service import SCRIPTS
from tilegen.drawing.icons import icon_art
from tilegen.drawing.palette import INK, ORANGE, TEAL, WHITE
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, line, rect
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
    upper, lower = (
        "helipad:ES red-start:ESW lab:SW pharmacy:S",
        "blue-start:NEW lobby:NESW yellow-start:NEW cafeteria:NW",
    )
    cubes = {(1, 0): "red", (0, 1): "blue", (2, 0): "grey"}
    return [rooms(upper, lower, cubes=cubes).within(Box(16, 8, 208, 104))]


def scoring() -> list[Shape]:
    shapes: list[Shape] = []
    for x, height, place, colour in ((39, 44, "2", "blue"), (94, 60, "1", "red"), (149, 32, "3", "green")):
        step = Box(x, HEIGHT - height, 52, height + 6)
        shapes += [rect(step, Paint(TEAL if place == "1" else INK), 4)]
        shapes += fit(place, step._replace(y=step.y + 2, height=28), 64, WHITE, bold=True, align=CENTRE)
        shapes += [cube_art(colour, cube_colour(TILES, colour)).within(Box(x + 12, step.y - 29, 28, 28))]
    return [*shapes, icon_art("star", Paint(ORANGE)).within(Box(107, 3, 26, 26))]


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


def main() -> None:
    for name, shapes in {"new": playing(), "score": scoring(), "print": printing()}.items():
        (SCRIPTS / "home" / f"{name}.svg").write_bytes(to_svg(Page(Art(WIDTH, HEIGHT, shapes))))


if __name__ == "__main__":
    main()
