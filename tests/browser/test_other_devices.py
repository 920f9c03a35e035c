"""Another device never undoes, cancels or changes the meaning of what I am doing."""

import re

from playwright.sync_api import expect

from harness.dice_hospital import Match
from harness.games import whole_game
from harness.quarantine import RED, WEST
from harness.server import Device
from harness.tables import cell, cube, game_in_play, position, room, send, stack

LIGHT, COUNT = {"do": "go-light"}, {"do": "count", "colour": "red"}


def elsewhere(server, tablet, game, *moves):
    """Another device makes these moves, and the tablet hears of them."""
    other = Device(server, game, "other")
    assert [other.do({"type": "play", "move": move}) for move in moves] == [{}] * len(moves)
    expect(tablet.page.locator(".bedside")).to_have_attribute("data-revision", str(other.state["revision"]))
    return tablet.settle()


def test_in_light_tracking_a_rivals_draws_leave_my_dialog_my_tile_and_its_turning(server, tablet):
    game = game_in_play(server, LIGHT)
    tablet.open_game(game).tap(stack(tablet, "lab"))
    elsewhere(server, tablet, game, COUNT).tap("Lay it with no price")
    elsewhere(server, tablet, game, COUNT).tap(cell(tablet, WEST, 0))
    landed = position(server, game).hospitals[0].rooms[WEST].doors
    for _turn in range(3):
        elsewhere(server, tablet, game, COUNT)
        expect(tablet.page.get_by_text("Tap the tile to turn it.")).to_be_visible()
        tablet.tap(room(tablet, WEST))
    board = position(server, game)
    assert (board.hospitals[0].quarantined, board.bag["red"]) == ([], 19)
    assert board.hospitals[0].rooms[WEST].doors == room(tablet, WEST).get_attribute("data-doors") != landed

    tablet.tap("Renovate").tap(room(tablet, WEST))
    elsewhere(server, tablet, game, {"do": "remove-tile", "seat": 0, "at": WEST})
    expect(tablet.notice).to_contain_text("Another device has changed what you were working on")
    expect(tablet.button("Step back")).to_have_count(0)


def test_joining_takes_back_no_draw_that_was_made_meanwhile(server, tablet):
    game = game_in_play(server, {"do": "go-bag"}, COUNT, players=2)
    tablet.open_game(game).tap("Menu").tap("Change the tracking").tap("Light")
    tablet.tap(tablet.page.locator('[data-part="cubes"]')).tap("Bag, blue: one less")
    tablet.tap("This is right: next").tap(room(tablet, RED)).tap("Quarantined")
    elsewhere(server, tablet, game, *[COUNT] * 5)
    expect(tablet.page.get_by_text("Another device has played on.")).to_be_visible()
    for _part in range(3):
        tablet.tap("This is right: next")
    tablet.tap("Play on from here")
    board = position(server, game)
    assert (board.tracking, board.bag["red"], board.bag["blue"]) == ("light", 18, 23)
    assert (board.bag_turn.seat, board.bag_turn.draws, board.hospitals[0].quarantined) == (1, 2, [RED])


def test_nobody_else_ends_a_turn_that_may_go_on_and_a_patient_stays_in_hand(server, tablet):
    marker = {"do": "set-markers", "seat": 0, "count": 1}
    game = game_in_play(server, marker, {"do": "set-turn", "seat": 0, "draws": 3, "actions": 4})
    tablet.open_game(game).tap(cube(tablet, "red"))
    elsewhere(server, tablet, game, {"do": "set-cubes", "seat": 2, "colour": "blue", "count": 1})
    tablet.tap(send(tablet, 2))
    assert [player.line for player in position(server, game).players] == [(), (), ("red",)]

    elsewhere(server, tablet, game, marker).tap(cube(tablet, "blue"))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("Ana may still be playing")
    tablet.open_game(game, "&join=1").tap("Bence")
    expect(tablet.page.get_by_text("Ana is playing")).to_be_visible()
    expect(tablet.button("Start my turn")).to_have_count(0)
    elsewhere(server, tablet, game, marker | {"count": 0}).tap("Start my turn")
    assert position(server, game).seat == 1


def test_dice_hospitals_form_follows_another_devices_figures_but_keeps_its_own(server, tablet):
    match = Match().round(1, 1)
    game = server.add("dice-hospital", match.setup, match.moves)
    tablet.open_game(game).tap("Menu").tap("Join a game under way").tap("3")
    tablet.tap(re.compile("^Ana: Round 2")).tap("2").page.keyboard.press("Escape")
    made = len(match.moves)
    elsewhere(server, tablet, game, *match.round(1, 3).moves[made:])
    tablet.tap("Menu").tap("Join a game under way")
    expect(tablet.page.locator(".figure.round b")).to_have_text(["1", "2", "1", "3"])
    tablet.tap("Ana").tap("No other fatalities, blood bags or points")
    for name in ("Ana", "Bence"):
        tablet.tap(f"{name}: Patients: ?").tap("3")
    expect(tablet.tap("Join the game").button("The form is right")).to_be_visible()


def test_dice_hospitals_form_stays_open_and_asks_before_it_replaces_a_move(server, tablet):
    match = Match().begin()
    game = server.add("dice-hospital", match.setup, match.moves)
    tablet.open_game(game).tap("Menu").tap("Join a game under way").tap("1")
    elsewhere(server, tablet, game, {"do": "take", "seat": 0, "ambulance": 2})
    tablet.tap("Ana").tap("No other fatalities, blood bags or points")
    for name in ("Ana", "Bence"):
        tablet.tap(f"{name}: Patients: ?").tap("3")
    tablet.tap("Join the game")
    expect(tablet.page.get_by_role("dialog")).to_contain_text("Ana takes ambulance 2")
    tablet.tap("The form is right")
    assert server.moves(game)[-1]["do"] == "join"


def test_pandemics_menu_outlasts_a_correction_elsewhere_but_not_the_step_that_it_belongs_to(server, tablet):
    game = server.store.create("pandemic", whole_game("pandemic")[0])
    menu = tablet.open_game(game).tap("Correct the table").page.get_by_role("dialog")
    elsewhere(server, tablet, game, {"do": "set-cure", "colour": "red", "cured": True})
    expect(menu).to_be_visible()
    elsewhere(server, tablet, game, {"do": "player-card"})
    expect(tablet.notice).to_contain_text("Another device has changed what you were working on")
    expect(menu).to_have_count(0)
