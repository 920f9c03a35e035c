"""Home and New game."""

import re

from playwright.sync_api import expect

from companion.storage.looks import looks_of
from harness.pages import controls
from harness.tables import DRAWS, game_in_play, position


def started(server, tablet):
    tablet.page.get_by_role("button", name="Start the game").tap()
    tablet.settle()
    return position(server, re.search(r"game=(\w+)", tablet.page.url)[1])


def test_a_game_starts_with_nothing_typed(server, tablet):
    tablet.visit("/").page.get_by_role("button", name="New game").tap()
    setup = started(server, tablet).setup
    assert (setup.players, len(setup.market), setup.tracking) == (("Player 1", "Player 2"), 0, "bag")
    game_in_play(server)
    offered = tablet.visit("/new").page.locator(".suggestions button")
    expect(offered).to_contain_text(["Ana"])
    expect(offered.filter(has_text="Player")).to_have_count(0)
    tablet.tap("Chloe").tap("Ana").tap("Bence")
    for chance, first in ((0.4, "Ana"), (0.9, "Bence")):
        tablet.page.evaluate(f"void (Math.random = () => {chance})")
        expect(tablet.tap("Draw lots").page.get_by_role("radio", name=first)).to_be_checked()
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])
    assert started(server, tablet).setup.players == ("Bence", "Chloe", "Ana")


def test_names_market_bag_house_rules_and_tiles_are_chosen(server, tablet):
    page = tablet.visit("/new").page
    page.get_by_role("radio", name="3", exact=True).tap()
    page.get_by_role("textbox", name="Player 3").fill("Zsófi")
    tablet.tap(page.get_by_role("radio", name="Every move"))
    tablet.tap(page.get_by_role("radio", name="We draw")).tap(page.get_by_role("radio", name="Zsófi"))
    tablet.tap("Zsófi: colour and emblem").tap("Cream boat")
    rooms = page.locator("[data-key=market] button")
    dropped, picked = (
        rooms.and_(page.locator(f"[aria-pressed={on}]")).first.inner_text() for on in ("true", "false")
    )
    rooms.filter(has_text=dropped).tap()
    expect(page.get_by_text("Pick 8 rooms. You have 7.")).to_be_visible()
    rooms.filter(has_text=picked).tap()
    expect(page.get_by_text("Pick 8 rooms")).to_be_hidden()
    page.get_by_text("House rules").tap()
    page.get_by_text("Disease never spreads diagonally").tap()
    tiles = {"name": "my.toml", "mimeType": "text/plain", "buffer": b'[tiles.lobby]\nname = "Front Desk"'}
    page.locator("input[type=file]").set_input_files(tiles)
    expect(page.get_by_text("Your tile set is in use.")).to_be_visible()

    board = started(server, tablet)
    market = {board.tiles[kind].name["en"] for kind in board.setup.market}
    assert (picked in market, dropped in market) == (True, False)
    assert (board.names[0], board.setup.bag, board.options.spread) == ("Zsófi", "real", "adjacent")
    assert looks_of(server.store.database, board.names)[0].id == "boat"
    expect(tablet.button("Front Desk")).to_be_visible()

    tablet.visit("/new")
    for kept in ("Every move", "We draw"):
        expect(page.get_by_role("radio", name=kept)).to_be_checked()


def test_home_has_at_most_14_controls_and_the_latest_game_first(server, tablet):
    for _game in range(5):
        game_in_play(server, *DRAWS)
    shown = controls(tablet.visit("/"))
    assert len(shown) <= 14
    assert shown[:4] == ["History", "Menu", "Resume", "Games under way"]
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])
    tablet.button("Resume").tap()
    expect(tablet.button("Undo: Ana draws blue")).to_be_visible()
    tablet.page.go_back()
    expect(tablet.button("New game")).to_be_visible()


def test_home_deletes_a_game_and_restores_it(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.visit("/").double_tap("Games under way").tap(tablet.button("Delete").first)
    assert game not in [each.id for each in server.store.unfinished(1000)]
    tablet.tap("Restore")
    assert server.store.unfinished(1)[0].id == game
    assert (tablet.small_targets(), tablet.barriers()) == ([], [])


def test_the_example_game_is_under_way_and_stays_out_of_the_lists(server, tablet):
    before = server.store.unfinished(1000)
    tablet.visit("/").tap("Menu").button("Example game").tap()
    expect(tablet.page.locator(".seat")).to_have_count(3)
    assert server.store.unfinished(1000) == before


def test_a_link_to_an_unknown_game_says_so(tablet):
    tablet.page.goto("/table?game=nothing")
    expect(tablet.page.get_by_text("There is no such game")).to_be_visible()


def test_a_half_filled_form_survives_a_reload_and_a_refused_choice(server, tablet):
    page = tablet.visit("/new").page
    tablet.tap(page.get_by_role("radio", name="Pandemic"))
    page.get_by_role("textbox", name="Player 2").fill("Zsófi")
    tablet.tap("Tokyo").tap("Lima")

    def answers():
        roles = [role.input_value() for role in page.get_by_role("combobox").all()]
        name = page.get_by_role("textbox", name="Player 2").input_value()
        return roles, name, page.locator(".city[aria-pressed=true]").all_text_contents()

    before = answers()
    assert before[1:] == ("Zsófi", ["Lima2", "Tokyo1"])
    tablet.tap("Team game")
    assert answers() == before
    tablet.visit("/new")
    assert answers() == before


def test_a_double_tap_on_start_makes_one_game(server, tablet):
    tablet.visit("/new").page.get_by_role("textbox", name="Player 1").fill("Twice")
    tablet.button("Start the game").evaluate("(start) => [start.click(), start.click()]")
    tablet.page.wait_for_url("**/table?*")
    assert [game.players[0] for game in server.store.unfinished(1000)].count("Twice") == 1
    expect(tablet.visit("/new").page.get_by_role("textbox", name="Player 1")).to_be_empty()
