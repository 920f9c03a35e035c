"""Pandemic, tapped in as a table would."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.folders import EXAMPLES
from harness.pandemic import CARD, NINE, TEAMS, cure, deck_left, epidemic, infect, move, setup, treat
from harness.pandemic_taps import city, play_by_taps, start, starting, tap, tap_cities
from harness.tablet import PHONE, PORTRAIT, TABLET

EVERYTHING = ["lab", "worldwide-panic", "virulent-strain"]


def test_a_base_game_from_the_form_to_its_win_and_a_rematch(server, tablet):
    page = tablet.visit("/new").page
    page.get_by_text("Pandemic", exact=True).tap()
    page.get_by_text("Introductory").tap()
    expect(page.get_by_text("12, 11, 11 and 11 cards")).to_be_visible()
    for seat, role in enumerate(["Virologist", "Pilot"]):
        page.get_by_role("combobox", name=f"Player {seat + 1}").select_option(label=role)
    for name in NINE:
        page.get_by_role("button", name=re.compile(f"{name}$")).tap()
    expect(page.locator(".steps").last.locator("li").nth(8)).to_have_text("Lagos: 1 yellow cube")
    page.get_by_role("button", name="Start the game").tap()
    tablet.settle()
    game = page.url.split("game=")[1]

    tap_cities(tablet, "Tokyo")
    tap(tablet, "Remove 1", "Epidemic")
    tap_cities(tablet, "Paris")
    tap(tablet, "No epidemic")
    expect(page.locator(".city.offered")).to_have_count(10)
    expect(city(tablet, "Cairo")).to_have_accessible_name("Cairo, 3 black cubes, 20%, could break out")
    tap_cities(tablet, "Algiers", "Lima")
    expect(page.locator(".notes li").nth(4)).to_have_text("Cairo: chain reaction! Outbreak marker to 2")
    expect(page.locator(".turn-banner")).to_contain_text("Player 2")
    for colour in ("blue", "yellow", "black", "red"):
        tap(tablet, f"{colour}: Not cured", "Discover a cure")
    expect(page.get_by_role("heading", name="You have won!")).to_be_visible()
    turn = [treat("Tokyo", "red"), epidemic("Paris"), CARD, infect("Algiers"), infect("Lima")]
    assert server.moves(game) == turn + [cure(colour) for colour in ("blue", "yellow", "black", "red")]

    tablet.button("Rematch").tap()
    expect(page.get_by_text("12, 11, 11 and 11 cards")).to_be_visible()
    expect(page.get_by_text("9 more cities to tap.")).to_be_visible()


def test_a_loss_in_mid_chain_is_called_and_undone(server, tablet):
    start(server, tablet, [move("set-outbreaks", outbreaks=6), CARD, epidemic("Paris")])
    tap_cities(tablet, "Algiers")
    expect(tablet.page.locator(".turn.lost")).to_contain_text("The outbreak marker has reached 8.")
    tap(tablet, "Undo")
    expect(tablet.page.locator(".turn")).to_contain_text("Infection 1 of 2")


def test_a_cure_through_the_lab_with_a_card_entered_by_hand(server, tablet):
    game = start(server, tablet, challenges=["lab"])
    tap(tablet, "Enter the sequence card", "It isn't here", "black$", "grey: one more")
    tap(tablet, *["black: one more"] * 3, "Use this card")
    for name in ("Algiers", "Cairo"):
        tap_cities(tablet, name)
        tap(tablet, "Remove 1 Sample dish 1")
    tap(tablet, "Lab")
    expect(tablet.page.locator(".lab button")).to_have_text(
        ["To: Centrifuge", "To: Separator", re.compile("^Sequence"), "Characterize: black"]
    )
    for name in ("To: Centrifuge", "To: Growth dish", "Characterize", "To: Research line 1 fills 4", "Test"):
        tablet.double_tap(starting(tablet, name))
    tablet.double_tap(city(tablet, "Cairo"))
    tap(tablet, "Discover a cure 3 cards")
    expect(tablet.button("black: Cured. Cubes in the supply: 21")).to_be_visible()
    expect(tablet.button(re.compile("^Enter the sequence card"))).to_be_visible()
    assert len(server.moves(game)) == 9
    assert server.moves(game)[0]["card"] == {"cures": ["black"], "spots": ["grey", "black", "black", "black"]}


def test_a_forecast_and_a_card_that_the_table_insists_on(server, tablet):
    game = start(server, tablet)
    six = ["Paris", "Milan", "Delhi", "Seoul", "Miami", "Manila"]
    tap(tablet, "Play an event", "Forecast")
    tap_cities(tablet, six[0], "Lima")
    expect(tablet.notice).to_contain_text("Lima can't be among the Forecast's cards.")
    expect(tablet.page.locator(".turn")).to_contain_text("Forecast: card 2 of 6")
    tap_cities(tablet, "Delhi")
    tap(tablet, "One step back")
    tap_cities(tablet, *six[1:])
    tap(tablet, "Two cards")
    tap_cities(tablet, "Milan")
    expect(tablet.notice).to_contain_text("Milan can't be the top infection card.")
    tap(tablet, "Allow it anyway")
    assert server.moves(game)[::2] == [move("forecast", cities=six), {**infect("Milan"), "anyway": True}]


def test_a_slip_keeps_the_question_and_a_missed_action_can_be_entered_late(server, tablet):
    game = start(server, tablet, [CARD])
    tap(tablet, "Epidemic")
    tap_cities(tablet, "Algiers")
    expect(tablet.notice).to_contain_text("Algiers can't be at the bottom")
    tap_cities(tablet, "Paris")
    tap(tablet, "Missed action")
    tap_cities(tablet, "Cairo")
    tap(tablet, "Remove 2")
    assert server.moves(game) == [CARD, epidemic("Paris"), treat("Cairo", "black", 2)]


def test_hidden_odds_give_away_nothing(server, tablet):
    start(server, tablet, [CARD, epidemic("Paris")])
    tap(tablet, "Odds")
    expect(tablet.page.locator("dialog")).to_contain_text("each 20% (1/5)")
    tap(tablet, "Hide the odds", "Close")
    tablet.page.reload()
    assert "%" not in tablet.settle().page.locator(".pandemic").aria_snapshot()
    expect(tablet.page.locator(".city:is(.offered, .passed)")).to_have_count(0)
    tap(tablet, "List of cities")
    expect(tablet.page.locator("dialog .cities button:not(.off)")).to_have_count(48)


def test_corrections(server, tablet):
    game = start(server, tablet)
    tap(tablet, "Correct the table", "Outbreaks: one more", "Outbreaks: one more", "Bence", "A city")
    tap_cities(tablet, "Lima")
    tap(tablet, "Cubes: red: one more", "Out of the game", "Close")
    expect(city(tablet, "Lima")).to_have_accessible_name("Lima, 2 yellow cubes, 1 red cube")
    expect(tablet.page.locator(".tracks")).to_contain_text("2/8")
    assert [step["do"] for step in server.moves(game)][2:] == ["set-turn", "set-cubes", "set-card"]


def test_the_cdcs_step(server, tablet):
    start(server, tablet, [CARD, CARD, infect("Paris"), infect("Milan")], roles=["scientist"])
    tap(tablet, "Swap the role", "Medic")
    expect(tablet.page.locator(".turn-banner")).to_have_text("AnaMedic")
    expect(city(tablet, "Atlanta")).to_have_accessible_name(re.compile("Station, Medic"))


def test_a_won_team_game_shows_the_awards_and_leads_to_the_prestige_form(server, tablet):
    hostile = "<img src=x onerror=alert(1)>"
    record = setup(**TEAMS)
    record["players"][2]["name"] = hostile
    cures = [
        cure("blue"),
        CARD,
        CARD,
        infect("Paris"),
        infect("Milan"),
        cure("red"),
        cure("black"),
        cure("yellow"),
    ]
    game = server.add("pandemic", record, cures)
    teams = tablet.open_game(game).page.locator(".team")
    expect(teams.first.locator("li")).to_have_text(["Cure: blue", "First cure"])
    expect(teams.last).to_contain_text(hostile)
    tablet.button("Count the prestige").tap()
    tablet.page.wait_for_url(re.compile(f"{game}-"))
    page = tablet.settle().page
    prestige = page.url.split("game=")[1]
    assert server.call(game, "sequel", {})[1]["id"] == prestige
    # Nothing that is printed on the teams' cards is taken for zero.
    expect(page.locator(".count-notes")).to_contain_text("Cures: 4")
    expect(page.locator(".count-notes")).to_contain_text("Player cards left, in fives, rounded up: 11")
    tablet.tap("All counts")
    expect(page.locator(".entries th b")).to_have_text(["Goal card", "Awards", "Bonus cards"])
    tablet.tap(page.get_by_role("button", name="Awards: ?").first)
    expect(page.locator(".count-notes li")).to_have_text(["First cure", "Cure: blue"])
    assert server.moves(prestige) == []


@pytest.mark.parametrize(
    ("size", "locale"), [(TABLET, "el"), (TABLET, "hu"), (PORTRAIT, "en"), (PHONE, "el")]
)
def test_the_busiest_table_fits_and_every_city_has_room_for_a_finger(server, new_tablet, size, locale):
    tablet = new_tablet(size=size, locale=locale)
    start(
        server,
        tablet,
        [deck_left(39, 4), epidemic("Delhi", card="government-interference")],
        challenges=EVERYTHING,
    )
    across, down = tablet.overflow()
    assert (across, down if size != PHONE else 0, tablet.small_targets()) == (0, 0, [])
    hidden = "map => [map.scrollWidth - map.clientWidth, map.scrollHeight - map.clientHeight]"
    assert tablet.page.locator(".map-frame").evaluate(hidden) == [0, 0]
    if size == PHONE:
        tablet.tap(tablet.page.locator(".zoom"))
    places = tablet.page.locator(".city").evaluate_all(
        "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    )
    gaps = [max(abs(a["x"] - b["x"]), abs(a["y"] - b["y"])) for a in places for b in places if a is not b]
    assert min(gaps) >= 44


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_nothing_is_serious_for_axe(server, new_tablet, scheme):
    tablet = new_tablet(color_scheme=scheme)
    moves = [CARD, epidemic("Delhi", card="government-interference"), infect("Tokyo")]
    start(server, tablet, moves, roles=["medic", "quarantine-specialist"], challenges=EVERYTHING)
    for names in ([], ["Lab"], ["Sequence"], ["Close", "Odds"], ["Close", "Correct the table"]):
        tap(tablet, *names)
        assert (tablet.barriers(), tablet.small_targets()) == ([], []), names


def test_a_whole_base_game_with_every_tap_doubled(server, tablet):
    record = json.loads((EXAMPLES / "pandemic.json").read_bytes())
    game = server.add("pandemic", record["setup"])
    play_by_taps(tablet.open_game(game), record["moves"], tablet.double_tap)
    expect(tablet.page.get_by_role("heading", name="You have won!")).to_be_visible()
    expect(tablet.page.locator(".dropped, .notice, dialog")).to_have_count(0)
    assert server.moves(game) == record["moves"]


def test_two_taps_on_one_spot_with_another_between_are_no_double_tap(server, tablet):
    game = start(server, tablet)
    # With no time passing, only the tap between them tells them from one.
    tablet.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    tap(tablet, "blue: Not cured", "Discover a cure", "yellow: Not cured", "Discover a cure")
    assert server.moves(game) == [cure("blue"), cure("yellow")]
