import json
import struct
import zlib
from functools import cache
from io import BytesIO

import pytest
from PIL import Image, ImageFilter

from assets.errors import Problem
from assets.quarantine.tileset_files import read_tile_set
from companion.photo import LARGEST_PHOTO
from companion.photo.reader import read_photo
from harness.commands import run
from harness.folders import EXAMPLES
from harness.photos import Laid, easy_scene, expected, photograph, scene
from harness.photos.known import GROWN, STARTED, grown, resaved
from harness.photos.marking import marks
from tilegen.drawing.style import Style

GROWN_TILES = expected(easy_scene(0, hospital=GROWN))


def saved(picture, kind="JPEG"):
    picture.save(file := BytesIO(), kind)
    return file.getvalue()


def png_header(width, height):
    header = b"IHDR" + struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


@cache
def opened():
    return Image.open(BytesIO(photograph(easy_scene(2, hospital=GROWN, orientation=1))))


@pytest.mark.parametrize(
    "chosen",
    [
        {"style": Style(art="plain", lang="el"), "table": "gingham", "tilt": 35},
        {"style": Style(low_ink=True, lang="hu"), "table": "wood", "cut_outs": True, "tile_size": 44},
        {"neighbour": True, "set_aside": True, "shadow": 0.4, "lamp": (1, 0.85, 0.66)},
    ],
    ids=["plain and tilted", "low ink and cut-outs", "a crowded table"],
)
def test_tiles_doors_and_cubes_are_read(chosen):
    taken = easy_scene(3, **chosen)
    assert read_photo(photograph(taken)).report()["tiles"] == expected(taken)


def test_a_hospital_at_the_edge_is_never_surely_taken_for_the_one_in_the_middle():
    taken = scene(1088)
    assert taken.neighbour
    assert not marks(taken, read_photo(photograph(taken)))["sure_and_wrong"]


def test_a_low_ink_tile_under_large_cubes_is_not_taken_for_the_table():
    taken = scene(1190)
    assert marks(taken, read_photo(photograph(taken)))["whole"]


@pytest.mark.parametrize(
    ("seed", "chosen"),
    [(3074, {"tile_size": 50}), (50012, {})],
    ids=["on its printed place", "like a green one"],
)
def test_a_grey_cut_out_in_low_ink_is_not_surely_missed(seed, chosen):
    taken = scene(seed, **chosen)
    assert (taken.cut_outs, taken.style.low_ink) == (True, True)
    assert not marks(taken, read_photo(photograph(taken)))["sure_and_wrong"]


def test_an_illegal_hospital_is_reported_as_it_lies():
    taken = easy_scene(4, hospital=STARTED | {(0, 1): Laid("red-start"), (3, -1): Laid("lab")})
    assert read_photo(photograph(taken)).report()["tiles"] == expected(taken)


def test_a_sets_own_room_is_read():
    changes = read_tile_set(EXAMPLES / "night-shift.toml")
    own = next(kind for kind, tile in changes.items() if tile.like)
    taken = easy_scene(5, changes, hospital=STARTED | {(0, 1): Laid(own, 1)})
    assert read_photo(photograph(taken), changes).report()["tiles"] == expected(taken)


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG"])
def test_each_format_is_turned_upright_by_its_exif(kind):
    data = photograph(easy_scene(2, hospital=GROWN, orientation=6))
    assert Image.open(BytesIO(data)).size == (1200, 1600)
    reading = read_photo(resaved(data, kind))
    assert (reading.size, reading.report()) == ((1600, 1200), {"sure": True, "tiles": GROWN_TILES})


@pytest.mark.parametrize(
    ("make", "advice"),
    [
        (lambda: saved(Image.new("RGB", (1600, 1200), "tan")), "No hospital was found"),
        (lambda: saved(Image.new("L", (1, 1)), "PNG"), "No hospital was found"),
        (lambda: saved(Image.effect_noise((800, 600), 80)), "not the publisher's"),
        (lambda: saved(opened().crop((0, 0, 900, 1200))), "cut off"),
        (lambda: saved(opened().filter(ImageFilter.GaussianBlur(14))), "too blurred"),
        (lambda: png_header(9000, 9000), "more than 50 megapixels"),
        (lambda: png_header(60_000, 60_000), "more than 50 megapixels"),
        (lambda: png_header(1, 29_000_000), "pixels wide or high"),
        (lambda: bytes(LARGEST_PHOTO + 1), "50 MB"),
        (lambda: grown()[:20_000], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "damaged"),
        (lambda: b"", "isn't a JPEG"),
    ],
)
def test_what_cannot_be_read_says_what_to_do(make, advice):
    with pytest.raises(Problem, match=advice):
        read_photo(make())


def test_the_command_goes_on_after_a_refusal(tmp_path):
    (good := tmp_path / "good.jpg").write_bytes(grown())
    result = run("photo", tmp_path / "missing.jpg", good, "--json")
    refused, read = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, refused["ok"]) == (1, False)
    assert read == {"file": str(good), "ok": True, "sure": True, "tiles": GROWN_TILES}
