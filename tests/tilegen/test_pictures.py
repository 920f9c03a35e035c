"""Rooms with a user's picture: from the file to the page, the tablet, a record and a backup."""

import json
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZIP_BZIP2, ZipFile

import numpy as np
import pytest
from PIL import Image

from assets.errors import Problem
from assets.quarantine.pictures import (
    DATA_URL,
    LARGEST_KEPT,
    data_url,
    icon_names,
    picture_file,
    read_picture,
)
from assets.quarantine.tileset import SPECIAL_ROOMS, Tile, tile_set, title_of
from assets.quarantine.tileset_files import pack_tile_set, read_tile_set, unpack_tile_set
from companion.games.quarantine.setup import Setup
from companion.storage.record import dump_record, new_record, parse_record, replay
from companion.storage.store import Store
from companion.transfer.archive import EXTRAS, export_games, kept_games
from harness.commands import run
from harness.folders import DOCS
from harness.printed import pictures, texts
from harness.transfers import take
from tilegen.quarantine.sprites import sprites

RED, BLUE = (220, 0, 0), (0, 0, 220)
SET = """title = "Babies & <co>"
[tiles.maternity]
name.en = "Maternity"
doors = "ne"
image = "stork.png"
like = "pharmacy"
[tiles.nursery]
name = 'The "Nursery"'
doors = "N"
image = "stork.png"
"""


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def flag():
    """Red above blue."""
    image = Image.new("RGB", (900, 600), RED)
    image.paste(BLUE, (0, 300, 900, 600))
    return image


def kept(data):
    return Image.open(BytesIO(picture_file(read_picture(data))))


def near(colour):
    return pytest.approx(colour, abs=6)


def zipped(files, method=0):
    out = BytesIO()
    with ZipFile(out, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return out.getvalue()


@pytest.fixture(scope="module")
def changes():
    return unpack_tile_set({"my.toml": SET.encode(), "Stork.PNG": saved(flag())})


@pytest.fixture
def path(tmp_path):
    (tmp_path / "stork.png").write_bytes(saved(flag()))
    (tmp_path / "my.toml").write_text(SET)
    return tmp_path / "my.toml"


@pytest.mark.parametrize(("mode", "form"), [("P", "PNG"), ("RGBA", "PNG"), ("CMYK", "JPEG"), ("RGB", "JPEG")])
def test_a_picture_is_shrunk_and_keeps_its_colours(mode, form):
    picture = kept(saved(flag().convert(mode, palette=Image.Palette.ADAPTIVE), form))
    assert (picture.size, picture.getpixel((9, 9))) == ((450, 300), near(RED))


def test_what_is_transparent_turns_white_and_16_bits_of_grey_stay_grey():
    assert kept(saved(Image.new("LA", (9, 9), (0, 0)))).getpixel((4, 4)) == near((255,) * 3)
    assert kept(saved(Image.new("I;16", (9, 9), 100 * 257))).getpixel((4, 4)) == near((100,) * 3)


def test_a_phones_photo_is_turned_upright_and_loses_the_cameras_notes():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Phone"})
    picture = kept(saved(flag(), "JPEG", exif=exif, comment="at home"))
    assert (picture.size, picture.getpixel((9, 9)), dict(picture.getexif())) == ((200, 300), near(BLUE), {})
    assert picture.info["comment"] != b"at home"


def test_even_noise_is_kept_small():
    noise = np.random.default_rng(1).integers(0, 2, (300, 450, 3), dtype="uint8") * 255
    assert len(picture_file(read_picture(saved(Image.fromarray(noise))))) <= LARGEST_KEPT


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "isn't a JPEG, PNG, HEIC or WebP"),
        (lambda: saved(flag(), "GIF"), "isn't a JPEG, PNG, HEIC or WebP"),
        (lambda: saved(flag())[:900], "damaged"),
        (lambda: saved(flag(), "JPEG")[:3000], "damaged"),
        (lambda: saved(Image.new("1", (8000, 8000))), "more than 50 megapixels"),
        (lambda: saved(Image.new("1", (1, 30_001))), "more than 30000 pixels wide or high"),
        (lambda: bytes(20_000_001), "limit of 20 MB"),
    ],
)
def test_a_bad_picture_is_refused_with_its_key_and_file(make, message, path):
    path.with_name("stork.png").write_bytes(make())
    result = run("print", "--set", path, "--out", path.parent)
    assert result.exit_code == 1
    assert "my.toml: tiles.maternity.image: stork.png: " in result.stderr
    assert message in result.stderr


@pytest.mark.parametrize("name", ["../stork.png", "/stork.png", "C:/stork.png"])
def test_a_set_reads_no_file_outside_its_folder(name, path):
    path.write_text(SET.replace("stork.png", name))
    with pytest.raises(Problem, match="Keep the picture beside"):
        read_tile_set(path)


@pytest.mark.parametrize(
    "image", [DATA_URL + '"><script>', data_url(saved(flag(), "JPEG"))], ids=["text", "large"]
)
def test_a_picture_that_comes_in_a_record_is_checked_too(image):
    with pytest.raises(Problem, match=r"tiles\.lab\.image"):
        tile_set({"lab": Tile(image=image)})


