"""History's list of games, Deleted and Names."""

from datetime import date

import pytest
from playwright.sync_api import expect

from companion.history.edits import edit_play, rename, renamings
from companion.history.listing import PAGE_LENGTH
from companion.history.plays import find_play
from harness.pages import show_tab
from harness.server import Server
from harness.tablet import PHONE
from harness.tallies import scored_game


@pytest.fixture
def own(tmp_path):
    with Server(tmp_path / "served") as running:
        yield running


def test_a_play_is_found_edited_opened_and_restored(new_tablet, own):
    game = scored_game(own.store, {"Zsófi": 11, "Player 2": 4})
    for _game in range(PAGE_LENGTH):
        scored_game(own.store, {"Anna": 10, "Ben": 4})
    tablet = new_tablet(own.url, size=PHONE).visit("/history")
    page, plays = tablet.page, tablet.page.locator(".play")
    tablet.tap("Older").page.get_by_role("link", name="Open").tap()
    expect(page.locator(".verdict h2")).to_contain_text("Zsófi wins")
    page.go_back()
    expect(plays).to_have_count(1)
    page.go_back()
    expect(plays).to_have_count(PAGE_LENGTH)
    page.get_by_role("searchbox").press_sequentially("zsof")
    expect(plays).to_have_count(1)
    expect(page.get_by_role("searchbox")).to_be_focused()

    tablet.settle().double_tap("Edit")
    typed = {"Player 2": "zsófi", "Date": "2025-11-20", "Place": "<b>Club</b>", "Note": "*Close*"}
    for label, text in typed.items():
        page.get_by_label(label, exact=True).fill(text)
    expect(page.get_by_role("alert")).to_contain_text("both called Zsófi")
    page.reload()
    page.get_by_label("Player 2").fill("Ben")
    tablet.settle()
    edit_play(own.store, game, place="Home")
    expect(tablet.tap("Save").page.get_by_text("another device has saved “Home”")).to_be_visible()
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])
    tablet.double_tap("Save")
    expect(page.locator(".evenings h2")).to_have_text("Thursday, November 20, 2025")
    expect(plays).to_have_text("Zsófi 11 winner Ben 4 Quarantine · <b>Club</b>*Close*")
    assert find_play(own.store, game).ended.date() == date(2025, 11, 20)

    show_tab(tablet.double_tap("Delete"), "Deleted")
    show_tab(tablet.double_tap("Restore"), "Games")
    expect(page.get_by_text(f"{PAGE_LENGTH + 1} games")).to_be_visible()


def test_a_player_is_merged_and_parted_again(new_tablet, own):
    for name in ("Anna", "Anna", "Ana"):
        scored_game(own.store, {name: 10, "Bence": 4})
    rename(own.store, "Bence", "Ben")
    tablet = new_tablet(own.url).visit("/history?tab=names")
    page = tablet.page
    tablet.double_tap("Call both Anna")
    expect(page.get_by_role("status").filter(has_text="Ana is now Anna in 1 game.")).to_be_visible()
    show_tab(tablet, "Players")
    rows = page.locator(".figures.players tbody tr")
    expect(rows).to_have_text(["Anna33100%10.00101125?", "Ben300%4.004875?"])
    page.reload()
    expect(rows).to_have_count(2)

    show_tab(tablet, "Names")
    tablet.double_tap(tablet.button("Undo").first)
    assert [one.new for one in renamings(own.store, 9)] == ["Ben"]
    expect(page.get_by_label("New name")).to_have_value("Ana")
    page.get_by_label("New name").fill("Ben")
    tablet.tap("Rename in every game")
    expect(page.get_by_role("alert")).to_contain_text("Ana and Ben played in the same game")
    # Both taps come before the answer.
    page.get_by_label("New name").fill("Cili")
    tablet.button("Rename in every game").dblclick()
    expect(tablet.settle().page.get_by_text("Ana is now Cili in 1 game.")).to_have_count(2)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])
