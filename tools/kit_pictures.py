"""Draw the pictures of the kit in `docs/images`: python -m tools.kit_pictures"""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from assets.quarantine.tileset import tile_set
from assets.quarantine.tileset_files import read_tile_set
from harness.folders import EXAMPLES
from tilegen.drawing.blocks import beside, stack
from tilegen.drawing.shapes import Art, Box, Page, Paint, rect
from tilegen.drawing.style import Style
from tilegen.layout.sheets import batches
from tilegen.order import Order
from tilegen.output.export import job
from tilegen.output.png import to_png
from tilegen.quarantine.tiles import face

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SHOWN = (
    *("red-start", "containment", "emergency", "yellow-start", "triage"),
    *("green-extra", "lobby", "pharmacy", "blue-start", "helipad"),
)


def save(name: str, art: Art, pixels: int) -> None:
    # Drawn large and reduced, so that thin lines keep their weight.
    picture = Image.open(BytesIO(to_png(Page(art), 3 * pixels * 25.4 / art.width))).reduce(3)
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


def spread(pages: Sequence[Page], across: int) -> Art:
    edge = Paint(stroke="#8894a0", width=0.8)
    sheets = [
        Art(art.width, art.height, [art.at(0, 0), rect(Box(0, 0, art.width, art.height).inset(0.4), edge)])
        for art in (page.art for page in pages)
    ]
    return stack([beside(row, 10) for row in batches(sheets, across)], 10)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    tiles = tile_set()
    faces = [face(kind, tiles[kind], Style()) for kind in SHOWN]
    save("tiles", stack([beside(row, 0) for row in batches(faces, 5)], 0), 1250)
    every = [face(kind, tile, Style()) for kind, tile in tiles.items()]
    every.append(
        face("maternity", tile_set(read_tile_set(EXAMPLES / "night-shift.toml"))["maternity"], Style())
    )
    save("rooms", stack([beside(row, 2) for row in batches(every, 6)], 2), 1500)
    styles = Style(lang="el"), Style(lang="hu"), Style(low_ink=True)
    pairs = [beside([face(kind, tiles[kind], style) for kind in SHOWN[:2]], 0) for style in styles]
    save("kit-styles", beside(pairs, 6), 1250)
    save("kit-pages", spread(job("quarantine", Order()).pages, 6), 1100)
    few = ("lobby", "red-start", "blue-extra", "lab", "triage", "helipad")
    orders = Order(only=few, backs="long-edge"), Order(only=few, backs="fold", bleed=2, tile_size=44)
    save("kit-backs", spread([page for order in orders for page in job("quarantine", order).pages], 3), 900)


if __name__ == "__main__":
    main()
