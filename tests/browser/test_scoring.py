import re
from io import BytesIO

import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

from assets.players import LOOKS
from companion.storage.record import read_record
from harness.counting import answer
from harness.folders import EXAMPLES
from harness.pages import downloaded, show_tab
from harness.quarantine_taps import shown_standings
from harness.server import Server
from harness.tablet import PHONE, PORTRAIT, TABLET
from harness.tallies import NAMES, quarantine, scored_game

FOUR = {"players": ["Ana", "Bence", "Χρήστος", "Dorota"]}
MARKUP, MARKDOWN = "<img src=x onerror=alert(1)>", "**a** $b$ ![](x)"


def verdict(tablet):
    return tablet.page.locator(".verdict h2")


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("history")) as running:
        yield running


def test_from_an_empty_form_to_the_history(new_tablet, own_server):
    tablet = new_tablet(own_server.url).visit("/score")
    page = tablet.page
    for seat, name in enumerate([MARKUP, MARKDOWN], 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
        page.keyboard.press("Enter")
    tablet.button("Start the count").tap()
    tablet.settle()
    tablet.tap(f"Sketch the hospital: {MARKUP}")
    for row, column in [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (2, 3), (2, 3)]:
        tablet.tap(re.compile(f"^Row {row}, column {column}:"))
    expect(page.locator(".sketch .station")).to_have_count(2)
    tablet.tap("Done").tap("0").tap("0").tap("0").tap("5")
    page.reload()
    tablet.settle().tap("Back").tap("6").tap(MARKUP).tap(MARKDOWN).tap("That's all").tap("Nobody")

    tablet.tap("Name the winner").tap("8")
    expect(verdict(tablet)).to_have_text(f"{MARKUP} wins on fewer tiles, 6 to 8.")
    with pdfplumber.open(BytesIO(downloaded(tablet, page.get_by_role("link", name="PDF")))) as pdf:
        assert MARKDOWN in pdf.pages[0].extract_text()
    assert Image.open(BytesIO(downloaded(tablet, page.get_by_role("link", name="Picture")))).width > 1000
    tablet.tap("BG Stats")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    tablet.tap("Close")

    page.get_by_role("link", name="History").tap()
    expect(page.locator(".play p").first).to_have_text(f"{MARKUP} 4 winner {MARKDOWN} 4")
    show_tab(tablet, "Players")
    expect(page.locator(".figures.players tbody tr").first).to_have_text(f"{MARKUP}11100%4.0041053?")
    page.locator("a.player").first.tap()
    expect(page.locator(".figures.rivals tbody th")).to_have_text(MARKDOWN)


def test_a_game_is_deleted_brought_back_reopened_and_corrected(new_tablet, own_server):
    scored_game(own_server.store, {"Eva": 3, "Feri": 4})
    tablet = new_tablet(own_server.url).visit("/history")
    listed = tablet.page.locator(".play:not(.deleted)", has_text="Feri")
    tablet.double_tap(tablet.button("Delete").first)
    expect(listed).to_have_count(0)
    tablet.tap("Restore")
    expect(listed).to_have_count(1)
    tablet.page.get_by_role("link", name="Open").first.tap()
    tablet.page.wait_for_url("**/table?*")
    tablet.settle().tap("Correct the scores").tap("Eva: Own patient cubes: 6").tap("12").tap(
        "Name the winner"
    )
    expect(verdict(tablet)).to_have_text("Eva wins with 6 points.")
    tablet.tap("Rematch")
    expect(tablet.page.locator(".question h2")).to_contain_text("Special rooms")


def test_an_export_is_imported_on_another_computer(new_tablet, own_server, server):
    game_id = scored_game(own_server.store, {"Gabi": 3, "Hana": 4})
    here, there = new_tablet(own_server.url).visit("/history"), new_tablet().visit("/history")
    for tablet in (here, there):
        show_tab(tablet, "Export and import")
    data = downloaded(here, here.page.get_by_role("link", name="Export all games"))
    there.page.locator("input[type=file]").set_input_files(
        {"name": "a.zip", "mimeType": "application/zip", "buffer": data}
    )
    there.tap("Import")
    expect(there.page.get_by_text(re.compile("added"))).to_be_visible()
    assert server.moves(game_id) == own_server.moves(game_id)


def test_an_uploaded_sheet_is_scored_or_its_fault_named(tablet):
    sheet = (EXAMPLES / "scores.csv").read_bytes()
    upload = tablet.visit("/score").tap("Scores in a spreadsheet").page.locator("input[type=file]")
    upload.set_input_files(
        {"name": "bad.csv", "mimeType": "text/csv", "buffer": sheet.replace(b",7,", b",,", 1)}
    )
    expect(tablet.page.get_by_role("alert")).to_contain_text("Row 2, column D (cubes)")
    upload.set_input_files(EXAMPLES / "scores.csv")
    tablet.settle().button("Score it").tap()
    expect(verdict(tablet)).to_have_text("Ana wins on fewer tiles, 9 to 11.")


def test_an_impossible_entry_is_named_and_not_scored(tablet, server):
    tablet.open_game(scored_game(server.store, {"Ana": 3, "Bence": 4}))
    tablet.tap("Correct the scores").tap("Ana: Nurses' stations: 0").tap("2")
    expect(tablet.page.locator("tfoot output").first).to_have_text("!")
    tablet.tap("Name the winner")
    expect(tablet.notice).to_have_text("Ana: 5 tiles can't make 2 nurses' stations. The most is 1.")


def test_a_tracked_game_is_confirmed_then_charted(tablet, server):
    tablet.open_game(server.store.add(read_record(EXAMPLES / "three-players.json")))
    expect(verdict(tablet)).to_have_count(0)
    tablet.tap("Name the winner")
    expect(tablet.page.locator(".chart .plot polyline")).to_have_count(3)
    expect(tablet.page.locator(".built .floor-plan")).to_have_count(3)
    counted = tablet.page.get_by_role("row", name="Tiles").locator("td").all_inner_texts()
    assert [str(cell.locator(".room").count()) for cell in tablet.page.locator(".built td").all()] == counted
    assert tablet.overflow() == (0, 0)
    with pdfplumber.open(BytesIO(downloaded(tablet, tablet.page.get_by_role("link", name="PDF")))) as pdf:
        assert verdict(tablet).inner_text() in pdf.pages[0].extract_text()


def test_on_a_phone_the_buttons_stay_clear_of_the_chart(new_tablet, server):
    phone = new_tablet(size=PHONE).open_game(server.store.add(read_record(EXAMPLES / "dice-hospital.json")))
    page = phone.tap("Name the winner").page
    chart, foot = (page.locator(f".score-result .{part}").bounding_box() for part in ("chart", "foot"))
    assert chart["y"] + chart["height"] <= foot["y"]


def test_four_are_counted_in_twenty_taps_revealed_on_two_devices_and_a_lower_tie_waits(new_tablet, server):
    game = server.add("quarantine-score", {"players": NAMES})
    tablet, phone = (new_tablet(size=size, reduced_motion="no-preference") for size in (TABLET, PHONE))
    for device in (tablet, phone):
        device.page.clock.install()
        device.open_game(game)
    truth = quarantine(
        {"special_rooms": 3, "stations": 4, "cubes": 9, "waiting": 2, "lab": 1, "grey_cubes": 5},
        {"special_rooms": 5, "stations": 1, "cubes": 4},
        {"special_rooms": 2, "stations": 3, "cubes": 10, "waiting": 7, "tiles": 11},
        {"special_rooms": 2, "stations": 2, "cubes": 12, "waiting": 1, "tiles": 9},
    )
    answer(tablet, truth)
    expect(phone.button("Name the winner")).to_be_visible()
    tablet.tap("Name the winner")
    assert tablet.taps == 18
    expect(phone.page.locator(".score-reveal")).to_be_visible()
    phone.tap("Skip")
    expect(verdict(phone)).to_have_text("Ana wins with 12 points.")
    tablet.page.clock.fast_forward(2000)
    expect(tablet.page.locator(".source")).to_have_text("Nurses' stations")
    expect(tablet.page.locator(".roof b")).to_have_text(["7", "6", "5", "4"])
    tablet.page.clock.run_for(8000)
    assert shown_standings(tablet) == [(1, "Ana", 12), (2, "Cili", 10), (2, "Dora", 10), (4, "Bence", 9)]

    tablet.tap("Break the tie for place 2").tap("3").tap("Cancel")
    answer(tablet.tap("Break the tie for place 2"), truth)
    assert shown_standings(tablet)[1:3] == [(2, "Dora", 10), (3, "Cili", 10)]
    expect(phone.page.locator(".verdict")).to_contain_text("Dora is ahead of Cili on fewer tiles, 9 to 11.")


def test_the_result_follows_the_evening_and_makes_its_picture(new_tablet, tmp_path):
    with Server(tmp_path) as server:
        tablet = new_tablet(server.url)
        tablet.page.clock.install()
        rows = tablet.open_game(scored_game(server.store, {MARKUP: 5, "Ben": 3})).page.locator(
            ".evening tbody tr"
        )
        expect(rows).to_have_text([f"{MARKUP}116", "Ben100"])
        scored_game(server.store, {"Ben": 7, "Cili": 7, "Dora": 2})
        tablet.page.clock.fast_forward(4000)
        expect(rows).to_have_text([f"{MARKUP}116", "Cili114.5", "Ben214.5", "Dora100"])
        expect(tablet.page.locator(".cheer")).to_have_text("A first Quarantine win for Ben and Cili!")
        assert (tablet.overflow(), tablet.small_targets(), tablet.barriers()) == ((0, 0), [], [])
        picture = Image.open(BytesIO(downloaded(tablet, tablet.tap("Share").button("Save or share"))))
    colours = {"#{:02x}{:02x}{:02x}".format(*pixel) for _n, pixel in picture.getcolors(2**24)}
    assert {look.colour for look in list(LOOKS.values())[:4]} <= colours


def test_dice_hospital_on_a_phone_asks_for_both_tiebreaks(new_tablet, server):
    phone = new_tablet(size=PHONE).open_game(server.add("dice-hospital-score", {"players": ["Ana", "Bence"]}))
    for _round in range(7):
        phone.tap("0 for the rest")
    phone.tap("7").tap("0").tap("0 for the rest").tap("0 for the rest").tap("0 for the rest")
    phone.tap("Bence").tap("23 or more").tap("28").tap("14")
    phone.tap("Name the winner").tap("2").tap("2").tap("5").tap("9")
    expect(verdict(phone)).to_have_text("Bence wins on more pips left, 9 to 5.")


@pytest.mark.parametrize(("size", "locale"), [(TABLET, "el"), (PORTRAIT, "hu"), ((375, 553), "el")])
def test_the_count_fits_with_targets_for_fingers(new_tablet, server, size, locale):
    device = new_tablet(size=size, locale=locale).open_game(server.add("quarantine-score", FOUR))
    for control in (".pad button", ".foot button:last-child", ".foot .primary"):
        assert (device.overflow(), device.small_targets()) == ((0, 0), [])
        device.tap(device.page.locator(control).first)
