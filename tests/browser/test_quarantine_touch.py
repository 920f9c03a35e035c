"""Quarantine records what was meant: double taps, taps ahead of the answer, and drags."""

import re

from playwright.sync_api import expect

from harness.quarantine import BLUE, GREEN, RED, SOUTH, WEST, YELLOW
from harness.tables import (
    DRAWS,
    END_TURN,
    cell,
    cube,
    fresh_game,
    game_in_play,
    position,
    room,
    seat,
    send,
    stack,
)

SPENT = {"do": "set-turn", "seat": 0, "draws": 4, "actions": 4}
GREY_SUPPLY = {"do": "set-pool", "pool": "grey-supply", "colour": "grey", "count": 1}
CUBES = [{"do": "set-cubes", "seat": 0, "colour": colour, "count": 2} for colour in ("red", "blue")]


def lines(server, game):
    return [player.line for player in position(server, game).players]


def test_a_second_tap_ends_no_turn_and_lays_nobody_elses_rooms(server, tablet):
    game = game_in_play(server, GREY_SUPPLY, *DRAWS[:3])
    tablet.open_game(game).double_tap(cube(tablet, "grey")).double_tap(room(tablet, RED, 1))
    tablet.double_tap("No spread")
    assert server.moves(game)[-1] == {"do": "draw", "colour": "grey", "to": 1, "at": list(RED)}
    for tracking in ("full", "light"):
        game = fresh_game(server, tracking=tracking)
        tablet.switch_game(game).double_tap(tablet.page.locator("button.layout").first)
        assert [len(hospital.rooms) for hospital in position(server, game).hospitals] == [5, 1, 1]


def test_a_patient_is_sent_on_before_the_draw_is_answered(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game).tap(cube(tablet, "red")).context.set_offline(True)
    cube(tablet, "blue").tap()
    expect(tablet.page.locator(".drawn")).to_have_accessible_name("blue")
    tablet.button("Send to: Chloe").tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("2 taps are kept")
    tablet.context.set_offline(False)
    tablet.settle()
    assert lines(server, game) == [("red",), (), ("blue",)]


