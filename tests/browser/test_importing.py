"""Doubts, doubles and undoing, on History's Export and import tab."""

from msgspec.structs import replace
from playwright.sync_api import expect

from companion.history.plays import finished_plays
from harness.pages import upload
from harness.server import Server
from harness.tallies import scored_game
from harness.transfers import count_games, results, take

SHEET = "date,game,player,points\n2025-05-02,Quarantine,<i>Ana</i>,7\n,,Ben,3\n"


def test_doubles_are_merged_and_a_doubt_is_settled_and_undone_with_double_taps(new_tablet, tmp_path):
    with Server(tmp_path) as server:
        store = server.store
        for points in ({"Cili": 9, "Dora": 4}, {"Emil": 2, "Flo": 5}):
            original = scored_game(store, points)
            store.add(replace(store.record(original), copy_of=original))
        take(store, SHEET)
        tablet = new_tablet(server.url).visit("/history")
        tablet.tap("Compare and merge").double_tap(tablet.button("One play: keep this").first)
        assert count_games(store) == 4

        upload(tablet, "club.csv", SHEET.replace(",3", ",8").encode())
        expect(tablet.page.locator(".doubt.open table")).to_have_text(
            ["<i>Ana</i> winner7Ben3", "Ben winner8<i>Ana</i>7"]
        )
        expect(tablet.button("Import")).to_be_disabled()
        tablet.settle().tap("One, as in the file").double_tap("Import")
        assert results(finished_plays(store)[-1]) == [("<i>Ana</i>", 7, 2), ("Ben", 8, 1)]
        tablet.double_tap("Undo this import")
        assert (count_games(store), results(finished_plays(store)[-1])[1]) == (4, ("Ben", 3, 2))
