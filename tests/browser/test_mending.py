"""The table is always right: corrections, and mistakes that are noticed late."""

import re

from playwright.sync_api import expect

from companion.games.quarantine.accounts import miscounts
from companion.storage.record import replay
from harness.quarantine import GREEN, RED, WEST, YELLOW
from harness.tables import DRAWS, cell, cube, fresh_game, game_in_play, position, room, seat, stack

ADMIT_RED = {"do": "admit", "rooms": [RED]}


def entry(tablet, text):
    return tablet.tap("Moves").tap(tablet.button(re.compile(text)).first)


def test_everything_on_the_table_can_be_corrected(server, tablet):
    game = game_in_play(server, *DRAWS)
    tablet.open_game(game).tap("Menu").tap("Correct the table").tap("Line and cubes")
    tablet.tap("Add a patient: blue").tap("1: red").tap("Remove").tap("4: blue").tap("1: yellow")
    tablet.tap("Own cubes, green: one more").tap("Markers: one more").tap("Close")
    tablet.tap(room(tablet, RED)).tap("Quarantined").tap("From the bag")
    assert position(server, game).bag["grey"] == 31
    tablet.tap("Quarantined").tap("Into the bag: it was never drawn")
    tablet.tap("Quarantined").tap("From the bag").tap("Turn it").tap("Patients, red: one more").tap("Close")
    tablet.tap(room(tablet, GREEN)).tap("Move it").tap(cell(tablet, WEST)).tap("Lay it")
    tablet.tap(stack(tablet, "lab")).tap("Price, red: one more").tap("Price, blue: one more").tap("Chloe")
    tablet.tap("Close").tap("Add a tile").tap("Triage").tap("Set aside")
    tablet.tap("Bag and box").tap("Box, yellow: one more").tap("Close")
    tablet.tap("Whose turn").tap("Bence").tap("Cubes drawn this turn: one more").tap("Close").tap("Done")

    now = position(server, game)
    ana, hospital = now.players[0], now.hospitals[0]
    assert (ana.line, ana.cubes["green"], ana.markers) == (("blue", "yellow", "green", "blue"), 1, 1)
    assert (hospital.rooms[RED].doors, hospital.quarantined, ana.patients) == ("ESW", [RED], {RED: ("red",)})
    assert (hospital.rooms[WEST].kind, hospital.aside) == ("green-start", ("triage",))
    assert (now.market["lab"].price, now.market["lab"].holder) == (("blue", "red"), 2)
    assert (now.box["yellow"], now.seat, now.turn.draws) == (1, 1, 1)
    assert list(miscounts(now)) == []
    assert replay(server.store.record(game)).play == now
    tablet.tap("Moves")
    expect(tablet.page.locator("ol .entry").first).to_contain_text("Correction")


def test_a_correction_can_end_the_set_up(server, tablet):
    game = fresh_game(server, players=2)
    tablet.open_game(game).tap("Menu").tap("Correct the table")
    tablet.tap(seat(tablet, 1)).tap("Add a tile").tap("Lab")
    tablet.tap(cell(tablet, WEST)).tap("Lay it").tap("Whose turn").tap("Bence").tap("Close").tap("Done")
    tablet.tap(cube(tablet, "red"))
    now = position(server, game)
    assert (now.phase, now.first_round, now.players[1].line) == ("play", False, ("red",))
    assert now.hospitals[1].rooms[WEST].kind == "lab"


def test_a_refused_move_can_be_allowed_anyway(server, tablet):
    game = game_in_play(server)
    tablet.open_game(game).tap("End turn")
    expect(tablet.notice).to_contain_text("Ana still has 4 cubes to draw.")
    tablet.tap("Allow it anyway")
    assert position(server, game).seat == 1


def test_going_back_keeps_what_came_after(server, tablet):
    game = game_in_play(server, *DRAWS)
    entry(tablet.open_game(game), "Ana draws red").tap("Look at the table").tap(cube(tablet, "blue"))
    expect(tablet.notice).to_contain_text("This is an earlier position")
    assert len(position(server, game).player.line) == 4
    tablet.tap("Go back to this").tap("Play on from here").tap(cube(tablet, "blue"))
    assert position(server, game).player.line == ("red", "blue")

    tablet.tap("Moves").tap(tablet.page.get_by_text("1 version of the game was left behind"))
    tablet.tap(tablet.page.locator("details .entry")).tap("Go back to this").tap("Play on from here")
    assert position(server, game).player.line == ("red", "yellow", "green", "blue")


def test_an_earlier_move_can_be_changed_inserted_and_deleted(server, tablet):
    game = game_in_play(server, *DRAWS[:3], ADMIT_RED)
    entry(tablet.open_game(game), "Ana draws yellow").tap("Change").tap(cube(tablet, "blue")).tap(
        "Send to: Bence"
    )
    expect(tablet.notice).to_contain_text("The game is mended")
    entry(tablet, "Ana draws green").tap("Insert a move before").tap("Marker")
    entry(tablet, "Ana draws green").tap("Delete").tap("Delete")
    expect(tablet.notice).to_contain_text("The game is mended")
    blue_for_bence = {"do": "draw", "colour": "blue", "to": 1}
    assert server.moves(game)[4:] == [
        DRAWS[0],
        blue_for_bence,
        {"do": "take-marker"},
        {"do": "admit", "rooms": [[0, -1]]},
    ]


def test_a_change_that_breaks_a_later_move_names_it(server, tablet):
    game = game_in_play(server, *DRAWS[:2], ADMIT_RED)
    before = server.moves(game)
    entry(tablet.open_game(game), "Ana draws red").tap("Delete").tap("Delete")
    conflict = tablet.page.get_by_role("dialog", name="Then move 7 no longer works")
    expect(conflict).to_contain_text("The next patient is yellow")
    assert server.moves(game) == before
    tablet.tap("Play on from the first conflict")
    assert server.moves(game)[4:] == [DRAWS[1]]


def test_later_moves_are_refitted_to_a_changed_colour_and_a_moved_grey_cube(server, tablet):
    game = game_in_play(server, *DRAWS[:2], {"do": "admit", "rooms": [RED, YELLOW]})
    entry(tablet.open_game(game), "Ana draws yellow").tap("Change").tap(cube(tablet, "green"))
    tablet.tap("Send to: Ana").tap("Refit it")
    assert position(server, game).player.patients == {RED: ("red",), GREEN: ("green",)}

    grey = {"do": "draw", "colour": "grey", "to": 1, "at": RED}
    game = game_in_play(server, grey, {"do": "decontaminate", "hospital": 1, "at": RED}, DRAWS[0])
    entry(tablet.switch_game(game), "Ana draws grey").tap("Change").tap(cube(tablet, "grey"))
    tablet.tap(room(tablet, GREEN, 1)).tap("Refit it")
    assert server.moves(game)[5:] == [{"do": "decontaminate", "hospital": 1, "at": list(GREEN)}, DRAWS[0]]
