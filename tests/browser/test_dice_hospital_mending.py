"""Joining a game under way, and correcting one."""

import re

from playwright.sync_api import expect

from harness.dice_hospital import Match
from harness.dice_hospital_taps import bed, hospital, points, start, take, undo
from harness.games import shown
from harness.tablet import PHONE

NONE = "No other fatalities, blood bags or points"


def fill(tablet, cell, *numbers):
    """Each number leads on to that player's next gap."""
    tablet.tap(cell)
    for number in numbers:
        tablet.tap(str(number))
    return tablet


def test_a_game_is_joined_from_one_form_in_any_order(server, tablet):
    game = server.add("dice-hospital", Match(dice="real").setup)
    tablet.open_game(game).tap("Join a game under way")
    fill(tablet, "Ana: Patients: ?", 4).tap("Close").tap("Join the game")
    expect(tablet.notice).to_contain_text("Which round is it?")
    tablet.tap("Dismiss").tap("4")
    fill(tablet, "Ana: Round 1: Discharged: ?", 2, 3, 3).tap("Close")
    expect(points(tablet, "Ana")).to_have_text("?")
    tablet.page.reload()
    tablet.settle().tap("Ana").tap("Join the game")
    expect(tablet.page.get_by_role("dialog", name="Ana: Fatalities")).to_be_visible()
    tablet.tap("Close")
    fill(tablet, "Bence: Round 1: Discharged: ?", 6, 1, 0, 4, 0, 3, 2).tap(NONE)
    expect(points(tablet, "Ana")).to_have_text("13")
    expect(tablet.button("Bence: Round 1: Discharged: 6, Empty wards")).to_be_visible()
    expect(tablet.page.locator(".advice")).to_have_text(
        "Bence: discharges, fatalities and patients add up to 11, but 12 have arrived."
    )
    fill(tablet, "Bence: Fatalities: 0", 1)
    expect(points(tablet, "Bence")).to_have_text("20")
    assert (server.moves(game), tablet.barriers()) == ([], [])

    tablet.double_tap("Join the game").tap(undo(tablet))
    assert server.moves(game) == []
    expect(tablet.button("Ana: Patients: 4")).to_be_visible()
    take(take(tablet.tap("Join the game"), 2), 3)
    assert [move["do"] for move in server.moves(game)] == ["join", "take", "take"]
    expect(hospital(tablet, "Ana")).to_contain_text("7 patients")
    expect(points(tablet, "Ana")).to_have_text("14")


def test_a_phone_joins_with_the_dice_after_intake(server, new_tablet):
    phone = new_tablet(size=PHONE)
    start(server, phone, Match(wards=True).begin())
    phone.tap("Menu").tap("Correct the table").tap("2").tap("Taken").tap("Bence").tap(NONE)
    for name, discharged, dice, number in (("Ana", 5, "red 2", 1), ("Bence", 5, "green 6", 3)):
        fill(phone, f"{name}: Round 1: Discharged: ?", discharged, *[dice] * 4, "Done", number)
    assert (phone.overflow()[0], phone.small_targets()) == (0, [])
    phone.tap("Join the game")
    expect(phone.page.locator(".advice")).to_contain_text("Ana → Bence")
    phone.tap("Next: Activation")
    expect(bed(phone, "Bence", 4)).to_have_accessible_name("Bence, Bed 4: green 6")


def test_a_correction_leaves_nothing_of_the_wrong_figure(server, tablet):
    def correct(cell, entry):
        tablet.tap("Scores").tap(cell).tap(entry).tap("Done").tap("Close")

    overflowing = Match().round(0, 0).round(0, 0).round(0, 0).intake()
    start(server, tablet, overflowing)
    expect(hospital(tablet, "Bence")).to_contain_text("3 fatalities")
    correct("Bence: Round 3: 0", "Bence: Round 3: Discharged: 4")
    expect(points(tablet, "Bence")).to_have_text("7")
    expect(hospital(tablet, "Bence")).to_contain_text("11 patients")

    start(server, tablet, Match().round(0, 6))
    correct("Bence: Round 1: 16", "Bence: Round 1: Discharged: 5")
    expect(points(tablet, "Bence")).to_have_text("9")
    expect(hospital(tablet, "Bence")).to_contain_text("1 patient")

    # From History, with a death that was stepped on top of the three.
    overflowing.play("count", seat=1, of="fatalities", value=4)
    start(server, tablet, overflowing)
    tablet.tap("Moves").tap(tablet.button(re.compile("Bence: Discharged → 0")).first).tap("Change")
    tablet.tap("Bence: Discharged: 4")
    expect(hospital(tablet, "Bence")).to_contain_text("1 fatality")
    expect(points(tablet, "Bence")).to_have_text("5")

    # A score form that is opened early doesn't take an untold round for zero.
    start(server, tablet, Match().intake().play("begin", phase="discharge").play("finish"))
    expect(tablet.page.get_by_role("heading", name="Ana: Round 1")).to_be_visible()
    expect(tablet.button("Ana")).to_contain_text("?")

    # On the score form.
    game = start(server, tablet, Match().round(0, 6).play("finish"))
    tablet.tap("Bence: Round 1: 6").tap("5")
    expect(tablet.button("Bence: Empty rounds: 0")).to_be_visible()
    tablet.tap("Name the winner")
    assert {one["name"]: one["points"] for one in shown(server.store, game)["standings"]}["Bence"] == 9
