"""The score form and the result, used clumsily."""

import re
import shutil
from zipfile import ZipFile

from playwright.sync_api import expect

from assets.quarantine.tileset import SPECIAL_ROOMS
from companion.games.reported import Total, Totals
from companion.history.plays import find_play
from harness.server import Device, Server
from harness.tablet import PHONE
from harness.tallies import scored_game

TWO = {"players": ["Ana", "Ben"]}


def verdict(tablet):
    return tablet.page.locator(".verdict h2")


def entries(server, game):
    return [tuple(move.values())[1:4] or move["do"] for move in server.moves(game)]


def cell(row, column):
    return re.compile(f"^Row {row}, column {column}:")


def test_double_taps_through_a_whole_scoring(tablet, server):
    setup = {**TWO, "market": SPECIAL_ROOMS[:8], "tracking": "light"}
    game = server.add("quarantine", setup, [{"do": "finish"}])
    tablet.open_game(game)
    for name in ["Ben", "4", "6", "Nobody", "Ana: Patients waiting: 1+", "0", "Name the winner"]:
        tablet.double_tap(name)
    tablet.double_tap("Correct the scores").double_tap("Cancel")
    expect(verdict(tablet)).to_have_text("Ana wins with 4 points.")
    asked = [(1, "cubes", 4), (0, "cubes", 6), ("waiting", [0, 1]), (0, "waiting", 0)]
    assert entries(server, game) == ["finish", *asked, "settle"]

    game = server.add("dice-hospital-score", TWO)
    tablet.switch_game(game)
    for name in ["2", "2", *["0 for the rest"] * 11, "Name the winner", "3", "2"]:
        tablet.double_tap(name)
    assert entries(server, game)[:3] == [(0, "round 1", 2), (1, "round 1", 2), ("round 2", [0, 1])]
    assert entries(server, game)[13:] == [(0, "patients left", 3), (1, "patients left", 2), "settle"]
    tablet.tap("Correct the scores").double_tap("Name the winner")
    expect(verdict(tablet)).to_have_text("Ben wins on fewer patients left, 2 to 3.")


def test_counts_and_sketches_are_tapped_in_offline(tablet, server):
    game = server.add("quarantine-score", TWO)
    tablet.open_game(game).context.set_offline(True)
    # The grey cubes are asked of Ana alone, though no answer has come.
    for name in ["1", "0", "0", "0", "4", "3", "Nobody", "Ana", "That's all", "2"]:
        tablet.button(name).press("Enter")
    for name in ["Ben: Special rooms: 0", "Sketch the hospital: Ben", cell(1, 1), cell(1, 1)]:
        tablet.button(name).press("Enter")
    for name in ["Add a row above", "Add a column on the left", cell(1, 1), "Done"]:
        tablet.button(name).press("Enter")
    expect(tablet.button("Ana: Own grey cubes: 2")).to_be_visible()
    expect(tablet.button("Name the winner")).to_have_css("opacity", "0.45")
    tablet.context.set_offline(False)
    tablet.settle()
    counted = [(0, "cubes", 4), (1, "cubes", 3), ("waiting", [0, 1]), ("lab", [0], [1]), (0, "grey cubes", 2)]
    sketched = [(1, [0, 0], "room"), (1, [0, 0], "special"), (1, [-1, -1], "room")]
    assert entries(server, game)[4:] == [*counted, *sketched]

    tablet.tap("Ben: Special rooms: 0").tap("Sketch the hospital: Ben").tap("Use the sketch's counts")
    tablet.tap("Ben: Tiles: 2").tap("3").tap("Cancel")
    assert len(server.moves(game)) == 13
    tablet.tap("Ben: Tiles: 2").tap("3").tap("Erase the sketch").tap("Moves")
    Device(server, game, "phone").do({"type": "play", "move": {"do": "settle"}})
    expect(tablet.page.locator(".history li").first).to_contain_text("The winner is named")


