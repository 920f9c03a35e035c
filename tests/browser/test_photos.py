"""Photos at the table: scoring, catching up and checking."""

import re
from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import expect

from companion.photo.reader import read_photo
from harness.pages import from_menu
from harness.photos.known import grown, resaved, started
from harness.tables import fresh_game, game_in_play, position
from harness.tablet import PHONE


def photograph(tablet, data, label="Take a photo"):
    """One tap on the camera button. The camera's own buttons aren't ours to count."""
    with tablet.page.expect_file_chooser() as chooser:
        tablet.page.get_by_label(label).tap()
    chooser.value.set_files({"name": "photo", "mimeType": "application/octet-stream", "buffer": data})
    tablet.taps += 1
    expect(tablet.page.locator(".findings > *, .photo-start .fault").first).to_be_visible()
    return tablet.settle()


def spot(tablet, x, y):
    return tablet.page.locator(f'.over-photo [data-at="{x},{y}"]')


def test_from_photos_to_a_winner(server, tablet):
    game = server.add("quarantine-score", {"players": ["Ana", "Bence"]})
    tablet.open_game(game).tap("From photos")
    photograph(tablet, grown())
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])
    tablet.double_tap("This is right: Ana")
    photograph(tablet, started()).tap("This is right: Bence")
    tablet.tap("0").tap("2").tap("Ana").tap("Bence").tap("That's all").tap("0").tap("Name the winner")
    expect(tablet.page.locator(".verdict h2")).to_have_text("Ana wins with 4 points.")
    assert tablet.taps == 12
    assert [move["do"] for move in server.moves(game)] == ["pictured"] * 2 + ["enter"] * 2 + [
        "show-of-hands",
        "enter",
        "settle",
    ]
    tablet.open_game(game)
    expect(tablet.page.locator(".pictured-hospital .room")).to_have_count(11)
    expect(tablet.page.get_by_role("row", name="Working Lab")).to_have_text("Working Labyesno")


def test_catching_up_shows_what_differs_takes_a_mend_and_is_one_undo(server, tablet):
    game = game_in_play(server)
    before, page = position(server, game), tablet.page
    tablet.open_game(game).tap("Menu").tap("Catch up from a photo")
    page.get_by_label("Take a photo").dispatch_event("cancel", {"bubbles": True})
    photograph(tablet, b"no picture")
    expect(page.get_by_role("alert")).to_contain_text("isn't a JPEG")
    photograph(tablet, grown())
    expect(page.locator(".differences li")).to_contain_text(["red", "quarantined", "Lab: new"])
    tablet.tap(spot(tablet, 2, 0)).tap("Another room").tap("Gift Shop")
    # The photo and its mends outlast a reload, and Escape.
    page.reload()
    expect(spot(tablet, 2, 0)).to_have_accessible_name("Gift Shop")
    tablet.settle().page.keyboard.press("Escape")
    tablet.settle().tap("Menu").tap("Catch up from a photo")
    expect(spot(tablet, 2, 0)).to_have_accessible_name("Gift Shop")
    tablet.tap(tablet.page.locator(".accept:enabled"))
    expect(tablet.notice).to_contain_text("Gift Shop isn't on the market")
    tablet.tap("Another room").tap("Lab").tap("Turn it")
    expect(page.locator(".findings")).to_contain_text("This hospital isn't legal.")
    expect(tablet.button("This is right")).to_have_count(0)
    tablet.tap("Another room").tap("Triage").tap("This is right")
    expect(page.locator("dialog")).to_have_count(0)
    now = position(server, game)
    assert (now.hospitals[0].rooms[2, 0].kind, now.hospitals[0].quarantined) == ("triage", [(1, -1)])
    assert now.players[0].patients == {(0, -1): ("red",)}
    tablet.tap(re.compile("^Undo"))
    assert position(server, game) == before


def test_a_photo_fills_in_the_form_for_joining_and_is_saved_without_its_place(server, new_tablet):
    phone = new_tablet(size=PHONE)
    phone.open_game(fresh_game(server, players=2)).tap("Already under way?").tap("From a photo")
    photograph(phone, resaved(grown(), "JPEG"))
    with phone.page.expect_download() as download:
        phone.page.get_by_text("Save the photo").tap()
    assert not Image.open(download.value.path()).getexif()
    phone.settle().tap("This is right")
    expect(phone.page.locator(".joining .room")).to_have_count(6)
    expect(phone.page.locator('.joining .room[data-at="1,-1"]')).to_have_accessible_name(
        re.compile("quarantined")
    )


def test_a_hospital_is_checked_with_no_game_from_a_heic_with_a_covered_tile(tablet):
    picture = ImageOps.exif_transpose(Image.open(BytesIO(grown())))
    ImageDraw.Draw(picture).polygon(read_photo(grown()).corners((2, 0)), "white")
    picture.save(covered := BytesIO(), "JPEG")
    page = from_menu(tablet.visit("/"), "Check a hospital").page
    # A motion photo has a video after the picture, with the place in it too.
    heic = resaved(covered.getvalue(), "HEIF") + b"\0\0\0\x10mpvd+47.5+19"
    with page.expect_request("**/photo?*") as request:
        photograph(tablet, heic, "Choose a file")
    sent, exif = b64decode(request.value.post_data_json["data"]), Image.open(BytesIO(heic)).info["exif"]
    assert [(secret in heic, secret in sent) for secret in (exif[-40:], b"+47.5")] == [(True, False)] * 2
    expect(spot(tablet, 2, 0)).to_have_accessible_name("Add a tile, needs a look")
    tablet.tap("Lab")
    expect(spot(tablet, 2, 0)).to_have_accessible_name("Lab")
    expect(page.locator(".counts li").last).to_have_text("Points 3")
    tablet.tap("Turn it")
    expect(page.get_by_text("This hospital isn't legal.")).to_be_visible()
    tablet.tap("Turn it")
    expect(page.get_by_text("This hospital is legal.")).to_be_visible()
    tablet.tap("Can this go here?").tap("Triage").tap(spot(tablet, 3, 0))
    expect(page.locator(".findings")).to_contain_text("Triage would have no path of doors")
    tablet.tap("Menu").button("Magyar").tap()
    expect(spot(tablet, 2, 0)).to_have_accessible_name("Labor")
