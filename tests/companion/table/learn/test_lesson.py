import json
from itertools import count

import msgspec
import pytest

from companion.games.quarantine.grid import rotations
from companion.games.quarantine.moves import Draw
from companion.table.learn.script import STEPS
from companion.table.service import Service
from harness.server import tap

MOVES = [json.loads(msgspec.json.encode(move)) for step in STEPS for move in step.moves]
IDS = count()


class Learner:
    def __init__(self, store, opening="lesson"):
        self.service, self.game = Service(store), f"game-{next(IDS)}"
        self.call("begin", {"opening": opening, "id": self.game})
        self.state = self.call("state")

    def call(self, name, body=None):
        reply = self.service.answer(name, self.game, {}, json.dumps(body).encode() if body else b"")
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    def do(self, action):
        reply = self.call("taps", tap(self.state, action))
        self.state = reply["state"]
        return reply["answer"].get("refusal", {}).get("rule")

    def play(self, move, **more):
        return self.do({"type": "play", "move": move, **more})

    def up_to(self, wanted):
        for move in MOVES[: MOVES.index(wanted)]:
            assert self.play(move) is None

    @property
    def step(self):
        return self.state["guidance"]["step"]


def first(**fields):
    return next(move for move in MOVES if fields.items() <= move.items())


@pytest.mark.parametrize("turn", range(4))
def test_the_learner_wins_however_the_tiles_are_turned(store, turn):
    learner = Learner(store)
    for move in MOVES:
        is_turnable = "doors" in move and not learner.state["guidance"]["isWatched"]
        turns = rotations(move["doors"]) * 2 if is_turnable else ()
        ways = [move | {"doors": doors} for doors in turns[turn:]] or [move]
        assert any(learner.play(way) is None for way in ways)
    assert learner.state["guidance"]["steps"] == 0
    standings = store.record(learner.game).standings
    assert [(one.name, one.points) for one in standings] == [("Trainee", 4), ("Bence", 2), ("Ana", 2)]
    assert (learner.call("unfinished"), learner.call("list", {"page": 1})["rows"]) == ([], [])


def test_the_lesson_waits_for_its_move_and_follows_undo(store):
    learner = Learner(store)
    learner.up_to(red := first(do="draw", colour="red"))
    step = learner.step
    assert learner.play(red | {"colour": "green"}) == "lesson"
    assert learner.play(red | {"colour": "green"}, anyway=True) == "lesson"
    assert learner.play({"do": "cure", "colour": "red"}) == "cure-nobody"
    assert learner.do({"type": "play", "edit": {"node": learner.state["head"]}}) == "lesson"
    assert learner.step == step
    learner.do({"type": "undo"})
    assert learner.step == step - 1


def test_a_patient_for_a_rival_may_pass_through_the_own_line_but_not_stay(store):
    learner = Learner(store)
    learner.up_to(sent := first(do="draw", colour="red", to=2))
    step = learner.step
    assert learner.play(sent | {"to": 0}) is None
    assert learner.play(first(do="draw", colour="yellow")) == "lesson"
    assert learner.play(sent | {"to": 1}, edit={"node": learner.state["head"]}) == "lesson"
    assert learner.step == step
    assert learner.play(sent, edit={"node": learner.state["head"]}) is None
    assert learner.step == step + 1


def test_the_example_only_welcomes_and_other_games_say_nothing(store):
    example = Learner(store, "example")
    assert "yours to try" in example.state["guidance"]["words"]
    assert example.play({"do": "finish"}) is None
    assert Learner(store, "bag-2").state["guidance"] is None


def test_a_rivals_patient_cant_be_sent_astray(store):
    learner = Learner(store)
    learner.up_to(drawn := first(do="draw", colour="red", to=1))
    assert learner.play(drawn) is None
    assert learner.play(drawn | {"to": 0}, edit={"node": learner.state["head"]}) == "lesson"


def test_a_log_that_has_left_the_script_leads_back_to_it(store):
    learner = Learner(store)
    learner.up_to(first(do="draw"))
    head = learner.state["head"]
    with store.writing(), store.open(learner.game) as log:
        log.append([Draw("green", 0)], "another")
    assert learner.call("state")["guidance"]["backTo"] == head


@pytest.mark.parametrize("opening", ["lesson", "example"])
def test_its_players_never_become_suggested_names(store, opening):
    learner = Learner(store, opening)
    assert learner.call("rematch", {})["id"] is None
    assert learner.call("like") == {}
    assert learner.call("unfinished") == []