def test_a_number_meant_for_a_question_that_another_device_answered_is_not_the_next_players(tablet, server):
    game = server.add("quarantine-score", TWO)
    tablet.page.clock.install()
    tablet.open_game(game).button("3").press("Enter")
    expect(tablet.settle().button("3")).to_be_focused()
    tablet.page.clock.pause_at(tablet.page.evaluate("Date.now() / 1000 + 1"))
    theirs = {"do": "enter", "seat": 1, "column": "special rooms", "value": 2}
    Device(server, game, "phone").do({"type": "play", "move": theirs})
    while "stations" not in tablet.page.locator(".question h2").inner_text():
        tablet.page.clock.run_for(50)
    tablet.button("5").tap()
    tablet.page.clock.resume()
    expect(tablet.notice).to_contain_text("Another device moved first")
    assert entries(server, game) == [(0, "special rooms", 3), (1, "special rooms", 2)]


def test_a_result_is_renamed_dated_and_corrected_on_a_phone(new_tablet, server):
    game = scored_game(server.store, {"Konstantina": 3, "Χρυσόστομος": 5, "Maximiliane": 2, "Νίκος": 1})
    phone = new_tablet(size=PHONE).open_game(game)
    page, names = phone.page, phone.page.locator(".breakdown thead th span")
    page.evaluate("document.fonts.ready")
    assert names.evaluate_all("all => all.map((name) => name.getClientRects().length)") == [1] * 4
    assert page.locator(".breakdown").evaluate("card => card.scrollWidth <= card.clientWidth")
    expect(page.locator(".counts tr", has_text="Own patient cubes").locator("td")).to_have_text(
        ["10", "6", "4", "2"]
    )
    assert page.locator(".occasion").bounding_box()["height"] < 60
    assert (phone.barriers(), phone.small_targets()) == ([], [])

    phone.tap("Rename players")
    page.get_by_label("Player 2").fill("ΝΙΚΟΣ")
    expect(page.get_by_role("alert")).to_contain_text("both called")
    page.get_by_label("Player 2").fill("Eva")
    expect(page.get_by_role("alert")).to_have_count(0)
    phone.double_tap("Save")
    expect(verdict(phone)).to_have_text("Eva wins with 5 points.")
    phone.tap("Change them back")
    expect(verdict(phone)).to_have_text("Χρυσόστομος wins with 5 points.")

    phone.tap("Menu").tap("Date, place and note")
    page.get_by_label("Date", exact=True).fill("2025-03-09")
    page.get_by_label("Note", exact=True).fill("<b>Close</b>")
    phone.tap("Save")
    expect(page.locator(".occasion")).to_have_text("March 9, 2025")
    expect(page.locator(".score-result .note")).to_have_text("<b>Close</b>")
    before = find_play(server.store, game)
    phone.tap("Correct the scores").tap("Konstantina: Own patient cubes: 6").tap("20")
    during = find_play(server.store, game)
    assert (during.standings, during.ended) == (before.standings, before.ended)
    phone.tap("Cancel")
    assert find_play(server.store, game) == before

    phone.switch_game(server.store.create("quarantine-result", Totals((Total("Ana", 9), Total("Ben")))))
    phone.tap("Correct the scores").page.get_by_role("textbox", name="Ben").fill("12")
    phone.tap("Save")
    expect(verdict(phone)).to_have_text("Ben wins with 12 points.")


def test_a_removed_data_folder_is_announced_with_the_export(new_tablet, tmp_path):
    with Server(tmp_path / "data") as server:
        tablet = new_tablet(server.url).open_game(server.add("quarantine-score", TWO))
        shutil.rmtree(server.data)
        banner = tablet.page.locator(".banner.trouble")
        expect(banner).to_contain_text("has been removed")
        with tablet.page.expect_download() as download:
            banner.get_by_role("link", name="Export all games").tap()
        with ZipFile(download.value.path()) as archive:
            assert any(b"Ben" in archive.read(name) for name in archive.namelist())
