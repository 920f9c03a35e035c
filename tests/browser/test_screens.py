"""Every size of screen, every language, and players who use a keyboard or a screen reader."""

import pytest
from playwright.sync_api import expect

from assets.quarantine.tileset import SPECIAL_ROOMS
from companion.games.quarantine.setup import Setup
from harness.lesson import lesson_at
from harness.playouts import simulate
from harness.quarantine import LOBBY, RED
from harness.tables import (
    cell,
    crowded_game,
    cube,
    fresh_game,
    game_in_play,
    position,
    room,
    seat,
    send,
    stack,
)
from harness.tablet import PHONE, PORTRAIT, TABLET

AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    "**a** $b$ ![](x)",
    "=1+1 ../x :smile: --> a@b.co",
    "Χρήστος 李 🙂",
]
CLIPPED = """() => [...document.querySelectorAll(".seat, .floor, .dock, .dock button, .market, .stack-card")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
    .map((one) => one.ariaLabel ?? one.className)"""
COVERING = """() => {
    const floor = document.querySelector(".stage .floor").getBoundingClientRect();
    return [...document.querySelectorAll(".owner > button")].filter((one) => {
        const box = one.getBoundingClientRect();
        return box.left < floor.right - 1 && box.bottom > floor.top + 1;
    }).map((one) => one.ariaLabel ?? one.textContent);
}"""


@pytest.mark.parametrize("locale", ["en", "el", "hu"])
@pytest.mark.parametrize("size", [TABLET, PORTRAIT])
def test_the_fullest_table_fits_a_tablet(server, new_tablet, size, locale):
    tablet = new_tablet(size=size, locale=locale).open_game(crowded_game(server))
    tablet.page.evaluate("document.fonts.ready")
    expect(tablet.page.locator(".floor .room")).to_have_count(25)
    expect(tablet.page.locator(".queue .patient")).to_have_count(35)
    assert tablet.overflow() == (0, 0)
    assert tablet.page.evaluate(CLIPPED) == []
    assert tablet.small_targets() == []


def test_fewer_players_get_larger_thumbnails(server, tablet):
    line = {"do": "set-line", "seat": 0, "line": (["red", "yellow", "green", "blue"] * 9)[:35]}
    for players, least_tile_px in ((2, 60), (3, 40)):
        tablet.switch_game(game_in_play(server, line, players=players))
        tile = seat(tablet, 0).locator(".room").first.bounding_box()
        assert tile["width"] >= least_tile_px
        assert (tablet.overflow(), tablet.page.evaluate(CLIPPED)) == ((0, 0), [])


@pytest.mark.parametrize("locale", ["en", "el"])
def test_a_phone_scrolls_only_downwards(server, new_tablet, locale):
    phone = new_tablet(size=PHONE, locale=locale)
    light, virtual = game_in_play(server, {"do": "go-light"}), game_in_play(server, bag="virtual")
    for game in (crowded_game(server), fresh_game(server), light, virtual):
        phone.switch_game(game, locale)
        assert (phone.overflow()[0], phone.small_targets()) == (0, [])


@pytest.mark.parametrize("locale", ["en", "el"])
def test_the_smallest_phone_shows_all_that_a_move_needs(server, new_tablet, locale):
    phone = new_tablet(size=(375, 553), locale=locale).open_game(game_in_play(server, players=4))
    phone.tap(cube(phone, "red"))
    for needed in (stack(phone, "blue-extra"), send(phone, 3), phone.page.locator(".end-turn")):
        expect(needed).to_be_in_viewport(ratio=0.95)
    assert (phone.overflow(), phone.small_targets()) == ((0, 0), [])
    phone.tap(cube(phone, "grey"))
    expect(phone.page.locator(".prompt")).to_be_in_viewport(ratio=1)
    assert (phone.overflow(), phone.small_targets()) == ((0, 0), [])


@pytest.mark.parametrize("size", [(375, 553), PHONE, (740, 360)])
def test_no_button_lies_over_a_hospital_on_a_phone(server, new_tablet, size):
    setup, moves, _end = simulate(2, players=4)
    phone = new_tablet(size=size).open_game(server.store.create("quarantine", setup, moves[:296]))
    for place in range(4):
        phone.tap(seat(phone, place))
        for _side in range(2):
            assert phone.tap("Turn the view").page.evaluate(COVERING) == []


