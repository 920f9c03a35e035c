"""Pandemic records what was meant: on a slow link, with none, and through a reload or a Cancel."""

import re

from playwright.sync_api import expect

from harness.pandemic import CARD, NINE, deck_left, epidemic, infect, move, put, treat
from harness.pandemic_taps import city, start, starting, tap, tap_cities
from harness.server import Device
from harness.tablet import LOOK_AWAY, PHONE, held_back

TWO_CARDS = move("player-card", cards=2)


def hurry(tablet, *controls):
    """Taps that wait for no answer. A city is named, and a button is given."""
    for control in controls:
        tablet.page.evaluate(LOOK_AWAY)
        (city(tablet, control) if isinstance(control, str) else control).tap()


def test_a_half_filled_form_outlasts_a_reload_and_a_refused_team_game(tablet):
    page = tablet.visit("/new").page
    tablet.tap(page.get_by_text("Pandemic", exact=True)).tap(page.get_by_text("Heroic"))
    for name in NINE[:4]:
        tablet.tap(page.get_by_role("button", name=re.compile(f"{name}$")))

    def filled():
        roles = page.get_by_role("combobox", name="Player").evaluate_all("all => all.map((one) => one.value)")
        pressed = page.locator(".bedside [aria-pressed=true]").all_text_contents()
        return (
            roles,
            [one for one in pressed if one != "Team game"],
            page.locator(".steps").all_text_contents(),
        )

    before = filled()
    assert "Essen: 2 blue cubes" in before[2][-1]
    tablet.visit("/new")
    assert filled() == before
    tablet.tap("Team game")
    expect(page.get_by_role("alert")).to_have_text("The team game is for 4 or 6 players, not 2.")
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    assert filled() == before
    tablet.tap("Team game")
    expect(page.get_by_text("5 more cities to tap.")).to_be_visible()
    assert filled() == before


def test_offline_a_turns_cards_are_kept_and_what_follows_is_dimmed(server, tablet):
    game = start(server, tablet)
    tablet.context.set_offline(True)
    hurry(tablet, starting(tablet, "Two cards"), "Paris")
    expect(tablet.page.locator(".turn")).to_contain_text("Infection 2 of 2")
    hurry(tablet, "Milan")
    expect(tablet.page.get_by_role("alert")).to_contain_text("3 taps are kept")
    hurry(tablet, "Tokyo")
    expect(tablet.page.get_by_role("alert")).to_contain_text("Nothing more is being recorded.")
    tablet.context.set_offline(False)
    tablet.settle()
    assert server.moves(game) == [TWO_CARDS, infect("Paris"), infect("Milan")]


def test_taps_before_the_answer_mean_what_was_tapped(server, tablet):
    def hurried(moves, *names):
        """What is stored once the first tap has been answered."""
        game = start(server, tablet, moves)
        if moves == [CARD]:
            tap(tablet, "Epidemic")
        release = held_back(tablet)
        hurry(tablet, *names)
        release().page.unroute_all()
        return server.moves(game)[len(moves) :]

    assert hurried([CARD], "Paris", "Paris", "Lima") == [epidemic("Paris"), infect("Paris"), infect("Lima")]
    expect(tablet.page.locator(".dropped")).to_have_count(0)
    # The third city was no infection of this turn, and must not become the next player's treatment.
    assert hurried([TWO_CARDS], "Paris", "Milan", "Tokyo") == [infect("Paris"), infect("Milan")]
    expect(tablet.page.locator(".dropped li")).to_contain_text(["Tokyo"])

    game = start(server, tablet)
    tap(tablet, "Correct the table")
    release = held_back(tablet)
    fewer_cards = tablet.button("Player cards left: one less")
    hurry(
        tablet,
        fewer_cards,
        fewer_cards,
        tablet.button("Epidemics among them: one less"),
        tablet.button("Close"),
    )
    release()
    assert server.moves(game)[-1] == deck_left(47, 3) | {"rework": True}
    expect(tablet.page.locator("dialog")).to_have_count(0)


def test_a_step_that_is_cancelled_refused_or_allowed(server, tablet):
    game = start(server, tablet, [deck_left(37, 3)])
    tap(tablet, "Epidemic", "Cancel")
    assert server.moves(game)[1:] == []
    tap(tablet, "Epidemic")
    tablet.double_tap(city(tablet, "Paris"))
    assert server.moves(game)[1:] == [epidemic("Paris", cards=2)]

    tap(tablet, "Play an event", "Forecast")
    tap_cities(tablet, "Lima", "Milan")
    tap(tablet, "Allow it anyway")
    tap_cities(tablet, "Delhi")
    expect(tablet.notice).to_contain_text("Delhi can't be among")
    tap_cities(tablet, *NINE[:4])
    assert server.moves(game)[2:] == [move("forecast", cities=["Lima", "Milan", *NINE[:4]], anyway=True)]
    expect(tablet.page.locator(".notes")).to_contain_text("Paris: add 3 blue cubes")

    game = start(server, tablet)
    tap(tablet, "Correct the table")
    tablet.double_tap("red")
    assert server.moves(game) == [move("set-cure", colour="red", cured=True, rework=True)]


def test_the_medic_still_takes_every_cube_once_an_earlier_count_is_changed(server, tablet):
    game = start(
        server, tablet, [put("Lima", "yellow", 1), treat("Lima", "yellow")], roles=["medic", "pilot"]
    )
    edit = {"node": server.call(game, "history")[1]["moves"][0]["node"], "marked": True}
    Device(server, game).do({"type": "play", "move": put("Lima", "yellow", 3), "edit": edit})
    expect(tablet.page.locator(".undo")).to_contain_text("Treated in Lima: 3 yellow cubes")


def test_on_a_phone_a_tap_on_the_whole_map_zooms_to_that_place_and_is_no_move(server, new_tablet):
    phone = new_tablet(size=PHONE)
    game = start(server, phone, [TWO_CARDS])
    phone.page.locator(".board").scroll_into_view_if_needed()
    for name in ("San Francisco", "Sydney"):
        expect(city(phone, name)).to_be_in_viewport()
    phone.double_tap(city(phone, "Sydney"))
    expect(city(phone, "San Francisco")).not_to_be_in_viewport()
    expect(city(phone, "Jakarta")).to_be_in_viewport()
    assert server.moves(game) == [TWO_CARDS]
    phone.tap(city(phone, "Jakarta")).tap("Whole map")
    expect(city(phone, "San Francisco")).to_be_in_viewport()
    assert server.moves(game) == [TWO_CARDS, infect("Jakarta")]
