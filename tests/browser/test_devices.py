"""Tablets on a home network: plain HTTP, quick fingers, several devices and a link that drops."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from harness.server import Server
from harness.tables import DRAWS, END_TURN, cube, game_in_play, position
from harness.tablet import LAN_NAME

CLICK_ALL = "(selectors) => selectors.forEach((selector) => document.querySelector(selector).click())"


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lan"), "--lan", "--host", "127.0.0.1") as running:
        yield running


@pytest.fixture
def join(lan, new_tablet):
    def open_game(game):
        tablet = new_tablet(url=f"http://{LAN_NAME}:{lan.port}")
        return tablet.open_game(game, f"&key={lan.key}")

    return open_game


def test_a_burst_of_taps_loses_none_and_doubles_none(lan, join):
    game = game_in_play(lan)
    tablet = join(game).tap("Menu").tap("Change the tracking").tap("Light")
    assert not tablet.page.evaluate("isSecureContext")
    colours = ["red", "red", "blue", "grey", "green", "yellow"] * 4
    tablet.page.evaluate(CLICK_ALL, [f"[data-draw={colour}]" for colour in colours])
    tablet.settle()
    assert [move["colour"] for move in lan.moves(game) if move["do"] == "count"] == colours


def test_a_double_tap_on_end_turn_ends_one_turn_even_when_no_draws_are_owed(lan, join):
    game = game_in_play(lan, {"do": "empty-bag"})
    tablet = join(game).double_tap("End turn")
    assert position(lan, game).seat == 1
    tablet.page.evaluate(CLICK_ALL, [".end-turn"] * 2)
    tablet.settle()
    assert (position(lan, game).seat, position(lan, game).phase) == (2, "play")


def test_two_devices_follow_each_other_and_a_stale_tap_is_not_used(lan, join):
    game = game_in_play(lan, *DRAWS[:3])
    one, other = join(game), join(game)
    one.tap(cube(one, "blue"))
    expect(other.button("Undo: Ana draws blue")).to_be_visible()

    other.context.set_offline(True)
    one.tap("End turn")
    other.button("Marker").tap()
    other.context.set_offline(False)
    expect(other.notice).to_contain_text("Another device moved first")
    expect(other.button("Undo: Ana ends the turn")).to_be_visible()
    assert lan.moves(game)[-1] == END_TURN


def test_taps_made_while_cut_off_survive_a_reload_and_arrive_once(lan, join):
    game = game_in_play(lan)
    tablet = join(game)

    def lose_the_answer(route):
        lan.call(game, f"taps?key={lan.key}", route.request.post_data_buffer)
        route.abort()

    tablet.page.route("**/taps?*", lose_the_answer)
    for colour in ("red", "yellow"):
        cube(tablet, colour).tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("2 taps are kept")
    assert position(lan, game).player.line == ("red",)
    tablet.page.reload()
    expect(tablet.page.get_by_role("alert")).to_contain_text("2 taps are kept")
    tablet.page.unroute_all(behavior="wait")
    tablet.settle()
    assert position(lan, game).player.line == ("red", "yellow")


def test_a_killed_server_loses_nothing(lan, join):
    game = game_in_play(lan)
    tablet = join(game)
    tablet.tap(cube(tablet, "red"))
    lan.kill()
    cube(tablet, "yellow").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("No connection")
    lan.start()
    tablet.settle().tap(cube(tablet, "green"))
    expect(tablet.page.get_by_role("alert")).to_be_hidden()
    assert position(lan, game).player.line == ("red", "yellow", "green")


def test_a_visitor_without_the_key_sees_nothing_until_it_is_typed(lan, new_tablet):
    page = new_tablet(url=f"http://{LAN_NAME}:{lan.port}").page
    assert page.goto(f"/table?game={game_in_play(lan)}").status == 403
    assert "Ana" not in page.content()
    page.get_by_label("Key").fill(lan.key.upper())
    page.get_by_role("button", name="Open").tap()
    expect(page.get_by_role("region", name="Under way")).to_contain_text("Bence")


def test_no_page_asks_an_outside_host_for_anything(server, tablet):
    hosts = set()
    tablet.page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    for path in ("/", "/new", "/score", "/history", "/print", "/connect"):
        tablet.visit(path)
    tablet.open_game(game_in_play(server))
    assert hosts - {None} == {"127.0.0.1"}
