"""Draw the app's wordmark, cover, germ and icon from the kit's: python -m tools.identity_art"""

from io import BytesIO

from PIL import Image

from companion.table.service import SCRIPTS
from tilegen.drawing.blocks import emblem
from tilegen.drawing.palette import GOLD, INK, TEAL, WHITE
from tilegen.drawing.shapes import Art, Box, Page, Paint, Shape, circle, rect
from tilegen.output.png import to_png
from tilegen.output.svg import to_svg
from tilegen.quarantine.identity.cover import cover
from tilegen.quarantine.identity.germ import germ
from tilegen.quarantine.identity.wordmark import wordmark

ICON_PIXELS = 512


def icon(margin: float, rounding: float) -> Art:
    """The germ, shut in a ring as in the wordmark's Q."""
    ring = [circle(16, 16, 14.2, Paint(WHITE, INK, 0.7)), circle(16, 16, 12.2, Paint(GOLD, INK, 0.7))]
    station: list[Shape] = [
        circle(24.6, 24.6, 4.8, Paint(INK)),
        emblem(False).within(Box(20.3, 20.3, 8.6, 8.6)),
    ]
    badge = Art(32, 32, [*ring, germ("head").within(Box(2.4, 2.4, 27.2, 27.2)), *station])
    ground = Box(0, 0, 32, 32)
    return Art(32, 32, [rect(ground, Paint(TEAL), rounding), badge.within(ground.inset(margin))])


def drawings() -> dict[str, Art]:
    """By their paths among the scripts."""
    return {
        "home/wordmark.svg": wordmark("Bedside"),
        "home/cover.svg": cover(228, 76, False, lean=0.97),
        "home/germ.svg": germ(),
        "icon.svg": icon(0, 7),
    }


def main() -> None:
    for path, art in drawings().items():
        (SCRIPTS / path).write_bytes(to_svg(Page(art)))
    # A home screen may crop it to a circle four fifths as wide.
    picture = Image.open(BytesIO(to_png(Page(icon(4.4, 0)), ICON_PIXELS * 25.4 / 32)))
    picture.quantize(128).save(SCRIPTS / "icon.png", optimize=True)


if __name__ == "__main__":
    main()
