from io import BytesIO
from itertools import combinations, product

import numpy as np
import pytest
from PIL import Image

from assets.quarantine.tileset import tile_set
from harness.printed import box, files, pages, pdf, pictures

PER_MM = 10


def tiles(flags=""):
    """Each kind of tile, as a black-and-white printer would see it."""
    made = files(f"--only tiles --single-tiles --format png --dpi 254 {flags}")
    grey = {
        name: np.asarray(Image.open(BytesIO(data)).convert("L")).astype(int) for name, data in made.items()
    }
    return {name.removeprefix("quarantine-tile-").removesuffix(".png"): grey[name] for name in grey}


@pytest.mark.parametrize("flags", ["", "--low-ink"])
def test_doors_are_gaps_in_the_wall_and_meet_in_every_rotation(flags):
    drawn = tiles(flags)
    assert set(drawn) == set(tile_set())
    for (kind, picture), (turns, side) in product(drawn.items(), enumerate("NESW")):
        # The side is turned to the north, and read along the wall, 2 mm in.
        wall = np.rot90(picture, turns)[2 * PER_MM] < 110
        assert wall[90:170].all()
        assert wall[330:410].all()
        doorway = [wall[185:230].mean(), wall[270:315].mean()]
        assert doorway == ([0, 0] if side in tile_set()[kind].doors else [1, 1]), (kind, side)


@pytest.mark.parametrize("flags", ["", "--low-ink"])
def test_any_four_corners_close_into_the_same_round_station(flags):
    y, x = np.mgrid[:80, :80] + 0.5
    radius = np.hypot(x, y) / PER_MM
    corners = [np.rot90(picture, turns)[:80, :80] for picture in tiles(flags).values() for turns in range(4)]
    for corner in corners:
        assert np.abs(corner - corners[0])[radius < 7.6].mean() < 3
        # Its own mirror image, so it meets its neighbours on both sides.
        assert np.abs(corner - corner.T)[radius < 7.6].mean() < 3
        assert corner[abs(radius - 7.8) < 0.05].max() < 140


@pytest.mark.parametrize("lang", ["en", "el", "hu"])
def test_three_cubes_fit_below_the_text_and_above_the_door(lang):
    for page in pages(f"--only tiles --single-tiles --lang {lang}"):
        lowest_text = max(box(char)[3] for char in page.chars)
        doors = [box(curve) for curve in page.curves if box(curve)[3] > 49.9 and 17 < box(curve)[0] < 33]
        assert min((door[1] for door in doors), default=47.7) - lowest_text >= 8


def test_the_cubes_differ_by_shape_alone():
    picture = next(pictures(pdf("--only tokens --low-ink --backs long-edge"), 10))
    # A row for each colour, of which the first cube is at 9 mm from the left and 16.5 from the top.
    signs = [picture[y : y + 60, 100:160] < 200 for y in range(175, 575, 80)]
    assert all((one ^ other).sum() / (one | other).sum() > 0.25 for one, other in combinations(signs, 2))


@pytest.mark.parametrize(
    "flags", ["", "--lang el --paper letter", "--only essentials", "--only tiles --backs long-edge"]
)
def test_low_ink_uses_at_most_a_third(flags):
    def ink(data):
        return sum((255 - picture).sum() for picture in pictures(data, mode="RGB"))

    assert ink(pdf(f"{flags} --low-ink".strip())) <= ink(pdf(flags)) / 3