@pytest.mark.parametrize("locale", ["en", "el", "hu"])
def test_the_market_says_all_that_each_room_does(server, tablet, locale):
    rooms = sorted(SPECIAL_ROOMS)
    markets = [Setup(("Ana", "Ben"), tuple(some)) for some in (rooms[:8], rooms[-8:])]
    games = [server.store.create("quarantine", setup) for setup in markets]
    tablet.open_game(fresh_game(server))
    for game in (*games, lesson_at(server.store, 1)):
        tablet.switch_game(game, locale).page.evaluate("document.fonts.ready")
        cut = "all => all.map((one) => one.scrollHeight > one.clientHeight + 3)"
        assert tablet.page.locator(".words .does").evaluate_all(cut) == [False] * 8


def test_a_draw_leaves_the_hospital_where_it_is_though_the_cafeterias_button_goes(server, tablet):
    setup, moves, _end = simulate(2, players=4)
    plan = tablet.open_game(server.store.create("quarantine", setup, moves[:296])).page.locator(
        ".floor > svg"
    )
    expect(tablet.button("Take a free marker")).to_be_visible()
    before = plan.bounding_box()
    expect(tablet.tap(cube(tablet, "red")).button("Take a free marker")).to_have_count(0)
    assert plan.bounding_box() == before


def test_a_television_shows_the_same_table_larger(server, new_tablet):
    screen = new_tablet(size=(1920, 1080)).open_game(crowded_game(server))
    assert stack(screen, "lab").locator(".tile-picture").bounding_box()["width"] > 120
    assert (screen.overflow(), screen.page.evaluate(CLIPPED)) == ((0, 0), [])


def test_a_phone_brings_the_hospital_back_for_a_tile_from_the_market(server, new_tablet):
    phone = new_tablet(size=PHONE).open_game(game_in_play(server, {"do": "go-light"}))
    phone.tap(stack(phone, "red-extra"))
    for needed in (phone.page.locator("[data-hospital='0']"), phone.page.locator(".prompt")):
        expect(needed).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(server, new_tablet, scheme):
    tablet = new_tablet(color_scheme=scheme).open_game(fresh_game(server))
    assert tablet.tap(cell(tablet, RED)).barriers() == []
    assert tablet.switch_game(crowded_game(server)).barriers() == []
    assert tablet.tap(cube(tablet, "grey")).tap(room(tablet, LOBBY, 1)).barriers() == []
    assert tablet.tap("Menu").barriers() == []
    assert tablet.tap("Correct the table").tap("Line and cubes").barriers() == []
    assert tablet.tap("Close").tap("Moves").barriers() == []
    tablet.switch_game(game_in_play(server, {"do": "go-light"}))
    assert tablet.tap(stack(tablet, "lab")).barriers() == []


def test_the_table_works_from_a_keyboard(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game)

    def tab_to(target):
        for _press in range(80):
            if target.evaluate("(one) => one === document.activeElement"):
                tablet.page.keyboard.press("Enter")
                return tablet.settle()
            tablet.page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches it")

    tab_to(cube(tablet, "grey"))
    tab_to(room(tablet, RED, 1))
    assert position(server, game).hospitals[1].quarantined == [RED]
    tab_to(tablet.button("Menu")).page.keyboard.press("Escape")
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()


def test_each_device_chooses_its_language_and_hears_refusals_in_it(server, new_tablet):
    game = game_in_play(server)
    greek, hungarian = new_tablet().visit("/"), new_tablet(locale="hu-HU").open_game(game)
    greek.tap("Menu").button("Ελληνικά").tap()
    expect(greek.page.locator("html")).to_have_attribute("lang", "el")
    greek.page.get_by_role("link", name="Ιστορικό").tap()
    expect(greek.page.get_by_role("link", name="Αρχική")).to_be_visible()
    greek.open_game(game).tap("Τέλος σειράς")
    expect(greek.notice).to_contain_text("κύβους")
    expect(hungarian.button("Kör vége")).to_be_visible()


def test_names_stay_text_on_every_page(server, tablet):
    game = game_in_play(server, players=4)
    game = server.add(
        "quarantine",
        {"players": AWKWARD_NAMES, "market": position(server, game).setup.market},
        server.moves(game),
    )
    tablet.page.on("dialog", lambda dialog: tablet.errors.append(dialog.message))

    def shows_every_name():
        text = tablet.page.locator("body").text_content().replace("\u2060", "")
        return (
            all(name in text for name in AWKWARD_NAMES)
            and not tablet.page.locator("img[src=x], .katex").count()
        )

    for path in ("/", "/new", "/score"):
        expect(tablet.visit(path).page.get_by_text("李").first).to_be_visible()
        assert shows_every_name(), path
    tablet.open_game(game).tap(cube(tablet, "red"))
    assert shows_every_name()
    tablet.tap("Menu").tap("Finish and score now").tap("Finish and score").tap("Name the winner")
    assert shows_every_name()
