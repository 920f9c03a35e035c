from playwright.sync_api import expect

from companion.storage.backups.files import backups_in
from harness.backups import damage_page
from harness.server import Server
from harness.tallies import scored_game


def test_a_damaged_database_is_restored_from_home_and_gets_a_second_folder(tmp_path, new_tablet):
    server = Server(tmp_path / "data")
    scored_game(server.store, {"Ana": 3, "Bence": 5})
    server.store.backups.make()
    server.store.close()
    damage_page(server.store.database.path, "moves")
    with server:
        tablet = new_tablet(url=server.url).visit("/")
        page = tablet.page
        expect(page.get_by_text("The database is damaged.")).to_be_visible()
        tablet.double_tap("Restore")
        expect(page.get_by_role("status")).to_contain_text("1 game is restored.")
        expect(page.get_by_role("alert")).to_have_count(0)

        tablet.visit(page.get_by_role("link", name="Choose a second folder").get_attribute("href"))
        page.get_by_label("The folder's whole path").fill("copies")
        expect(tablet.tap("Use this folder").page.get_by_role("alert")).to_contain_text("whole path")
        assert (tablet.barriers(), tablet.small_targets()) == ([], [])
        page.get_by_label("The folder's whole path").fill(str(tmp_path / "copies"))
        tablet.tap("Use this folder")
        assert len(backups_in(tmp_path / "copies")) == 1

        (tmp_path / "copies").rename(tmp_path / "unplugged")
        tablet.tap("Back up now").visit("/")
        expect(page.get_by_role("alert")).to_contain_text("the folder isn't there")
    assert "Warning: The database is damaged." in server.output.read_text("utf-8")
