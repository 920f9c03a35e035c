"""What the table offers, and what it says when something can't be done."""

import re
from random import Random

from msgspec import to_builtins
from msgspec.structs import replace
from playwright.sync_api import expect

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Buy, Collect, Contract, Layout
from harness.quarantine import BLUE, GREEN, LAYS, LOBBY, RED, SOUTH, WEST, YELLOW
from harness.quarantine_taps import LightFingers, ready_game, shown_standings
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
    stack,
)
from harness.tablet import lose_messages
from scoring.standings import standings

RICH = [{"do": "set-cubes", "seat": 0, "colour": "red", "count": 4}]


def lit(tablet, within=""):
    places = tablet.page.locator(f"{within} .floor .lit").evaluate_all(
        "all => all.map((one) => one.dataset.at)"
    )
    return {tuple(map(int, place.split(","))) for place in places}


def test_a_grey_cube_lights_its_targets_and_then_the_spread(server, tablet):
    sick = {"do": "set-quarantine", "seat": 1, "at": GREEN, "quarantined": True}
    game = game_in_play(server, sick, {"do": "set-pool", "pool": "grey-supply", "colour": "grey", "count": 1})
    tablet.open_game(game).tap(cube(tablet, "grey"))
    assert lit(tablet, '[data-hospital="1"]') == {YELLOW}
    tablet.tap(room(tablet, LOBBY, 1))
    expect(tablet.notice).to_contain_text("Lobby isn't next to the quarantine")
    tablet.tap(room(tablet, YELLOW, 1))
    assert lit(tablet) == {LOBBY, RED, BLUE}
    tablet.tap(room(tablet, RED, 1))
    assert set(position(server, game).hospitals[1].quarantined) == {GREEN, YELLOW, RED}
    expect(tablet.page.locator(".after")).to_contain_text("Bence")


def test_a_tile_lights_its_cells_and_an_unlit_one_says_why(server, tablet):
    game = game_in_play(server, *RICH)
    tablet.open_game(game)
    asked = []
    tablet.page.on("request", lambda request: request.method == "POST" and asked.append(request.url))
    tablet.tap(stack(tablet, "red-extra"))
    assert lit(tablet) == {WEST, SOUTH, (0, -2), (2, 0), (3, -1)}
    tablet.tap(cell(tablet, (1, 1)))
    expect(tablet.notice).to_contain_text("no path of doors to the lobby")
    assert asked == []
    tablet.tap("Allow it anyway")
    assert server.moves(game)[-1].items() >= {"do": "buy", "at": [1, 1], "anyway": True}.items()


def test_quick_turns_of_a_tile_leave_one_purchase_lying_as_shown(server, tablet):
    game = game_in_play(server, *RICH)
    tablet.open_game(game).tap(stack(tablet, "red-extra"))
    tablet.page.evaluate(
        """() => ["target", "room", "room", "room"].forEach((kind) => document
            .querySelector(`.floor .${kind}[data-at="2,0"]`)
            .dispatchEvent(new MouseEvent("click", { bubbles: true })))"""
    )
    tablet.settle()
    bought = [move["doors"] for move in server.moves(game) if move["do"] == "buy"]
    assert bought == [room(tablet, (2, 0)).get_attribute("data-doors")]


def test_undo_and_redo_name_their_moves(server, tablet):
    game = game_in_play(server, *DRAWS[:2])
    tablet.open_game(game).tap("Undo: Ana draws yellow")
    expect(tablet.button("Undo: Ana draws red")).to_be_visible()
    tablet.page.reload()
    tablet.settle().tap("Redo: Ana draws yellow")
    assert position(server, game).player.line == ("red", "yellow")


