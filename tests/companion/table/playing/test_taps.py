"""Taps over HTTP: each is carried out once, and never on the wrong turn."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import msgspec
import pytest

from companion.games.quarantine.moves import EndTurn
from companion.table import state
from companion.table.service import Service
from harness.playouts import simulate
from harness.server import Device, tap

SETUP, PLAYED, _END = simulate(3, 2)
MOVES = json.loads(msgspec.json.encode(PLAYED))
FIRST_DRAW = 8
TURN_END = next(index for index, move in enumerate(PLAYED) if isinstance(move, EndTurn))
UNDO, REDO = {"type": "undo"}, {"type": "redo"}


def play(move=None, **more):
    return {"type": "play", **({"move": move} if move else {}), **more}


def patient(colour, to=0):
    return {"do": "draw", "colour": colour, "to": to}


def markers(count):
    return {"do": "set-markers", "seat": 0, "count": count}


def rule(answer):
    return answer["refusal"]["rule"]


@pytest.fixture
def seated(server):
    return lambda made=FIRST_DRAW: Device(server, server.store.create("quarantine", SETUP, PLAYED[:made]))


def made(device):
    return device.server.moves(device.game)[FIRST_DRAW:]


def nodes(device):
    return [move["node"] for move in device.get("history")["moves"][FIRST_DRAW:]]


def test_a_tap_sent_many_times_at_once_is_made_once(seated):
    tablet = seated()
    message = tap(tablet.state, play(patient("red")))
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(tablet.send, [message] * 16)) == [{}] * 16
    assert made(tablet) == [patient("red")]


def test_a_repeat_gets_its_first_answer_whatever_has_happened_since(seated):
    tablet = seated()
    early, accepted = tap(tablet.state, play({"do": "end-turn"})), tap(tablet.state, play(patient("red")))
    refusal = tablet.send(early)
    tablet.send(accepted), tablet.do(UNDO), tablet.send(accepted)
    assert made(tablet) == []
    for _draw in range(4):
        tablet.do(play(patient("blue")))
    assert tablet.send(early) == refusal != {}
    assert made(tablet) == [patient("blue")] * 4


def test_an_id_belongs_to_its_game(seated):
    one, other = seated(), seated()
    message = tap(one.state, play(patient("red")))
    one.send(message), other.send(message)
    assert made(one) == made(other) == [patient("red")]


def test_a_burst_made_on_one_view_is_all_taken(seated):
    tablet, burst = seated(), [patient(colour) for colour in ("red", "blue", "blue", "green")]
    assert [tablet.send(message) for message in [tap(tablet.state, play(m)) for m in burst]] == [{}] * 4
    assert made(tablet) == burst


def test_a_double_tap_on_end_turn_ends_one_turn(seated):
    tablet = seated(TURN_END)
    first, second = (tap(tablet.state, play({"do": "end-turn"}, anyway=True)) for _tap in range(2))
    assert (tablet.send(first), rule(tablet.send(second))) == ({}, "stale")
    assert len(tablet.server.moves(tablet.game)) == TURN_END + 1


@pytest.mark.parametrize("action", [play(patient("blue")), UNDO, {"type": "go", "node": 0}])
def test_a_device_that_is_behind_changes_nothing_and_catches_up(seated, action):
    tablet = seated()
    phone = Device(tablet.server, tablet.game, "phone")
    tablet.do(play(patient("red")))
    assert rule(phone.do(action)) == "stale"
    assert (made(tablet), phone.state) == ([patient("red")], tablet.state)
    assert phone.do(action) == {}


def test_a_device_that_is_ahead_of_a_restored_database_is_stale(seated):
    tablet = seated()
    assert rule(tablet.send(tap(tablet.state | {"revision": 99}, play(patient("red"))))) == "stale"


def test_of_devices_that_tap_at_once_one_wins(seated):
    tablet = seated()
    messages = [tap(tablet.state, play(patient("red")), f"device-{n}") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(tablet.send, messages)).count({}) == len(made(tablet)) == 1


def test_a_poll_is_empty_until_something_changes(seated):
    tablet = seated()
    poll = f"state?since={tablet.state['revision']}"
    assert tablet.server.call(tablet.game, poll) == (204, None)
    tablet.do(play(patient("red")))
    assert tablet.get(poll) == tablet.state


def test_undo_and_redo_name_the_move_and_stop_at_the_ends(seated):
    tablet = seated(1)
    named = tablet.state["undo"]
    tablet.do(UNDO), tablet.do(UNDO)
    assert (tablet.state["undo"], tablet.state["redo"]) == (None, named)
    tablet.do(REDO), tablet.do(REDO)
    assert (tablet.state["undo"], tablet.state["redo"]) == (named, None)


def test_looking_back_changes_nothing_and_going_back_destroys_nothing(seated):
    tablet, colours = seated(), ("red", "blue", "green")
    views = [tablet.do(play(patient(colour))) or tablet.state["view"] for colour in colours]
    first, _second, last = nodes(tablet)
    assert (tablet.get(f"state?at={first}")["view"], len(made(tablet))) == (views[0], 3)
    tablet.do({"type": "go", "node": first})
    assert [move["undone"] for move in tablet.get("history")["moves"][-3:]] == [False, True, True]
    tablet.do(play(patient("yellow")))
    assert [other["node"] for other in tablet.get("history")["others"]] == [last]
    tablet.do({"type": "go", "node": last})
    assert made(tablet) == [patient(colour) for colour in colours]


def test_a_refused_move_can_be_allowed_but_an_impossible_one_cannot(seated):
    tablet = seated()
    assert not tablet.do(play({"do": "end-turn"}))["refusal"]["impossible"]
    assert tablet.do(play(patient("red", to=9), anyway=True))["refusal"]["impossible"]
    assert tablet.do(play({"do": "end-turn"}, anyway=True)) == {}
    assert made(tablet) == [{"do": "end-turn", "anyway": True}]
    assert tablet.get("history")["moves"][-1]["correction"]


@pytest.mark.parametrize(
    ("move", "keep", "colours"),
    [
        (patient("green"), False, "green blue"),
        (patient("green"), True, "green red blue"),
        (None, False, "blue"),
    ],
    ids=["change", "insert", "delete"],
)
def test_an_earlier_move_is_edited_and_the_rest_replayed(seated, move, keep, colours):
    tablet = seated()
    tablet.do(play(patient("red"))), tablet.do(play(patient("blue")))
    first, last = nodes(tablet)
    assert tablet.do(play(move, edit={"node": first, "keep": keep})) == {}
    assert made(tablet) == [patient(colour) for colour in colours.split()]
    assert [other["node"] for other in tablet.get("history")["others"]] == [last]
    assert rule(tablet.do(play(move, edit={"node": first}))) == "bad-move"


@pytest.mark.parametrize(
    ("conflicts", "rest"), [("cut", []), ("allow", [patient("red") | {"anyway": True}, markers(1)])]
)
def test_an_edit_names_its_first_conflict_and_the_table_decides(seated, conflicts, rest):
    tablet, played = seated(), [*[patient("red")] * 4, markers(1)]
    for move in played:
        tablet.do(play(move))
    edit = {"node": nodes(tablet)[0], "keep": True}
    conflict = tablet.do(play(patient("blue"), edit=edit))["conflict"]
    assert (conflict["number"], rule(conflict), made(tablet)) == (FIRST_DRAW + 4, "no-draw-left", played)
    assert tablet.do(play(patient("blue"), edit=edit | {"conflicts": conflicts})) == {}
    assert made(tablet) == [patient("blue"), *played[:3], *rest]


def test_a_tap_that_meets_a_locked_database_can_be_sent_again(seated, server):
    tablet = seated()
    message = tap(tablet.state, play(patient("red")))
    with closing(sqlite3.connect(server.store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        status, answer = server.call(tablet.game, "taps", message)
    assert (status, "locked" in answer["problem"]) == (503, True)
    assert (tablet.send(message), made(tablet)) == ({}, [patient("red")])


def test_a_move_whose_position_cannot_be_shown_is_not_kept(store, monkeypatch):
    game_id = store.create("quarantine", SETUP)
    monkeypatch.setattr(state, "state", lambda *_log: 1 / 0)
    message = json.dumps(tap({"revision": 1, "turn": 0}, play(MOVES[0]))).encode()
    with pytest.raises(ZeroDivisionError):
        Service(store).answer("taps", game_id, body=message)
    assert store.record(game_id).moves == []


def test_a_tap_made_ahead_of_the_screen_is_not_made_stale_by_the_devices_own(seated):
    tablet = seated(TURN_END)
    shown = tablet.state
    assert tablet.send(tap(shown, play({"do": "end-turn"}))) == {}
    assert tablet.send(tap(shown, play(patient("red", 1))) | {"turn": None}) == {}
    late = tap(shown, play(patient("red", 1)), "phone") | {"turn": None}
    assert rule(tablet.send(late)) == "stale"


def test_each_conflict_is_settled_in_turn_and_nothing_changes_until_the_last(seated):
    tablet = seated()
    draws = [patient(colour) for colour in ("red", "red", "green", "blue")]
    for move in [*draws, markers(1)]:
        tablet.do(play(move))
    first = tablet.do(play(patient("yellow"), edit={"node": nodes(tablet)[0], "keep": True, "marked": True}))
    assert (first["conflict"]["move"], made(tablet)) == (patient("blue"), [*draws, markers(1)])
    assert tablet.get("history")["others"] == []

    going_on = {key: first["conflict"][key] for key in ("node", "onto")} | {"marked": True}
    assert rule(tablet.do(play(patient("red"), edit=going_on))) == "no-draw-left"
    assert tablet.do(play(markers(2), edit=going_on)) == {}
    assert made(tablet) == [patient("yellow"), *draws[:3], markers(2), markers(1)]

    assert tablet.do(play(edit={"node": nodes(tablet)[1], "marked": True})) == {}
    history = tablet.get("history")
    assert [move["changed"] for move in history["moves"][FIRST_DRAW:]] == [True, False, False, True, False]
    partings = [(other["partsAt"] - FIRST_DRAW, other["partsWith"][-3:]) for other in history["others"]]
    assert partings == [(3, "red"), (1, "red")]