def test_the_next_turn_is_kept_whole_offline(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.open_game(game).context.set_offline(True)
    tablet.button("End turn").tap()
    for colour in ("red", "red", "green", "blue"):
        cube(tablet, colour).tap()
    expect(tablet.page.get_by_role("alert")).to_contain_text("5 taps are kept")
    for dimmed in (cube(tablet, "grey"), cube(tablet, "red"), tablet.button("Admit")):
        expect(dimmed).to_have_css("opacity", "0.45")
    expect(tablet.button("End turn")).to_have_css("opacity", "1")
    tablet.context.set_offline(False)
    expect(tablet.settle().page.locator(".dropped")).to_have_count(0)
    assert lines(server, game)[1] == ("red", "red", "green", "blue")


def test_a_tap_on_a_card_only_looks_and_the_patient_can_still_be_sent(server, tablet):
    emergency = {"do": "add-tile", "seat": 0, "tile": "emergency", "at": WEST, "doors": "EW"}
    game = game_in_play(server, emergency)
    tablet.open_game(game).tap(cube(tablet, "red")).tap(seat(tablet, 2))
    expect(tablet.page.locator(".stage")).to_have_accessible_name("Chloe")
    assert lines(server, game) == [("red",), (), ()]
    tablet.tap(send(tablet, 1))
    tablet.tap(cube(tablet, "blue")).tap(room(tablet, WEST))
    assert lines(server, game) == [(), ("red",), ()]
    assert position(server, game).player.patients == {WEST: ("blue",)}


def test_the_next_draw_starts_the_next_turn(server, tablet):
    game = game_in_play(server, SPENT)
    expect(tablet.open_game(game).page.get_by_text("The next draw starts Bence's turn.")).to_be_visible()
    tablet.tap(cube(tablet, "red")).tap(send(tablet, 2))
    assert server.moves(game)[-2:] == [END_TURN, {"do": "draw", "colour": "red", "to": 2}]

    game = game_in_play(server, SPENT, bag="virtual")
    tablet.switch_game(game).tap("Draw")
    assert position(server, game).seat == 1

    game = game_in_play(
        server, {"do": "add-tile", "seat": 1, "tile": "cafeteria", "at": WEST, "doors": "EW"}, SPENT
    )
    tablet.switch_game(game).tap("Bence: Take a free marker")
    assert server.moves(game)[-2:] == [END_TURN, {"do": "cafeteria"}]

    game = game_in_play(
        server, {"do": "set-stack", "tile": "lab", "price": ["red", "red"], "holder": 0}, SPENT
    )
    tablet.switch_game(game).tap(cube(tablet, "red"))
    expect(tablet.page.get_by_role("dialog", name="Has Bence started a turn?")).to_be_visible()


def test_cubes_and_stacks_can_be_dragged(server, tablet):
    game = game_in_play(server, *CUBES)
    tablet.open_game(game).drag(cube(tablet, "red"), tablet.page.locator(".pools"))
    tablet.drag(cube(tablet, "blue"), seat(tablet, 2)).drag(cube(tablet, "green"), room(tablet, BLUE))
    assert lines(server, game) == [("green",), (), ("blue",)]
    tablet.drag(cube(tablet, "grey"), room(tablet, GREEN, 2))
    assert position(server, game).hospitals[2].quarantined == [GREEN]
    tablet.drag(stack(tablet, "red-extra"), cell(tablet, SOUTH))
    tablet.tap(re.compile("^Paid")).tap("Pay: blue, blue")
    now = position(server, game)
    assert (now.hospital.rooms[SOUTH].kind, now.turn.actions) == ("red-extra", 1)
    assert (now.player.cubes["red"], now.player.cubes["blue"]) == (2, 0)


def test_the_tap_after_a_flick_counts(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game)
    # Chrome flings only now and then, but never for a touch that the page has claimed.
    tablet.page.evaluate("addEventListener('touchmove', (move) => (window.claimed = move.defaultPrevented))")
    for turn in range(3):
        for _pair in range(2):
            tablet.drag(cube(tablet, "red"), seat(tablet, (turn + 1) % 3)).tap(cube(tablet, "blue"))
        tablet.tap("End turn")
    assert [sorted(line) for line in lines(server, game)] == [["blue", "blue", "red", "red"]] * 3
    assert tablet.page.evaluate("claimed")


def test_a_conflict_can_be_refitted_changed_or_skipped(server, tablet):
    admit, cure = {"do": "admit", "rooms": [YELLOW]}, {"do": "cure", "colour": "yellow"}

    def redraw_as_green():
        game = game_in_play(server, DRAWS[1], admit, cure)
        tablet.switch_game(game).tap("Moves").tap(re.compile(r"^\d.*Ana draws yellow")).tap("Change")
        tablet.tap(cube(tablet, "green")).tap("Send to: Ana")
        expect(tablet.page.get_by_role("dialog", name="Then move 6 no longer works")).to_be_visible()
        return game

    game = redraw_as_green()
    expect(tablet.page.locator("dialog .primary")).to_have_accessible_name("Refit it")
    tablet.double_tap("Refit it")
    expect(tablet.page.get_by_role("dialog", name="Then move 7 no longer works")).to_be_visible()
    tablet.tap("Refit it").tap("Moves")
    assert server.moves(game)[5:] == [admit | {"rooms": [list(GREEN)]}, cure | {"colour": "green"}]
    expect(tablet.page.locator(".history .entry", has_text="Changed")).to_have_count(3)

    game = redraw_as_green()
    tablet.tap("Change it").tap("Marker").tap("Skip it")
    assert server.moves(game)[4:] == [DRAWS[2], {"do": "take-marker"}]