def test_a_fifth_draw_asks_whose_turn_it_is(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.open_game(game).tap(cube(tablet, "red")).tap("No: Ana draws a fifth")
    assert len(position(server, game).players[0].line) == 5
    tablet.tap(cube(tablet, "blue")).tap("Yes: Bence draws")
    assert server.moves(game)[-2:] == [END_TURN, {"do": "draw", "colour": "blue", "to": 1}]


def test_a_due_contract_and_the_cafeteria_are_brought_up(server, tablet):
    held = {"do": "set-stack", "tile": "lab", "price": ["red", "red"], "holder": 0}
    cafeteria = {"do": "add-tile", "seat": 0, "tile": "cafeteria", "at": WEST, "doors": "EW"}
    tablet.open_game(game_in_play(server, held, cafeteria))
    expect(tablet.button("Collect: Lab")).to_be_visible()
    expect(tablet.button("Take a free marker")).to_be_visible()
    for _draw in range(4):
        tablet.tap(cube(tablet, "red"))
    expect(tablet.button("Take a free marker")).to_be_hidden()
    tablet.tap("End turn")
    expect(tablet.page.get_by_role("dialog", name="A contract is due")).to_be_visible()


def test_the_virtual_bag_gives_the_same_cube_after_undo(server, tablet):
    game = game_in_play(server, bag="virtual")
    tablet.open_game(game)

    def draw_two():
        for _draw in range(2):
            if tablet.tap("Draw").page.get_by_text("where does it land?").count():
                tablet.tap(tablet.page.locator(".floor .lit").first)
        return [move["colour"] for move in server.moves(game) if move["do"] == "draw"]

    drawn = draw_two()
    tablet.tap(re.compile("^Undo")).tap(re.compile("^Undo"))
    assert len(drawn) == 2
    assert draw_two() == drawn


def test_an_empty_bag_announces_the_last_round_and_the_game_can_be_scored_now(server, tablet):
    tablet.open_game(game_in_play(server, *RICH)).tap("Menu").tap("The bag is empty")
    expect(tablet.page.get_by_text("Last round!")).to_be_visible()
    tablet.tap("Menu").tap("Finish and score now").tap("Finish and score").tap("Name the winner")
    assert shown_standings(tablet) == [(1, "Ana", 4), (2, "Bence", 2), (2, "Chloe", 2)]


def test_scores_can_be_hidden(server, tablet):
    tablet.open_game(game_in_play(server))
    expect(tablet.page.locator(".points")).to_have_text(["2", "2", "2"])
    tablet.tap("Menu").tap("Hide the scores").page.reload()
    expect(tablet.settle().page.locator(".points")).to_have_count(0)


def test_each_seat_keeps_its_own_turned_view(server, tablet):
    def red_is_east_of_the_lobby():
        return room(tablet, RED).bounding_box()["x"] > room(tablet, LOBBY).bounding_box()["x"] + 40

    tablet.open_game(game_in_play(server)).tap("Turn the view").page.reload()
    tablet.settle()
    assert red_is_east_of_the_lobby()
    expect(room(tablet, RED).locator('use[href="#walls-ESW"]')).to_be_attached()
    tablet.tap(seat(tablet, 1))
    assert not red_is_east_of_the_lobby()


def test_tapped_doors_are_remembered_for_the_next_game_on_any_device(server, new_tablet):
    first, second = (fresh_game(server, options={"doors": "any"}) for _game in range(2))
    tablet = new_tablet().open_game(first)
    tablet.tap(cell(tablet, RED))
    for side, name in zip(
        "NESW", ("at the top", "on the right", "at the bottom", "on the left"), strict=True
    ):
        if (side in room(tablet, RED).get_attribute("data-doors")) != (side in "NS"):
            tablet.tap(f"Door {name}")
    tablet.tap("Lay it")
    other = new_tablet().open_game(second)
    other.tap(cell(other, WEST))
    expect(room(other, WEST)).to_have_attribute("data-doors", "EW")


def test_a_dead_end_in_set_up_says_so(server, tablet):
    rooms = (("red", RED, "S"), ("yellow", BLUE, "W"), ("green", WEST, "E"))
    moves = [
        {"do": "place", "tile": f"{colour}-start", "at": at, "doors": doors} for colour, at, doors in rooms
    ]
    tablet.open_game(fresh_game(server, *moves, options={"doors": "any"}))
    expect(tablet.page.get_by_text("No place is left")).to_be_visible()
    tablet.tap(re.compile("^Undo"))
    assert lit(tablet) == {WEST, SOUTH}


def test_any_tile_can_be_tried_and_read_without_a_move(server, tablet):
    game = game_in_play(server, {"do": "set-quarantine", "seat": 0, "at": RED, "quarantined": True})
    before = server.moves(game)
    tablet.open_game(game).tap(room(tablet, RED))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("it isn't working")
    tablet.tap("Close").tap("Menu").tap("Can this go here?").tap("Maintenance").tap(seat(tablet, 2))
    tablet.tap(cell(tablet, (2, 0)))
    expect(tablet.page.get_by_text("It completes 1 station.")).to_be_visible()
    tablet.tap("Done")
    assert server.moves(game) == before


def test_a_rematch_keeps_the_options_and_moves_the_start_on(server, tablet):
    game = game_in_play(server, options={"spread": "adjacent"}, bag="virtual")
    tablet.open_game(game).tap("Menu").button("Rematch").tap()
    expect(tablet.page).not_to_have_url(re.compile(game))
    old, new = position(server, game).setup, position(server, tablet.page.url.split("=")[-1]).setup
    assert new == replace(old, market=new.market, players=(*old.players[1:], old.players[0]))


def test_a_whole_light_game_takes_at_most_82_taps_and_loses_none_to_a_bad_link(server, tablet):
    setup, moves = ready_game(1, players=3)
    game = server.store.create("quarantine", replace(setup, tracking="light"))
    fingers = LightFingers(tablet.open_game(game), setup)
    lost = lose_messages(tablet, Random(1))
    for move in moves:
        fingers.make(move)
    assert set(lost) == {"tap", "answer"}
    kinds = (Layout, Contract, Buy, Collect)
    assert len(server.moves(game)) == sum(isinstance(move, kinds) for move in moves)
    assert [
        {at: (laid.kind, laid.doors) for at, laid in hospital.rooms.items()}
        for hospital in position(server, game).hospitals
    ] == [
        {at: (laid.kind, laid.doors) for at, laid in hospital.rooms.items()}
        for hospital in fingers.position.hospitals
    ]
    fingers.score()
    expected = standings(QUARANTINE.scorer, QUARANTINE.tallies(fingers.position))
    assert shown_standings(tablet) == [(each.rank, each.name, each.points) for each in expected]
    assert tablet.taps + tablet.drags <= 82


def test_light_tracking_asks_whose_a_contract_or_a_tile_is_and_names_a_holder_that_it_chose(server, tablet):
    layouts = [{"do": "layout", "seat": n, "lay": to_builtins(LAYS)} for n in range(3)]
    game = fresh_game(server, *layouts, tracking="light")
    tablet.open_game(game).tap(stack(tablet, "lab")).tap("Price: red, blue")
    assert len(server.moves(game)) == 3
    tablet.tap("Chloe").tap(stack(tablet, "lab")).tap(cell(tablet, WEST, 1))
    tablet.tap(stack(tablet, "lab")).tap("Set aside").tap("Ana")
    assert [(move["do"], move.get("holder", move.get("seat"))) for move in server.moves(game)[3:]] == [
        ("price", 2),
        ("build", 1),
        ("build", 0),
    ]

    tablet.tap(cube(tablet, "red")).tap(stack(tablet, "triage")).tap("Price: red, red")
    expect(tablet.button("Held by: Ana")).to_have_attribute("aria-pressed", "true")
    tablet.tap("Held by: Chloe").tap("Held by: Bence")
    assert [move.get("holder") for move in server.moves(game)[6:]] == [None, 1]


def test_switching_to_light_tracking_keeps_the_board_and_counts_the_bag(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.open_game(game).tap("Menu").tap("Change the tracking").tap("Light")
    tablet.tap(cube(tablet, "red")).tap(seat(tablet, 1)).tap(room(tablet, BLUE))
    board = position(server, game)
    assert (board.bag["red"], board.hospitals[1].quarantined) == (22, [BLUE])
    expect(cube(tablet, "red")).to_have_accessible_name("Draw red: 22 in the bag, 18%")


def test_starting_rooms_can_be_laid_one_by_one_in_light_tracking(server, tablet):
    game = fresh_game(server, tracking="light")
    tablet.open_game(game).tap(seat(tablet, 1))
    for _room in range(4):
        tablet.tap(tablet.page.locator(".floor .lit").first).tap("Lay it")
    assert [len(hospital.rooms) for hospital in position(server, game).hospitals] == [1, 5, 1]
