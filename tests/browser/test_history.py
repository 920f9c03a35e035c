"""The History page."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from companion.history.plays import finished_plays
from harness.pages import downloaded, show_tab, upload
from harness.server import Server
from harness.tablet import PHONE
from harness.transfers import count_games, take

SEASON = """date,game,player,points,winner
2025-05-02,Quarantine,Simões,7,
,,Max,3,
2025-05-03,Pandemic,Simões,,yes
,,Max,,yes
2025-05-04,Dice Hospital,Simões,,yes
,,Max,,
2025-05-09,Azul,Max,80,yes
"""


@pytest.fixture
def own(tmp_path):
    with Server(tmp_path / "served") as running:
        yield running


def test_a_season_is_imported_and_rescued_when_the_folder_goes(new_tablet, own, store):
    tablet = new_tablet(own.url, size=PHONE).visit("/history?tab=transfer")
    page = tablet.page
    upload(tablet, "season.csv", SEASON.encode("cp1252"))
    tablet.tap(page.get_by_role("button", name="Simões").first)
    expect(page.locator(".tallies b")).to_have_text(["3", "0", "0", "0"])
    assert count_games(own.store) == 0
    tablet.tap(page.get_by_role("button", name="Import", exact=True))
    expect(page.get_by_text("3 games were added. 1 play of another game is left out.")).to_be_visible()

    show_tab(tablet, "Players")
    expect(page.locator(".figures.players tbody tr").first).to_have_text(re.compile(r"^Simões11100%––\d+\?$"))
    page.get_by_role("link", name="Pandemic").tap()
    expect(page.locator(".missions tbody tr")).to_have_text(["211100%"])
    expect(page.locator(".figures.players tbody tr")).to_have_text(["Max11100%", "Simões11100%"])

    show_tab(tablet, "Games")
    expect(page.locator(".play p")).to_have_text(["Simões winner Max", "Simões Max", "Simões 7 winner Max 3"])

    shutil.rmtree(own.store.database.path.parent)
    show_tab(tablet, "Rooms")
    expect(page.get_by_role("alert")).to_contain_text("has been removed")
    assert take(store, downloaded(tablet, page.get_by_role("link", name="Export all games").first)).added == 3


def test_a_sheet_is_shown_as_it_was_read_and_its_plays_are_kept_once(new_tablet, own):
    sheet = """date,player,special rooms,stations,cubes,waiting
02/05/2025,<i>Ana</i>,2,1,8,1
02/05/2025,Ben,1,0,4,1
09/05/2025,Sam,0,0,6,1
09/05/2025,Ben,2,0,4,1
09/05/2025,Max,2,0,6,1
,Total,7,1,28,5
"""
    take(own.store, "\n".join(sheet.splitlines()[:3]).replace("02/05/2025", "2025-05-02").encode())
    tablet = new_tablet(own.url).visit("/score").tap("Scores in a spreadsheet")
    page = tablet.page
    upload(tablet, "season.csv", sheet.encode())
    expect(page.locator(".sheet-plays thead")).to_have_text(["<i>Ana</i>Ben", "SamBenMax"])
    expect(tablet.button("Start the count")).to_be_hidden()
    tablet.settle().tap("2 May 2025")
    expect(page.locator(".verdict").last).to_have_text("No result until the question is answered.")
    expect(tablet.button("Import")).to_have_count(0)
    tablet.tap("A summary: leave it out").tap("A player")
    expect(page.locator(".sheet-plays tfoot")).to_have_text(["Points73", "Points345"])
    expect(page.get_by_text("“Total” sums up the players")).to_be_visible()
    expect(page.locator(".tallies b")).to_have_text(["1", "1", "0", "0"])
    assert (tablet.barriers(), count_games(own.store)) == ([], 1)

    tablet.double_tap("Import")
    expect(page.get_by_text("1 game was added. 1 was here already.")).to_be_visible()
    assert sorted(str(play.ended.date()) for play in finished_plays(own.store)) == [
        "2025-05-02",
        "2025-05-09",
    ]
    tablet.double_tap("Undo this import")
    assert count_games(own.store) == 1
    empty = downloaded(tablet, page.get_by_role("link", name="Dice Hospital: CSV"))
    assert b"round 8" in empty
