"""Quarantine with the bag alone, and the same bag in light tracking."""

import re

from playwright.sync_api import expect

from harness.counting import name_the_winner
from harness.quarantine_taps import shown_standings
from harness.tables import DRAWS, cube, fresh_game, game_in_play, position
from harness.tablet import PHONE
from scoring.games.quarantine import QUARANTINE


def test_a_game_goes_from_home_to_its_first_cube_in_two_taps_and_on_to_its_winner(server, tablet):
    page = tablet.visit("/").page
    tablet.settle().button("The bag, for 2").tap()
    page.wait_for_url("**/table?*")
    tablet.settle().tap("Draw")
    game = re.search(r"game=(\w+)", page.url)[1]
    (first,) = position(server, game).bag_turn.recent
    expect(page.locator(".latest strong")).to_have_text(first.cube)
    assert (tablet.overflow(), tablet.small_targets(), tablet.barriers()) == ((0, 0), [], [])
    tablet.tap(page.locator(".step.undo")).tap("Draw")
    assert position(server, game).bag_turn.recent == (first,)

    gone = [{"do": "count", "colour": colour} for colour in ("red", "yellow", "green", "blue", "grey") * 23]
    tablet.switch_game(fresh_game(server, *gone, players=2, tracking="bag", bag="virtual"))
    # As fast as they come, without waiting for any answer.
    tablet.button("Draw").evaluate("(draw) => { for (let n = 0; n < 12; n++) draw.click(); }")
    expect(tablet.settle().page.locator(".standing")).to_contain_text("1 draw left")
    tablet.double_tap("Draw")
    expect(page.get_by_text("Last round!")).to_be_visible()
    counts = dict.fromkeys((column.key for column in QUARANTINE.columns), 0)
    name_the_winner(
        tablet.tap("Finish and score"),
        [("Ana", counts | {"cubes": 4, "waiting": 1}), ("Bence", counts | {"cubes": 5})],
    )
    assert shown_standings(tablet) == [(1, "Bence", 3), (2, "Ana", 2)]
    expect(page.locator(".floor-plan")).to_have_count(0)


def test_a_real_bag_is_counted_offline_corrected_and_ended_by_the_market(server, new_tablet):
    game = fresh_game(server, tracking="bag")
    phone = new_tablet(size=PHONE).open_game(game)
    standing = phone.page.locator(".standing")
    phone.tap(cube(phone, "grey"))
    expect(phone.page.get_by_text("To the grey supply. Draw again.")).to_be_visible()
    assert (phone.overflow(), phone.small_targets()) == ((0, 0), [])
    phone.context.set_offline(True)
    for colour in ("red", "red", "blue", "green", "grey", "yellow"):
        cube(phone, colour).tap()
    expect(phone.page.locator(".latest strong")).to_have_text("yellow")
    phone.context.set_offline(False)
    expect(standing).to_contain_text("Bence3 draws left")
    assert position(server, game).bag == {"red": 22, "yellow": 23, "green": 23, "blue": 23, "grey": 30}

    phone.settle().tap("Menu").tap("Correct the bag").tap("Chloe").tap("Bag, red: one less").tap("Close")
    expect(standing).to_contain_text("Chloe4 draws left")
    phone.tap("Menu").tap("The market is empty").tap("Bence")
    expect(standing).to_contain_text(
        "Bence finishes this turn. Then one more turn, with no draws, for: Chloe, Ana."
    )
    expect(phone.button("Finish and score")).to_be_visible()


def test_light_tracking_keeps_a_virtual_bag_and_its_turns(server, tablet):
    game = game_in_play(server, *DRAWS[:3], {"do": "go-light"}, bag="virtual")
    who = tablet.open_game(game).page.locator(".bag-turn")
    expect(who).to_contain_text("Ana1 draw")
    tablet.tap("Draw")
    expect(who).to_contain_text("Ana finishes, Bence is next")
    expect(tablet.page.locator(".after .handful .cube")).to_have_count(1)
    assert sum(position(server, game).bag.values()) == 124


def test_long_names_hand_over_the_bag_within_the_heading(server, new_tablet):
    setup = {"players": ["Αικατερίνη", "Κωνσταντίνος"], "tracking": "bag"}
    game = server.add("quarantine", setup, [{"do": "count", "colour": "red"}] * 4)
    page = new_tablet(locale="el").open_game(game).page
    page.evaluate("document.fonts.ready")
    heading, words = (page.locator(part).bounding_box() for part in ("h2.hand-over", "h2.hand-over > span"))
    assert words["height"] <= heading["height"]


def test_the_space_bar_draws_and_the_odds_can_be_hidden(server, tablet):
    game = fresh_game(server, *[{"do": "count", "colour": "red"}] * 4, tracking="bag", bag="virtual")
    page = tablet.open_game(game).page
    expect(page.locator(".standing h2")).to_have_text("Ana finishes, Bence is next")
    tablet.tap("Menu")
    tablet.tap("Hide the odds")
    expect(page.locator(".bag-only")).not_to_contain_text("%")
    # Undo has the focus, but only because it was tapped.
    tablet.tap("Draw").tap(page.locator(".undo")).page.keyboard.press("Space")
    expect(page.locator(".standing h2")).to_have_text("Bence")
    tablet.settle()
    page.keyboard.press("Tab")
    tablet.button("Menu").press("Space")
    expect(tablet.button("Show the odds")).to_be_visible()
    assert len(server.moves(game)) == 5
