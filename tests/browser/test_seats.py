from urllib.parse import urlsplit

from msgspec.structs import replace
from playwright.sync_api import expect

from companion.games.quarantine.moves import EndTurn
from harness.quarantine_taps import Fingers, ready_game
from harness.server import Server
from harness.tablet import LAN_NAME, PHONE


def catch_up(server, game, *devices):
    for device in devices:
        expect(device.page.locator(".bedside")).to_have_attribute(
            "data-revision", str(server.store.revision(game))
        )
        device.settle()


def test_three_phones_and_a_board_share_one_game(new_tablet, tmp_path):
    setup, moves = ready_game(1, 3)[:2]
    turns = [index + 1 for index, move in enumerate(moves) if isinstance(move, EndTurn)]
    with Server(tmp_path, "--lan", "--host", "127.0.0.1") as server:
        game, url = (
            server.store.create("quarantine", setup, moves[: turns[5]]),
            f"http://{LAN_NAME}:{server.port}",
        )
        board = new_tablet(url=url).open_game(game, f"&key={server.key}").tap("Menu")
        board.tap("Connect a tablet or phone")
        scanned = urlsplit(board.page.get_by_alt_text("QR code").get_attribute("data-address"))
        board.tap(board.page.get_by_role("button", name="The board"))
        expect(board.page.locator(".bedside main :is(button, [role=button])")).to_have_count(0)
        phones = [new_tablet(url=url, size=PHONE) for _name in setup.players]
        for phone, name in zip(phones, setup.players, strict=True):
            phone.page.goto(f"{scanned.path}?{scanned.query}")
            phone.settle().tap(name)

        planner = phones[2]
        planner.tap(planner.page.locator("[data-stack]").first)
        planner.tap(planner.page.locator(".target.lit").first)
        for seat, phone in enumerate(phones):
            start, end = turns[5 + seat : 7 + seat]
            catch_up(server, game, *phones)
            expect(planner.page.locator(".stage .ring.chosen")).to_have_count(int(phone is not planner))
            for other, name in zip(phones, setup.players, strict=True):
                expect(other.page.locator(".stage")).to_have_attribute("aria-label", name)
                expect(other.page.locator("[data-draw]")).to_have_count(5 if other is phone else 0)
                expect(other.page.locator("[data-stack]").last).to_be_in_viewport(ratio=1)
                assert other.overflow() == (0, 0)
            assert (phone.small_targets(), phone.barriers()) == ([], [])
            fingers = Fingers(phone, setup, moves[:start])
            for move in moves[start:end]:
                fingers.make(move)

        catch_up(server, game, board)
        with server.store.open(game) as log:
            assert replace(log.position().play, setup=setup) == fingers.position
        expect(board.page.locator(".turn-banner")).to_contain_text(setup.players[0])
        assert (board.overflow(), board.barriers()) == ((0, 0), [])
        planner.page.reload()
        expect(planner.settle().page.locator(".stage")).to_have_attribute("aria-label", setup.players[2])


def test_a_seat_draws_from_the_bag_only_in_its_own_turn(server, new_tablet):
    game = server.add("quarantine", {"players": ["Ana", "Bence"], "tracking": "bag"})
    phone = new_tablet(size=PHONE).open_game(game, "&join=1").tap("Ana")
    phone.page.evaluate("for (let n = 0; n < 6; n++) document.querySelector('[data-draw=red]')?.click()")
    expect(phone.settle().page.locator(".standing")).to_contain_text("Bence")
    expect(phone.page.locator("[data-draw]")).to_have_count(0)
    assert len(server.moves(game)) == 4