@pytest.mark.parametrize("art", ["rooms", "plain"])
def test_the_picture_is_printed_the_right_way_up(art, path):
    result = run(
        "print", "--set", path, "--out", path.parent, "--art", art, "--only", "maternity", "--single-tiles"
    )
    data = (path.parent / "quarantine-kit.pdf").read_bytes()
    assert result.stderr == ""
    assert all(words in texts(data)[0] for words in ("Maternity", "Cure the first", "1 action"))
    (page,) = pictures(data, mode="RGB")
    red, blue = (np.argwhere(np.abs(page - colour).max(axis=2) < 9) for colour in (RED, BLUE))
    assert len(red) == pytest.approx(len(blue), rel=0.2)
    assert 0 < red[:, 0].max() < blue[:, 0].min()


def test_the_svg_file_and_the_tablet_have_the_picture(path, changes):
    run(
        "print",
        "--set",
        path,
        "--out",
        path.parent,
        "--only",
        "maternity",
        "--single-tiles",
        "--format",
        "svg",
    )
    drawing = ElementTree.parse(path.parent / "quarantine-tile-maternity.svg")
    assert changes["maternity"].image in drawing.find(".//{*}image").attrib.values()
    symbols = ElementTree.fromstring(f"<svg>{sprites(tile_set(changes), 'en')}</svg>")
    assert changes["maternity"].image in symbols.find("*[@id='face-maternity']//image").attrib.values()
    assert symbols.find("*[@id='icon-maternity']") is not None


def test_a_packed_set_comes_back_the_same_with_each_picture_once(changes, tmp_path):
    name, data = pack_tile_set(changes, "babies")
    (tmp_path / name).write_bytes(data)
    assert (name, len(ZipFile(BytesIO(data)).namelist())) == ("babies.zip", 2)
    assert read_tile_set(tmp_path / name) == unpack_tile_set({name: data}) == changes
    assert title_of(changes) == "Babies & <co>"


@pytest.mark.parametrize("plain", [{}, {"lobby": Tile(title={"hu": "Éj"})}, {"lab": Tile(icon="spa")}])
def test_a_set_without_pictures_is_packed_as_toml(plain):
    name, data = pack_tile_set(plain)
    assert (name, unpack_tile_set({name: data})) == ("tile-set.toml", plain)


def test_a_zipped_folder_from_a_mac_is_read(changes):
    files = {"set/My.toml": SET, "set/stork.png": saved(flag()), "__MACOSX/set/._My.toml": b"\0"}
    assert unpack_tile_set({"set.zip": zipped(files)}) == changes


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"my.toml": SET.encode()}, "stork.png: This picture didn't come with the set"),
        ({"stork.png": b"."}, "is one TOML file"),
        ({"a.zip": zipped({"a.toml": SET, "b.toml": SET})}, "is one TOML file"),
        ({"a.zip": zipped({"a.toml": SET})}, "didn't come with the set"),
        ({"a.zip": zipped({"a.toml": SET})[:-9]}, "ZIP file is damaged"),
        ({"a.zip": zipped({"a.toml": SET}, ZIP_BZIP2)}, "unusual way"),
        ({"a.zip": zipped({"a.toml": "#\n" * 60_000})}, "larger than the limit"),
        ({"a.zip": zipped(dict.fromkeys(map(str, range(201)), ""))}, "at most 200 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_upload_that_is_no_whole_set_is_refused(files, message):
    with pytest.raises(Problem, match=message):
        unpack_tile_set(files)


def record_with(changes):
    setup = Setup(("Ana", "Bence"), ("maternity", "nursery", *SPECIAL_ROOMS[:6]), tiles=changes)
    return new_record("quarantine", setup)


def test_a_record_has_each_picture_once_and_plays_without_it(changes):
    data = dump_record(record_with(changes))
    assert data.count(changes["maternity"].image.removeprefix(DATA_URL).encode()) == 1
    assert json.loads(bytes(parse_record(data).setup)) == json.loads(bytes(record_with(changes).setup))
    assert replay(parse_record(json.dumps(json.loads(data) | {"pictures": {}}).encode()))


def test_a_backup_has_each_picture_once_and_brings_every_game_back_whole(changes, tmp_path):
    here, there = Store(tmp_path / "here"), Store(tmp_path / "there")
    for _game in range(3):
        here.add(record_with(changes))
    backup, _warnings = export_games(here, kept_games(here))
    files = {name: ZipFile(BytesIO(backup)).read(name) for name in ZipFile(BytesIO(backup)).namelist()}
    *records, picture = (name for name in files if name != EXTRAS)
    assert (len(records), files[picture]) == (3, picture_file(changes["maternity"].image))
    assert all(len(files[name]) < 2000 for name in records)
    with pytest.raises(Problem, match="import the whole ZIP file"):
        take(there, files[records[0]])
    with pytest.raises(Problem, match="changed or damaged"):
        take(there, zipped(files | {picture: files[picture][:-1]}))
    assert take(there, backup).added == 3
    assert take(here, backup).known == 3
    for game in kept_games(here):
        assert dump_record(there.record(game)) == dump_record(here.record(game))
    here.close()
    there.close()


def test_the_manual_lists_every_icon():
    manual = (DOCS / "reference" / "tile-sets.md").read_text("utf-8")
    assert [name for name in icon_names() if f"`{name}`" not in manual] == []
