"""History's filters on every tab, a player's page, and the printed standings."""

from datetime import date

from playwright.sync_api import expect

from companion.history.edits import edit_play
from companion.storage.record import read_record
from harness.folders import EXAMPLES
from harness.pages import downloaded, show_tab
from harness.server import Server
from harness.tallies import scored_game

ODD = "<b>A, B</b>"


def test_one_set_of_filters_serves_every_tab_and_lives_in_the_address(new_tablet, tmp_path):
    with Server(tmp_path) as server:
        store = server.store
        tracked = store.add(read_record(EXAMPLES / "two-players.json"))
        edit_play(store, tracked, names={0: ODD, 1: "Ben"}, day=date(2025, 3, 1), place="Club")
        for day, rival in ((date(2025, 4, 1), ODD), (date(2025, 5, 1), "Cili"), (date(2024, 5, 1), ODD)):
            edit_play(store, scored_game(store, {rival: 9, "Ben": 4}), day=day)
        tablet = new_tablet(server.url).visit("/history")
        page, names = tablet.page, tablet.page.locator(".figures.players tbody th")
        page.get_by_label("Period").select_option("2025")
        expect(page.locator(".play")).to_have_count(3)
        show_tab(tablet, "Players")
        expect(names).to_have_count(3)
        page.get_by_label("Who played").select_option(ODD)
        expect(names).to_have_count(2)
        assert downloaded(tablet, page.get_by_role("link", name="Print the standings")).startswith(b"%PDF")

        page.get_by_role("link", name=ODD).tap()
        page.wait_for_function("document.querySelector('.hospital img')?.naturalWidth > 0")
        page.reload()
        expect(page.locator(".portrait dd").first).to_have_text("2")
        assert tablet.settle().barriers() == []
        page.go_back()
        expect(names).to_have_count(2)

        page.get_by_label("Period").select_option("Choose the dates")
        page.get_by_label("First day").fill("2025-03-02")
        show_tab(tablet, "Rooms")
        expect(page.get_by_text("No game that counts here matches these filters.")).to_be_visible()
        tablet.tap("Clear the filters")
        page.wait_for_function("document.querySelector('.rooms img')?.naturalWidth > 0")
        page.get_by_label("Place", exact=True).select_option("Club")
        show_tab(tablet, "Games")
        expect(page.locator(".play")).to_have_count(1)


def test_the_standings_fit_the_smallest_phone_in_greek(new_tablet, tmp_path):
    with Server(tmp_path) as server:
        scored_game(server.store, {"Κωνσταντίνος": 9, "Αλεξάνδρα-Μαρία Παπαδοπούλου": 10})
        phone = new_tablet(server.url, size=(375, 553), locale="el").visit("/history?tab=players")
        card = phone.page.locator(".card:has(.players)")
        expect(card.locator(".provisional")).to_have_count(2)
        phone.page.evaluate("document.fonts.ready")
        assert card.evaluate("card => card.scrollWidth - card.clientWidth") == 0
