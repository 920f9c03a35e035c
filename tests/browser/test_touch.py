"""The component's rules about which taps count, and the list of those that didn't."""

from playwright.sync_api import expect

from harness.tables import DRAWS, cube, game_in_play, position, stack
from harness.tablet import held_back


def test_a_second_tap_neither_closes_the_dialog_that_the_first_opened_nor_answers_it(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.open_game(game).double_tap("Menu").double_tap("Finish and score now")
    expect(tablet.page.get_by_role("dialog", name="Finish and score now?")).to_be_visible()
    assert server.moves(game)[-1] == DRAWS[-1]


def test_quick_repeats_of_one_control_count(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game).double_tap(cube(tablet, "red"))
    assert position(server, game).player.line == ("red", "red")
    tablet.double_tap(tablet.page.locator(".undo"))
    assert position(server, game).player.line == ()


def test_a_tap_on_an_old_screen_waits_for_the_fresh_one(server, tablet):
    release = held_back(tablet.open_game(game_in_play(server, *DRAWS[:3])))
    cube(tablet, "blue").tap()
    stack(tablet, "red-extra").tap()
    assert tablet.page.locator(".notice, dialog, .floor .target").count() == 0
    release()
    expect(tablet.page.locator(".notice, dialog, .floor .target").first).to_be_visible()


def test_a_tap_that_amends_an_unanswered_one_names_it(server, tablet):
    game = game_in_play(server, DRAWS[0])
    release = held_back(tablet.open_game(game))
    cube(tablet, "blue").tap()
    tablet.button("Send to: Chloe").tap()
    release()
    assert server.moves(game)[-2:] == [DRAWS[0], {"do": "draw", "colour": "blue", "to": 2}]


def test_a_waiting_tap_whose_turn_has_passed_stays_listed_until_dismissed(server, tablet):
    game = game_in_play(server, *DRAWS)
    release = held_back(tablet.open_game(game))
    tablet.button("End turn").tap()
    stack(tablet, "red-extra").tap()
    release().page.reload()
    expect(tablet.settle().page.locator(".dropped li")).to_contain_text(["red"], ignore_case=True)
    expect(tablet.tap("Got it").page.locator(".dropped")).to_have_count(0)
    assert server.moves(game)[-1] == {"do": "end-turn"}


def test_cut_off_what_needs_a_fresh_screen_is_dimmed_and_says_why(server, tablet):
    tablet.open_game(game_in_play(server)).context.set_offline(True)
    cube(tablet, "red").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("What is dimmed needs a fresh screen.")
    expect(stack(tablet, "red-extra")).to_have_css("opacity", "0.45")
    stack(tablet, "red-extra").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("Nothing more is being recorded.")
    tablet.context.set_offline(False)
    expect(stack(tablet.settle(), "red-extra")).not_to_have_css("opacity", "0.45")
