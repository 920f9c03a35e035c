"""Playing against the computer, and asking its advice."""

import re
from urllib.parse import parse_qs, urlparse

from playwright.sync_api import expect

from companion.storage.record import replay
from harness.tables import DRAWS, END_TURN, cube, fresh_game, game_in_play, position, stack
from harness.tablet import PHONE

# Between a person's turns, the table is idle for moments too.
OWN_TURN = """document.querySelector('.bedside[data-busy=false]:not(:has(.computer))')"""


def hurried(tablet):
    tablet.page.add_init_script("localStorage['bedside.computer-pace'] = 0")
    return tablet


def wait_for_it(tablet):
    tablet.page.wait_for_function(OWN_TURN)
    return tablet.settle()


def test_play_alone_starts_in_two_taps(server, tablet):
    page = hurried(tablet).visit("/").page
    tablet.button("Play alone").tap()
    page.locator("[data-level=medium]").tap()
    page.wait_for_url("**/table?*")
    (game,) = parse_qs(urlparse(page.url).query)["game"]
    tablet.settle().tap(page.locator("button.layout").first)
    wait_for_it(tablet).tap("Hint")
    expect(page.locator(".prompt")).to_contain_text("Draw a cube.")
    tablet.tap("Draw")
    assert [move["do"] for move in server.moves(game)] == ["layout", *["place"] * 4, "draw"]
    assert position(server, game).setup.levels == (None, "medium")
    assert position(server, game).names == ("You", "Dr Brick")


def test_a_whole_game_and_its_review(server, tablet):
    game = fresh_game(server, players=4, bag="virtual", computers=["easy", None, "medium", "expert"])
    page = hurried(tablet).open_game(game).page
    wait_for_it(tablet).tap(page.locator("button.layout").first)
    page.reload()
    while not wait_for_it(tablet).button("Name the winner").count():
        if page.locator(".shows-all").count():
            tablet.tap("Hint").tap("Do it")
        else:
            tablet.tap("Draw" if page.locator("button.draw.primary").count() else "End turn")
    tablet.tap("Name the winner")
    assert replay(server.store.record(game)).play.phase == "over"
    expect(page.locator(".verdict h2")).not_to_contain_text("Bence")

    tablet.button("Costliest turns").tap()
    expect(page.locator(".costly button")).to_have_count(3)
    expect(page.locator("dialog")).to_contain_text("estimates")
    tablet.settle().tap(page.locator(".costly button").first).tap("Next step")
    expect(page.locator(".reviewed")).to_contain_text("2 / ")
    assert tablet.tap("As played").barriers() == []
    expect(page.locator(".reviewed")).to_contain_text("1 / ")


def test_a_real_bag_on_two_devices(server, new_tablet):
    game = game_in_play(server, *DRAWS, END_TURN, players=2, computers=[None, "expert"])
    tablet, phone = hurried(new_tablet()).open_game(game), hurried(new_tablet(size=PHONE)).open_game(game)
    for count, colour in enumerate(("red", "grey", "blue", "green")):
        device = (tablet, phone)[count % 2]
        expect(device.page.locator(".bedside")).to_have_attribute(
            "data-revision", str(server.store.revision(game))
        )
        drawn = device.button(f"Drawn for Bence: {colour}")
        expect(drawn).to_be_visible()
        assert (device.small_targets(), device.overflow()[0]) == ([], 0)
        device.settle().tap(drawn)
        said = "Put a grey cube on Ana's" if colour == "grey" else f"Put the {colour} cube"
        device.tap("The computer's steps")
        expect(device.page.locator(".computer-steps")).to_contain_text(said)
        device.tap("Close")
    wait_for_it(tablet)
    drawn = [move["colour"] for move in server.moves(game) if move["do"] == "draw"]
    assert drawn[4:] == ["red", "grey", "blue", "green"]
    assert replay(server.store.record(game)).play.seat == 0
    tablet.tap(re.compile("^Undo: Ana"))
    assert position(server, game).turn.draws == 4


def test_a_fifth_cube_before_its_turn_hands_the_turn_to_it(server, tablet):
    game = game_in_play(server, *DRAWS, players=2, computers=[None, "easy"])
    tablet.open_game(game).tap(cube(tablet, "red")).tap("Yes: it is Bence's turn").tap("Drawn for Bence: red")
    ended, drawn = server.moves(game)[-2:]
    assert (ended, drawn["colour"], position(server, game).turn.draws) == (END_TURN, "red", 1)


def test_paused_it_goes_step_by_step_through_a_reload(server, tablet):
    game = game_in_play(server, *DRAWS, END_TURN, players=2, bag="virtual", computers=[None, "easy"])
    tablet.page.add_init_script("localStorage['bedside.computer-pace'] = 1000")
    made = len(server.moves(game))
    tablet.open_game(game).tap("Pause").tap("Next step")
    hurried(tablet).open_game(game).tap("Next step").tap("Next step").tap("Back")
    assert len(server.moves(game)) == made + 2
    wait_for_it(tablet.tap("Play on"))
    assert position(server, game).seat == 0


def test_hints_show_on_the_board_and_can_be_turned_off(server, tablet):
    game = game_in_play(server, *DRAWS)
    page, made = tablet.open_game(game).page, len(server.moves(game))
    tablet.tap("Hint")
    expect(page.locator(".stage .room.lit")).to_have_count(4)
    expect(page.locator(".prompt")).to_contain_text("It puts 4 patients in beds")
    tablet.double_tap("Do it")
    assert [move["do"] for move in server.moves(game)[made:]] == ["admit"]
    tablet.tap("Cure: red").tap("Cure: blue")
    tablet.tap(stack(tablet, position(server, game).setup.market[0])).tap(re.compile("^Suggested"))
    assert sorted(server.moves(game)[-1]["price"]) == ["blue", "red"]
    tablet.tap("Menu").tap("Turn hints off").open_game(game)
    expect(tablet.button("Hint")).to_have_count(0)
    tablet.tap("Menu").tap("Turn hints on")
