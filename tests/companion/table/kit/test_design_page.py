import json
import re
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from assets.quarantine.tileset import Tile, tile_set, title_of
from assets.quarantine.tileset_files import read_tile_set
from companion.storage.tile_sets import saved_names, saved_set
from companion.table.service import Service
from harness.folders import ROOT
from harness.printed import texts
from harness.tables import position


def photo():
    file = BytesIO()
    Image.new("RGB", (900, 700), "orange").save(file, "PNG")
    return {"name": "stork.png", "mimeType": "image/png", "buffer": file.getvalue()}


def test_a_set_is_designed_then_printed_and_dealt(server, tablet):
    page = tablet.visit("/design").page
    field, tile = page.get_by_label, page.locator(".tile img")
    blank = tile.get_attribute("src")
    field("Name of the room").fill("Maternity <b>")
    field("Works like").select_option(label="Pharmacy")
    field("Colour").fill("#d16ba5")
    tablet.settle().tap("Bottom").tap("Right").tap(page.get_by_role("radio", name="Your picture"))
    assert tile.get_attribute("src") != blank
    field("A photo or a drawing").set_input_files(photo() | {"buffer": b"no picture"})
    expect(page.get_by_role("alert")).to_contain_text("stork.png: This isn't a JPEG, PNG, HEIC or WebP")
    tablet.context.set_offline(True)
    field("A photo or a drawing").set_input_files(photo())
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    tablet.context.set_offline(False)

    tablet.settle()
    field("Change a standard room…").select_option(label="Cafeteria")
    tablet.settle()
    field("Name of the room").fill("Tea Room")
    tablet.settle().tap("Make this room standard again").tap("Bring back Tea Room")
    field("Open…").select_option(label="A new, empty set")
    tablet.tap("Keep it open").visit("/design")
    assert (tablet.barriers(), tablet.small_targets()) == ([], [])
    field("Name of the set").fill("Éjjel")
    tablet.tap("Save the set").tap("Delete")
    assert "Éjjel" not in saved_names(server.store.database)
    tablet.tap("Bring back Éjjel")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download").tap()
    changes = read_tile_set(download.value.path())
    room = changes["room-1"]
    assert download.value.suggested_filename == "éjjel.zip"
    assert (room.name, room.doors, room.colour, room.like) == ("Maternity <b>", "NE", "#d16ba5", "pharmacy")
    assert (room.image[:10], changes["cafeteria"], title_of(changes)) == (
        "data:image",
        Tile(name="Tea Room"),
        "Éjjel",
    )

    picks = {"amount quarantine": "some", "singles": ["lab"], "format": "svg"}
    page.evaluate(
        "(picks) => import('/bedside/static/table/memory.js').then((m) => m.remember('form.print', picks))",
        picks,
    )
    play = page.get_by_role("link", name="Play with it").get_attribute("href")
    page.get_by_role("link", name="Print it").tap()
    with page.expect_download() as download:
        page.get_by_role("button", name=re.compile("Download .* pages")).tap()
    printed = " ".join(texts(download.value.path().read_bytes()))
    assert [word for word in ("Éjjel", "Maternity <b>", "Tea Room") if word not in printed] == []

    tablet.visit(play).button("Start the game").tap()
    page.wait_for_url("**/table?*")
    board = position(server, re.search(r"game=(\w+)", page.url)[1])
    assert "room-1" in board.setup.market
    assert board.tiles["room-1"].image == room.image
    tablet.settle()


def ask(store, name, body, lang="en"):
    return json.loads(Service(store).answer(name, query={"lang": lang}, body=json.dumps(body).encode()).body)


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        ({"room-1 name": "Chapel"}, "Give the set a name."),
        ({"name": "Mine", "room-1 text": "Pray."}, "Give the new room a name."),
        ({"name": "Mine", "lab doors": []}, "Lab: A room needs a door."),
        ({"name": "Mine", "lab sign": "picture"}, "Lab: Choose its picture."),
        ({"name": "Mine", "lab colour": "red"}, "six hexadecimal digits"),
        (
            {"name": "Mine", "lab sign": "picture", "lab image": "http://pictures.test/a.jpg"},
            "Choose its picture",
        ),
        ({"name": "Mine", "room-1 name": "lab"}, "Two rooms are called “lab”"),
        ({"name": "M" * 41}, "40 is the limit"),
    ],
)
def test_an_unfinished_set_is_not_saved(store, answers, why):
    assert why in ask(store, "design", answers)["fault"]
    assert why in ask(store, "design-save", answers)["problem"]
    assert saved_names(store.database) == []


def test_a_set_from_a_file_is_saved_whole_and_keeps_its_other_languages(store):
    path = ROOT / "examples" / "night-shift.toml"
    upload = {"name": path.name, "data": b64encode(path.read_bytes()).decode()}
    answers = ask(store, "design-open", {"set": [upload]})
    name = ask(store, "design-save", answers)["answers"]["opened"]
    assert tile_set(saved_set(store.database, name)) == tile_set(read_tile_set(path))
    assert ask(store, "design", ask(store, "design-open", {"set": name}), "el")["saved"] == name

    answers = {"name": "Two", "tiles": {"lab": {"name": {"en": "Den", "hu": "Odú"}}}, "lab name": "Kuckó"}
    ask(store, "design-save", answers, "hu")
    assert saved_set(store.database, "Two")["lab"].name == {"en": "Den", "hu": "Kuckó"}


def test_the_lists_tell_starting_and_extra_rooms_apart(store):
    names = [room["name"] for room in ask(store, "design", {})["others"]]
    assert len(set(names)) == len(names) == len(tile_set())
