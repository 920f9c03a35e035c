"""An evening with no terminal: letting a phone in, shutting it out, and quitting."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from harness.pages import from_menu
from harness.server import Server
from harness.tables import cube, game_in_play, position
from harness.tablet import LAN_NAME, PHONE


def test_a_phone_is_let_in_at_the_table_and_loses_no_tap_to_the_switch_or_a_new_key(new_tablet, tmp_path):
    with Server(tmp_path, "--host", "127.0.0.1") as server:
        game = game_in_play(server)
        computer = new_tablet(url=server.url).open_game(game).tap("Menu").tap("Connect a tablet or phone")
        phone = new_tablet(url=f"http://{LAN_NAME}:{server.port}", size=PHONE)
        switch = computer.page.get_by_role("switch", name="Let tablets and phones in")
        code = computer.page.get_by_alt_text("QR code")

        def scan():
            address = urlsplit(code.get_attribute("data-address"))
            phone.page.goto(f"{address.path}?{address.query}")
            assert server.key not in phone.settle().page.url

        computer.double_tap(switch)
        scan()
        assert (computer.small_targets(), computer.barriers()) == ([], [])
        phone.tap("Ana").tap("Menu").tap("Connect a tablet or phone")
        expect(phone.page.get_by_alt_text("QR code")).to_be_visible()
        expect(phone.page.get_by_role("switch", name="Let tablets and phones in")).to_have_count(0)
        phone.tap("Close")

        computer.tap(switch)
        expect(phone.page.get_by_role("alert")).to_contain_text("serves only its own computer")
        cube(phone, "red").tap()
        expect(phone.page.get_by_role("alert")).to_contain_text("1 tap is kept")
        computer.tap(switch)
        phone.settle()

        old = code.get_attribute("data-address")
        computer.visit("/connect").settle().tap("Change the key").tap("Change it now")
        expect(code).not_to_have_attribute("data-address", old)
        expect(phone.page.get_by_role("alert")).to_contain_text("The key has changed")
        cube(phone, "blue").tap()
        scan()
        assert position(server, game).player.line == ("red", "blue")

        menu = phone.visit("/").tap("Menu").page.get_by_role("dialog")
        expect(menu).to_contain_text("Rules")
        expect(menu).not_to_contain_text("Quit")
        from_menu(computer, "Quit")
        computer.button("Quit").tap()
        expect(computer.page.get_by_text("Bedside has stopped.")).to_be_visible()
        assert server.process.wait(60) == 0
