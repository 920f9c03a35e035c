"""What Quarantine's table is offered, and what its wishes become."""

import msgspec
import pytest

from assets.errors import Problem
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.moves import Draw, EndTurn
from companion.table.quarantine.screen import SCREEN
from harness.quarantine import SOUTH, WEST
from harness.server import Device
from harness.tables import END_TURN, game_in_play, position

MARKET = ["triage", "lab", "gift-shop", "cafeteria", "emergency", "helipad", "pharmacy", "security"]
SPENT = {"do": "set-turn", "seat": 0, "draws": 4, "actions": 4}


def raw(**fields):
    return msgspec.Raw(msgspec.json.encode(fields))


def owning(tile, at=WEST, seat=0):
    return {"do": "add-tile", "seat": seat, "tile": tile, "at": at, "doors": "NESW"}


def holding(colour, count, seat=0):
    return {"do": "set-cubes", "seat": seat, "colour": colour, "count": count}


@pytest.fixture
def after(server):
    return lambda *moves: position(server, game_in_play(server, *moves, market=MARKET))


def test_the_rooms_that_work_are_sent_as_offers(after):
    box = {"do": "set-pool", "pool": "box", "colour": "red", "count": 1}
    rooms = [owning("triage"), owning("lab", SOUTH), owning("gift-shop", (2, 0)), box]
    view = SCREEN.view(after(*rooms))
    assert (view.reorders_freely, view.may_keep_grey, "grey" in view.pays_with) == (True, True, True)
    assert [colour for colour, refusal in view.gifts.items() if not refusal] == ["red"]
    sick = [{"do": "set-quarantine", "seat": 0, "at": room["at"], "quarantined": True} for room in rooms[:3]]
    view = SCREEN.view(after(*rooms, *sick))
    assert (view.reorders_freely, view.may_keep_grey, "grey" in view.pays_with) == (False, False, False)
    assert (view.gifts, view.players[0].abilities) == ({}, {})


def test_the_ways_to_pay_count_a_labs_grey_cubes_in_pairs(after):
    view = SCREEN.view(after(owning("lab"), holding("red", 2), holding("grey", 3)))
    stack = next(stack for stack in view.market if stack.tile == "red-extra")
    assert stack.payments == [("red", "red"), ("red", "grey", "grey")]


def test_a_rival_who_owns_the_room_could_not_pay_for_it(after):
    now = after(holding("red", 2), holding("red", 2, 1), holding("red", 2, 2), owning("lab", seat=1))
    cheapest = SCREEN.ask(now, raw(type="prices", tile="lab", more=[])).prices[0]
    assert (cheapest.cubes, cheapest.refusal, cheapest.payers) == (("red", "red"), None, [2])
    with pytest.raises(Problem, match="no such tile"):
        SCREEN.ask(now, raw(type="prices", tile="labb", more=[]))


def test_a_patient_starts_the_next_turn_only_when_this_one_is_used_up(after):
    red = raw(do="patient", colour="red")
    assert SCREEN.resolve(after(SPENT), red, "") == [EndTurn(), Draw("red", 1)]
    for unfinished in (after(SPENT | {"actions": 3}), after(SPENT, {"do": "empty-bag"})):
        assert QUARANTINE.check(unfinished, SCREEN.resolve(unfinished, red, "")).rule == "no-draw-left"


def test_a_refused_draw_leaves_the_turn_where_it_was(server):
    game = game_in_play(server, SPENT, {"do": "set-pool", "pool": "bag", "colour": "red", "count": 0})
    answer = Device(server, game).do({"type": "play", "wish": {"do": "patient", "colour": "red"}})
    assert answer["refusal"]["rule"] == "not-in-bag"
    assert END_TURN not in server.moves(game)
