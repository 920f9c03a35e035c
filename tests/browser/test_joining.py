"""The form for joining a game of Quarantine that is under way."""

import json

import msgspec
from playwright.sync_api import expect

from harness.quarantine import BLUE, GREEN, LAYS, RED, WEST, YELLOW
from harness.server import Device, tap
from harness.tables import cell, cube, fresh_game, game_in_play, position, room
from harness.tablet import PHONE

NEXT, PLAY_ON = "This is right: next", "Play on from here"


def part(tablet, name):
    return tablet.tap(tablet.page.locator(f'[data-part="{name}"]'))


def whose_turn(tablet, name):
    return tablet.tap(tablet.page.get_by_role("group", name="Whose turn").get_by_text(name))


def lay_starting_rooms(tablet):
    for at in (RED, YELLOW, GREEN, BLUE):
        tablet.tap(cell(tablet, at)).tap(tablet.page.locator(".tile-choice button").first)


def test_a_game_is_joined_in_any_order_through_a_reload_with_one_undo(server, tablet):
    game = fresh_game(server, players=2)
    tablet.open_game(game).tap("Already under way?").tap(NEXT)
    expect(tablet.notice).to_contain_text("Ana still lacks")
    part(tablet, "cubes").tap("Box, red: +5").tap("Grey supply: one more")
    lay_starting_rooms(part(tablet, 1))
    expect(tablet.page.locator(".joining > .part")).to_have_accessible_name("Bence")
    tablet.tap("Patients: + blue").tap("Own cubes, red: one more").tap("Markers: one more")
    tablet.tap(cell(tablet, WEST)).tap("Gift Shop").tap("Quarantined")
    assert (tablet.overflow(), tablet.small_targets(), tablet.barriers()) == ((0, 0), [], [])

    tablet.open_game(game)
    lay_starting_rooms(part(tablet, 0))
    tablet.tap("Waiting line: + green").tap("Waiting line: + red").tap("Remove: green")
    part(tablet, "market")
    expect(tablet.page.get_by_text("Pick 8 rooms. You have 9.")).to_be_visible()
    tablet.tap("Helipad").tap("Price: Lab").tap("Price: + red").tap("Price: + blue").tap("Ana").tap("Done")
    expect(tablet.page.get_by_text("7 on the table + 5 in the box + 116 in the bag = 128")).to_be_visible()
    tablet.tap(NEXT).tap(PLAY_ON)
    expect(tablet.notice).to_contain_text("Say whose turn it is.")
    assert position(server, game).phase == "setup"
    whose_turn(tablet, "Bence").tap("Cubes drawn this turn: one more").tap(PLAY_ON)

    joined = position(server, game)
    assert (joined.seat, joined.turn.draws, joined.first_round, joined.grey_supply) == (1, 1, False, 1)
    assert (joined.box["red"], joined.bag["red"], joined.players[0].line) == (5, 16, ("red",))
    assert (joined.players[1].patients, joined.hospitals[1].quarantined) == ({BLUE: ("blue",)}, [WEST])
    assert (joined.market["gift-shop"].tiles, joined.market["lab"].holder) == (0, 0)
    assert "helipad" not in joined.market
    assert all(hospital.chained == hospital.rooms.keys() for hospital in joined.hospitals)
    tablet.tap(cube(tablet, "grey"))
    expect(tablet.page.get_by_text("drew grey: where does it land?")).to_be_visible()

    tablet.tap(tablet.page.locator(".step.undo"))
    assert position(server, game).phase == "setup"
    tablet.tap("Already under way?").tap(PLAY_ON)
    assert position(server, game).hospitals == joined.hospitals


def test_a_table_goes_down_to_the_bag_and_up_again_on_a_phone(server, new_tablet):
    game = game_in_play(server, {"do": "draw", "colour": "red", "to": 0}, players=2)
    phone = new_tablet(size=PHONE).open_game(game)

    def switch(way):
        return phone.tap("Menu").tap("Change the tracking").tap(way)

    switch("Bag only").tap(cube(phone, "blue"))
    switch("Light").tap(room(phone, RED)).tap("Quarantined")
    phone.tap(NEXT).tap(NEXT).tap(PLAY_ON).tap(cube(phone, "green"))
    light = position(server, game)
    assert (light.tracking, light.bag_turn.draws, light.hospitals[0].quarantined) == ("light", 3, [RED])

    switch("Every move").tap("Waiting line: + red").double_tap(NEXT)
    expect(phone.page.locator(".joining > .part")).to_have_accessible_name("Bence")
    assert (phone.overflow(), phone.small_targets()) == ((0, 0), [])
    phone.tap(NEXT).tap(NEXT)
    expect(phone.notice).to_contain_text("The grey cubes add up to 33, and the game has 32.")
    whose_turn(phone.tap("Bag, grey: one less").tap(NEXT), "Ana").tap(PLAY_ON)
    full = position(server, game)
    assert (full.tracking, full.turn.draws, full.players[0].line) == ("full", 3, ("red",))
    assert full.box == {"red": 0, "yellow": 0, "green": 1, "blue": 1, "grey": 0}


def test_a_bag_with_no_draws_is_asked_for_and_so_is_the_first_turn(server, tablet):
    game = fresh_game(server, players=2, tracking="bag")
    tablet.open_game(game).tap("Menu").tap("Change the tracking").tap("Light")
    expect(tablet.page.locator(".joining > nav .done")).to_have_count(0)
    whose_turn(part(tablet, "turn"), "Bence")
    expect(tablet.page.locator(".turn-part [aria-pressed=true]")).to_have_text(["Bence"])
    expect(tablet.page.get_by_text("Say whether it is their first turn.")).to_be_visible()


def test_the_last_round_goes_to_whoever_emptied_the_bag_and_can_be_given_to_another(server, tablet):
    game = fresh_game(server, *[{"do": "count", "colour": "red"}] * 8, tracking="bag")
    tablet.open_game(game).tap("Menu").tap("The bag is empty")
    expect(tablet.page.locator(".standing")).to_contain_text("Bence finishes this turn")
    tablet.tap("Menu").tap("Correct the bag")
    tablet.tap(tablet.page.get_by_role("group", name="In whose turn").get_by_text("Ana")).tap("Close")
    expect(tablet.page.locator(".standing")).to_contain_text("Ana finishes this turn")


def test_a_hospital_that_is_set_as_it_lies_is_not_asked_for_its_starting_rooms(server, tablet):
    game = fresh_game(server, players=2, tracking="light")
    tiles = [{"tile": "lobby", "at": [0, 0], "doors": "NESW"}, *msgspec.to_builtins(LAYS)]
    # Catching up from a photo ends in this tap. Made from the outbox, it is this device's own.
    tablet.open_game(game)
    made = tap(
        Device(server, game).state,
        {"type": "play", "move": {"do": "set-hospital", "seat": 0, "tiles": tiles}},
    )
    tablet.page.evaluate(
        "([key, taps]) => localStorage.setItem(key, taps)", [f"bedside.outbox.{game}", json.dumps([made])]
    )
    expect(tablet.page.get_by_text("Bence: take a ready layout")).to_be_visible()
