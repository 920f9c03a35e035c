"""Pictures and tile sets as phones and people save them, and as accidents leave them."""

from contextlib import suppress
from io import BytesIO
from random import Random
from unicodedata import normalize

import pytest
from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from assets.errors import Problem
from assets.images import upright
from assets.quarantine.pictures import is_picture, picture_file, read_picture
from assets.quarantine.tile_names import namesakes
from assets.quarantine.tileset import Tile, tile_set
from assets.quarantine.tileset_files import pack_tile_set, read_tile_set, unpack_tile_set
from harness.folders import EXAMPLES, ROOT
from harness.mangling import mangled_text
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style
from tilegen.drawing.text import warnings
from tilegen.quarantine.tiles import face

CASES = ROOT / "tests" / "cases" / "pictures"
# One red, in sRGB and in Display P3.
RED, IN_P3 = (220, 30, 40), (202, 54, 52)
FORMS = ("JPEG", "PNG", "WEBP", "HEIF")
ROUNDS = 150
register_heif_opener()


def saved(image, form, **options):
    image.save(file := BytesIO(), form, quality=95, **options)
    return file.getvalue()


def pixels(image):
    return Image.open(BytesIO(picture_file(image)))


def colour(image, at=(4, 4)):
    return pytest.approx(pixels(image).getpixel(at), abs=5)


def p3_profile():
    with Image.open(CASES / "display-p3.jpg") as case:
        return case.info["icc_profile"]


def test_the_case_in_display_p3_keeps_its_red():
    assert colour(read_tile_set(CASES / "display-p3.toml")["mural"].image) == RED


@pytest.mark.parametrize("form", FORMS)
def test_each_format_keeps_its_profile_and_is_turned_upright(form):
    exif = Image.Exif()
    exif[0x0112] = 6
    data = saved(Image.new("RGB", (640, 320), IN_P3), form, icc_profile=p3_profile(), exif=exif.tobytes())
    image = unpack_tile_set({"a.toml": b'[tiles.lab]\nimage = "a.heic"', "A.HEIC": data})["lab"].image
    assert (colour(image), pixels(image).size) == (RED, (150, 300))


@pytest.mark.parametrize("number", range(10))
def test_every_orientation_is_turned_as_pillow_turns_it(number):
    exif = Image.Exif()
    exif[0x0112] = number
    picture = Image.open(BytesIO(saved(Image.frombytes("L", (3, 2), bytes(range(6))), "PNG", exif=exif)))
    ours, pillows = upright(picture), ImageOps.exif_transpose(picture)
    assert (ours.size, ours.tobytes()) == (pillows.size, pillows.tobytes())


def test_a_picture_whose_notes_are_damaged_is_still_read():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x011A: 72.0})
    # The resolution, a fraction, becomes the camera's make, which should be text.
    notes = exif.tobytes().replace(b"\x01\x1a", b"\x01\x0f")
    assert pixels(read_picture(saved(Image.new("RGB", (24, 16)), "JPEG", exif=notes))).size == (16, 24)


@pytest.mark.parametrize("mode", ["P", "RGBA"])
def test_a_profile_counts_with_a_palette_and_with_transparency(mode):
    picture = Image.new("RGBA", (64, 64), (0, 0, 0, 0))
    picture.paste((*IN_P3, 255), (0, 0, 32, 64))
    image = read_picture(saved(picture.convert(mode), "PNG", icc_profile=p3_profile()))
    assert (colour(image), colour(image, (60, 4))) == (RED, (255, 255, 255))


def test_a_heic_file_may_name_display_p3_and_carry_no_profile():
    data = saved(Image.new("RGB", (64, 64), IN_P3), "HEIF", save_nclx_profile=True, color_primaries=12)
    assert colour(read_picture(data)) == RED


@pytest.mark.parametrize(
    "profile",
    [b"no profile", ImageCms.ImageCmsProfile(ImageCms.createProfile("LAB")).tobytes()],
    ids=["damaged", "unfit"],
)
def test_a_profile_that_cannot_be_used_is_passed_over(profile):
    assert colour(read_picture(saved(Image.new("RGB", (9, 9), RED), "PNG", icc_profile=profile))) == RED


def test_a_pictures_name_matches_however_its_accents_are_written():
    files = {"a.toml": '[tiles.lab]\nimage = "gólya.png"'.encode()}
    files[normalize("NFD", "gólya.png")] = saved(Image.new("RGB", (9, 9)), "PNG")
    assert is_picture(unpack_tile_set(files)["lab"].image)


@pytest.mark.parametrize(
    ("size", "text", "is_covered"),
    [
        ((300, 200), "Pray.", False),
        ((300, 200), "Pray for the patients. " * 5, True),
        ((300, 60), "Pray for the patients. " * 5, False),
    ],
)
def test_a_text_that_covers_the_picture_gets_a_warning(size, text, is_covered):
    room = Tile("N", "Chapel", text.strip(), image=read_picture(saved(Image.new("RGB", size), "PNG")))
    said = [
        str(one) for one in warnings([Page(face("chapel", tile_set({"chapel": room})["chapel"], Style()))])
    ]
    assert said == ["Chapel: the text is so long that it covers the top of the picture."] * is_covered


@pytest.mark.parametrize(
    ("changes", "count"),
    [
        ({"den": Tile("N", " LAB")}, 1),
        ({"den": Tile("N", tile_set()["lab"].name["el"])}, 1),
        ({"triage": Tile(name="Lab")}, 1),
        ({"den": Tile("N", "Lab"), "lab": Tile(name="Den")}, 0),
        ({"red-start": Tile(name="Reds"), "red-extra": Tile(name="Reds")}, 0),
    ],
)
def test_rooms_that_share_a_name_are_found(changes, count):
    assert len(namesakes(changes)) == count


def test_bad_toml_is_named_by_its_line_in_the_readers_language():
    with pytest.raises(Problem, match="valid TOML, at line 2, column 8") as raised:
        unpack_tile_set({"a.toml": "[tiles.lab]\nname = “Den”\n".encode()})
    assert "Invalid" not in raised.value.phrase.say("el")


def damaged(data, rng):
    spoiled = bytearray(data)
    for _change in range(rng.randint(1, 4)):
        at = rng.randrange(len(spoiled))
        spoiled[at : at + rng.choice((1, 1, 1, 4))] = rng.choice(
            (rng.randbytes(1), b"\0", b"\xff", b"\xff" * 4, b"")
        )
    return bytes(spoiled)


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_picture_is_read_or_refused_cleanly(form):
    exif, rng = Image.Exif(), Random(form)
    exif.update({0x0112: 6, 0x010F: "Phone", 0x011A: 72.0})
    data = saved(Image.new("RGB", (24, 16), RED), form, icc_profile=p3_profile(), exif=exif.tobytes())
    for _round in range(ROUNDS):
        with suppress(Problem):
            assert is_picture(read_picture(damaged(data, rng)))


def test_a_damaged_set_is_read_or_refused_cleanly():
    text, rng = (EXAMPLES / "night-shift.toml").read_text("utf-8"), Random(1)
    image = read_picture(saved(Image.new("RGB", (9, 9)), "PNG"))
    _name, packed = pack_tile_set({"lab": Tile(image=image)})
    for _round in range(ROUNDS):
        for data in (mangled_text(text, rng), damaged(text.encode(), rng), damaged(packed, rng)):
            with suppress(Problem):
                changes = unpack_tile_set({"set": data})
                assert tile_set(unpack_tile_set(dict([pack_tile_set(changes)]))) == tile_set(changes)
