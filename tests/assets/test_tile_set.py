import random
from contextlib import suppress

import pytest

from assets.errors import Problem
from assets.quarantine.tileset import DEFAULT_SET, Tile, parse_tile_set, tile_set
from assets.words import LANGUAGES
from harness.commands import run
from harness.folders import EXAMPLES
from harness.printed import pictures, texts

EXAMPLE = EXAMPLES / "night-shift.toml"


def printed(folder, toml, *flags):
    (folder / "my.toml").write_text(toml, "utf-8")
    return run("print", "--set", folder / "my.toml", "--out", folder, *flags)


def test_the_default_set_is_whole_and_passes_its_own_checks():
    assert parse_tile_set(DEFAULT_SET.read_bytes()) == {}
    assert all(set(tile.name) == set(tile.text) == set(LANGUAGES) for tile in tile_set().values())


def test_a_change_leaves_the_rest_alone():
    changes = parse_tile_set(b'[tiles.lab]\ndoors = "wn"\nname.en = "Spa"\ncolour = "#AA0000"')
    lab = tile_set(changes)["lab"]
    assert list(changes) == ["lab"]
    assert (lab.doors, lab.colour, lab.name["en"], lab.name["hu"]) == ("NW", "#aa0000", "Spa", "Labor")
    assert lab.text == tile_set()["lab"].text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_set_saved_on_windows_is_read(encoding):
    data = '[tiles.lab]\r\nname = "Fürdő"\r\n'.encode(encoding)
    assert parse_tile_set(data) == {"lab": Tile(name="Fürdő")}


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[tiles.labs]\ndoors = "N"', "tiles.labs: There is no such tile"),
        ('[tiles.lab]\ncolor = "#000000"', "tiles.lab.color: A tile's keys are doors, name, text, colour"),
        ('[tiles.lab]\ncolour = "red"', "tiles.lab.colour: Give a colour"),
        ('[tiles.lab]\ndoors = "NN"', "tiles.lab.doors: Name each side once"),
        ('[tiles.lab]\ndoors = "NX"', "tiles.lab.doors: Name each side once"),
        ('[tiles.lab]\ndoors = ""', "tiles.lab.doors: This needs some text"),
        ('[tiles.lab]\ndoors = ["N"]', "tiles.lab.doors: This needs some text"),
        ('[tiles.lobby]\ndoors = "N"', "tiles.lobby.doors: The lobby keeps all four"),
        ('[tiles.lab]\nname.de = "Labor"', "tiles.lab.name.de: The languages are en, el and hu"),
        ("[tiles.lab]\nname.en = 3", "tiles.lab.name.en: This needs some text"),
        (f'[tiles.lab]\nname = "{"x" * 41}"', "tiles.lab.name: This has 41 characters"),
        ('[tiles.lab]\ntext = "a\\u0000"', "tiles.lab.text: Keep this on one line"),
        ('[lab]\ndoors = "N"', "lab: Each tile goes under a heading"),
        (
            '[tiles.spa]\nname = "Spa"',
            "tiles.spa: There is no such tile. A room of your own needs a name and",
        ),
        ('[tiles."A b"]\nname = "Spa"\ndoors = "N"', "tiles.A b: An id has up to 40 small letters"),
        ('[tiles.spa]\nname = "Spa"\ndoors = "N"\nlike = "lobby"', "tiles.spa.like: Name one of the special"),
        ('[tiles.lab]\nlike = "triage"', "tiles.lab.like: Only a room of your own"),
        ('[tiles.lab]\nicon = "stork"', "tiles.lab.icon: The icons are accessible,"),
        ('[tiles.lobby]\nicon = "spa"', "tiles.lobby: Only a special room can have"),
        ('[tiles.lab]\nimage = "no.png"', "tiles.lab.image: no.png: The file can't be read"),
        ("title = 3", "title: This needs some text"),
        (f'title.el = "{"x" * 41}"', "title.el: This has 41 characters"),
        ("".join(f'tiles.r{n} = {{name = "R", doors = "N"}}\n' for n in range(41)), "adds at most 40 rooms"),
        ("[tiles]\nlab = 1", "tiles.lab: Each tile goes under a heading"),
        ("", "tiles: Each tile goes under a heading"),
        ("[tiles.lab]\ndoors = NE", "line 2, column 9"),
        ("a = " + "[\n" * 5000, "nested too deeply"),
        ("a." * 20_000, "Line 1 is longer"),
        ("#\n" * 60_000, "larger than the limit"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_reported_with_its_file_and_key(toml, message, tmp_path):
    result = printed(tmp_path, toml)
    assert result.exit_code == 1
    assert "my.toml: " in result.stderr
    assert message in result.stderr


def test_changes_that_come_in_a_record_are_checked_too():
    with pytest.raises(Problem, match=r"tiles\.lab\.colour"):
        tile_set({"lab": Tile(colour='"><script>')})


def test_a_damaged_file_is_only_ever_refused():
    chance, refused = random.Random(1), 300
    for _attempt in range(300):
        data = bytearray(EXAMPLE.read_bytes())
        for _change in range(chance.randint(1, 3)):
            data[chance.randrange(len(data))] = chance.choice(b'[]{}=."#\n\\0aN\xff')
        with suppress(Problem):
            tile_set(parse_tile_set(bytes(data)))
            refused -= 1
    assert 0 < refused < 300


def test_a_set_changes_the_printed_doors_name_text_and_colour(tmp_path):
    result = printed(tmp_path, EXAMPLE.read_text("utf-8"), "--only", "cafeteria", "--single-tiles")
    data = (tmp_path / "quarantine-kit.pdf").read_bytes()
    assert result.stderr == ""
    assert "Coffee Machine" in texts(data)[0]
    assert "start your shift" in texts(data)[0]
    (picture,) = pictures(data, mode="RGB")
    assert list(picture[34, 30]) == [0x6B, 0x42, 0x26]
    east, south = picture[84, 195].mean(), picture[195, 84].mean()
    assert east > 150 > south


def test_own_rooms_are_printed_with_the_rest_and_a_part_keeps_its_name(tmp_path):
    toml = '[tiles.market]\nname = "Bazaar"\ndoors = "N"'
    for flags, count in ((("tiles",), 2), (("tiles", "--players", "2"), 1), (("lab,market",), 0)):
        assert printed(tmp_path, toml, "--only", *flags).exit_code == 0
        assert "".join(texts((tmp_path / "quarantine-kit.pdf").read_bytes())).count("Bazaar") == count


def test_text_that_cannot_be_printed_as_written_is_warned_of(tmp_path):
    result = printed(tmp_path, f'[tiles.lab]\nname = "李"\ntext = "{"W" * 120}"')
    assert result.exit_code == 0
    assert "was cut short" in result.stderr
    assert "The font lacks 李" in result.stderr


def test_the_default_set_is_written_out_but_never_over_a_file(tmp_path):
    path = tmp_path / "my.toml"
    assert run("tile-set", path).exit_code == 0
    assert path.read_bytes() == DEFAULT_SET.read_bytes()
    path.write_text("mine")
    again = run("tile-set", path)
    assert (again.exit_code, path.read_text()) == (1, "mine")
    assert "already exists" in again.stderr
