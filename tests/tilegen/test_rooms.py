"""The illustrated rooms can be told apart."""

from functools import cache
from itertools import product
from statistics import median

import numpy as np
import pytest

from assets.quarantine.tileset import COLOURS, LOBBY, SPECIAL_ROOMS, TREATS, Tile, tile_set
from assets.words import LANGUAGES
from harness.printed import pdf, pictures
from tilegen.drawing.shapes import Page, Path, Placed, Text
from tilegen.drawing.style import Style
from tilegen.drawing.text import texts, warnings
from tilegen.quarantine.tiles import face, marks

KINDS = (LOBBY, *TREATS, *SPECIAL_ROOMS)
PER_MM = 4
# On linear RGB: Viénot, Brettel and Mollon's two kinds of red-green blindness, and no colour at all.
EYES = {
    "usual": np.identity(3),
    "protanopia": [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    "deuteranopia": [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
    "grey": [[0.2126, 0.7152, 0.0722]] * 3,
}


@cache
def printed(flags=""):
    drawn = pictures(pdf(f"--only tiles --single-tiles {flags}".strip()), PER_MM, "RGB")
    return dict(zip(KINDS, drawn, strict=True))


@cache
def shrunk(kind, flags="", eyes="usual"):
    """8 by 8 pixels of what is inside the walls and doors."""
    inside = printed(flags)[kind][6 * PER_MM : 44 * PER_MM, 6 * PER_MM : 44 * PER_MM]
    seen = 255 * (((inside / 255) ** 2.2 @ np.transpose(EYES[eyes])).clip(0, 1)) ** (1 / 2.2)
    return seen.reshape(8, 19, 8, 19, 3).mean(axis=(1, 3))


def nearest(kind, others, *seen):
    """The mean difference from the likest of the other tiles, however that one is turned."""
    return min(
        np.abs(shrunk(kind, *seen) - np.rot90(shrunk(other, *seen), turns)).mean()
        for other, turns in product(set(others) - {kind}, range(4))
    )


@pytest.mark.parametrize("eyes", EYES)
def test_every_special_room_is_far_from_every_other_tile_at_8_by_8_pixels(eyes):
    assert min(nearest(kind, KINDS, "", eyes) for kind in SPECIAL_ROOMS) >= 15


def test_the_check_finds_the_plain_rooms_alike():
    assert median(nearest(kind, SPECIAL_ROOMS, "--art plain") for kind in SPECIAL_ROOMS) < 5


def test_special_rooms_differ_in_low_ink_on_a_black_and_white_printer():
    assert min(nearest(kind, KINDS, "--low-ink", "grey") for kind in SPECIAL_ROOMS) >= 8


@pytest.mark.parametrize("colour", COLOURS)
def test_a_starting_room_differs_from_an_extra_one_by_more_than_a_door(colour):
    assert nearest(f"{colour}-start", [f"{colour}-extra"]) >= 15


@pytest.mark.parametrize("kind", [*TREATS, "emergency"])
def test_an_empty_bed_is_white_where_its_cube_goes(kind):
    x, y = (round(at * PER_MM) for at in marks(kind, Style())["bed"])
    assert printed()[kind][y - 14 : y + 14, x - 14 : x + 14].min() == 255


def flattened(art):
    for shape in art.shapes:
        yield from flattened(shape.art) if isinstance(shape, Placed) else [shape]


def test_a_tile_has_few_enough_shapes_for_a_tablet_to_draw_dozens():
    for kind, tile in tile_set().items():
        assert sum(isinstance(shape, Path) for shape in flattened(face(kind, tile, Style()))) <= 75, kind


@pytest.mark.parametrize("lang", LANGUAGES)
def test_names_and_abilities_are_about_as_large_as_on_the_plain_tiles(lang):
    for kind, tile in tile_set().items():
        rooms, plain = (face(kind, tile, Style(lang=lang, art=art)) for art in ("rooms", "plain"))
        sizes = [[row.points for row in art.shapes if isinstance(row, Text)][:2] for art in (rooms, plain)]
        assert sizes[0][0] >= sizes[1][0], kind
        assert sizes[0][1] >= 6.75, kind


def test_the_sign_grows_to_hold_the_longest_name_and_text():
    name = "The Maternity and Neonatal Intensive Unit"[:40]
    text = ("Once in each of your turns, move one patient from any bed to the back of your own line. " * 2)[
        :120
    ]
    page = Page(face("lab", tile_set({"lab": Tile(name=name, text=text)})["lab"], Style()))
    assert warnings([page]) == []
    assert text.strip() in " ".join(row.text for row in texts([page]))
