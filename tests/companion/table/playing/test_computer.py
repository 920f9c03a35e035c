"""The computer at the table, through the service that every host carries."""

import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from assets.errors import Problem
from companion.games.quarantine import moves, places
from companion.history.plays import find_play, finished_plays
from companion.history.statistics import admitted, why_left_out
from companion.opponent import CHARACTERS, next_step
from companion.storage.record import parse_record, replay
from companion.storage.store import Store
from companion.table.service import Service
from companion.transfer.plays_csv import plays_csv
from harness.folders import EXAMPLES
from harness.quarantine import SOME_ROOMS
from harness.server import tap

DRAWS = [{"do": "draw", "colour": colour, "to": 0} for colour in ("red", "yellow", "green", "blue")]


class Seat:
    """One device, at one game."""

    def __init__(self, store, game):
        self.store, self.game = store, game

    def call(self, name, body=None, status=200):
        reply = Service(self.store).answer(name, self.game, {}, json.dumps(body).encode() if body else b"")
        assert reply.status == status, reply.body
        return json.loads(reply.body)

    @property
    def state(self):
        return self.call("state")

    @property
    def moves(self):
        return [json.loads(bytes(move)) for move in self.store.record(self.game).moves]

    def do(self, action):
        return self.call("taps", tap(self.state, action))["answer"]

    def play(self, *moves):
        for move in moves:
            assert self.do({"type": "play", "move": move}) == {}

    def step(self, status=200, **more):
        return self.call("computer", {"device": "tablet", "revision": self.state["revision"]} | more, status)

    def let_it_play(self):
        while self.state["view"]["computer"] and not self.state["score"]:
            self.step()


def created(store, **answers):
    answers = {"level-1": "easy", "virtual": True, "market": SOME_ROOMS} | answers
    return Seat(store, "").call("create", {"form": "new-game", "answers": answers, "id": "one"})["id"]


def at_its_turn(store, **answers):
    seat = Seat(store, created(store, **answers))
    seat.play({"do": "layout", "lay": seat.call("fixed")["fixed"]["layouts"][0]["lay"]})
    seat.let_it_play()
    seat.play(*DRAWS, {"do": "end-turn"})
    return seat


def test_the_form_seats_it_names_it_and_tracks_every_move(store):
    game = created(
        store,
        seats=4,
        tracking="bag",
        **{"name-0": "Ana", "level-2": "expert", "name-3": "Hal", "level-3": "medium"},
    )
    with store.open(game) as log:
        named = [CHARACTERS[log.setup.character(seat)].name.say() for seat in (1, 2)]
        assert log.setup.players == ("Ana", *named, "Hal")
        assert set(log.setup.characters) == {None, *CHARACTERS}
        assert (log.setup.levels, log.setup.tracking) == ((None, "easy", "expert", "medium"), "full")
    assert store.recent_players(10) == ["Ana"]
    with store.open(Seat(store, game).call("rematch")["id"]) as again:
        assert again.setup.levels == ("easy", "expert", "medium", None)


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ({"level-0": "easy"}, "Leave one seat"),
        ({"seats": 4, "name-0": "dr brick", "level-2": "easy", "level-3": "easy"}, "both called"),
    ],
)
def test_the_form_says_what_is_wrong(store, answers, cause):
    asked = {"form": "new-game", "answers": {"level-1": "easy"} | answers}
    assert cause in Seat(store, "").call("form", asked)["fault"]


def test_a_game_between_people_is_stored_as_older_releases_read_it(store):
    assert b"computers" not in bytes(store.record(created(store, **{"level-1": "person"})).setup)


def test_a_record_needs_a_level_for_each_seat():
    record = json.loads((EXAMPLES / "two-players.json").read_bytes())
    record["setup"]["computers"] = ["easy"]
    with pytest.raises(Problem, match="each of the 2 players"):
        replay(parse_record(json.dumps(record).encode()))


def test_a_step_that_is_asked_for_again_is_made_once_even_after_a_restart(store, tmp_path):
    seat = at_its_turn(store)
    revision, before = seat.state["revision"], len(seat.moves)
    seat.step()
    seat.step(revision=revision, device="phone")
    restarted = Store(tmp_path / "data")
    Seat(restarted, seat.game).step(revision=revision)
    restarted.close()
    assert len(seat.moves) == before + 1


@pytest.mark.parametrize("meanwhile", ["undo", "pause", "step"])
def test_taps_are_answered_while_it_thinks_and_a_late_step_is_dropped(store, monkeypatch, meanwhile):
    seat, is_thinking, may_finish = at_its_turn(store), Event(), Event()
    before, revision = len(seat.moves), seat.state["revision"]

    def slowly(*asked):
        is_thinking.set()
        assert may_finish.wait(30)
        return next_step(*asked)

    monkeypatch.setattr("companion.table.quarantine.opponent.next_step", slowly)
    with ThreadPoolExecutor() as pool:
        steps = [pool.submit(seat.step, revision=revision)]
        assert is_thinking.wait(30)
        if meanwhile == "undo":
            assert seat.do({"type": "undo"}) == {}
        elif meanwhile == "pause":
            seat.call("pause")
        else:
            steps.append(pool.submit(seat.step, revision=revision, device="phone"))
        may_finish.set()
        assert [step.result() for step in steps] == [{}] * len(steps)
    assert len(seat.moves) - before == {"undo": -1, "pause": 0, "step": 1}[meanwhile]


def test_undo_goes_back_to_ones_own_last_move_and_redo_brings_its_turn_back(store):
    seat = at_its_turn(store)
    own = seat.moves
    seat.let_it_play()
    played, state = seat.moves, seat.state
    steps = state["computer"]["steps"]
    assert [step["number"] for step in steps] == list(range(1, len(steps) + 1))
    assert (len(steps) > 4, steps[-1]["name"]) == (True, "Ends the turn")
    assert "Player 1" in state["undo"]
    seat.do({"type": "undo"})
    assert seat.moves == own[:-1]
    seat.do({"type": "redo"})
    assert seat.moves == played
    # Nor does undoing get it other cubes.
    seat.do({"type": "undo"})
    seat.play(own[-1])
    seat.let_it_play()
    assert seat.moves == played


def test_there_is_nothing_to_undo_before_a_person_has_moved(store):
    seat = Seat(store, created(store, **{"level-0": "easy", "level-1": "person"}))
    assert not seat.state["computer"]["waits"]
    seat.let_it_play()
    seat.do({"type": "undo"})
    assert (seat.state["undo"], len(seat.moves)) == (None, 4)


def test_repeats_are_one_step_that_is_made_said_and_taken_back_together(store):
    seat = at_its_turn(store, virtual=False, **{"level-1": "expert", "name-1": "Hal"})
    with store.open(seat.game, write=True) as log:
        at, doors = next(places.for_tile(log.position().play, 1, "pharmacy"))
        ready = [
            moves.AddTile(1, "pharmacy", at, doors),
            moves.SetLine(1, ("red",) * 3),
            moves.SetCubes(1, "blue", 1),
            moves.EmptyBag(),
            moves.SetTurn(1, draws=4, actions=1),
        ]
        log.append(ready, "")
    before = seat.moves
    seat.step()
    (step,) = (computer := seat.state["computer"])["steps"]
    assert seat.moves[len(before) :] == [{"do": "pharmacy"}] * 3
    assert (step["number"], step["name"]) == (1, "Uses Pharmacy for three patients")
    assert step["pieces"] == ["Move the first three patients of Hal's line to Hal's own cubes."]
    seat.do({"type": "go", "node": computer["back"]})
    assert seat.moves == before


def test_it_waits_after_a_pause_a_single_step_or_going_back(store):
    seat, waits = at_its_turn(store), []
    for act in (
        lambda: seat.call("pause"),
        lambda: seat.step(single=True),
        seat.step,
        lambda: seat.do({"type": "go", "node": seat.state["parent"]}),
    ):
        act()
        waits.append(seat.state["computer"]["waits"])
    assert waits == [True, True, False, True]


def test_a_person_can_correct_its_turn_but_not_play_it_nor_it_theirs(store):
    seat = at_its_turn(store)
    assert "computer's turn" in seat.do({"type": "play", "move": DRAWS[0]})["refusal"]["message"]
    seat.play({"do": "set-markers", "seat": 1, "count": 1})
    seat.let_it_play()
    assert "isn't the computer's turn" in seat.step(400)["problem"]


def test_with_a_real_bag_a_person_draws_for_it(store):
    seat = at_its_turn(store, virtual=False)
    assert seat.call("questions", {"type": "hint"})["move"] is None
    assert seat.step(400)["problem"] == f"Draw a cube for {seat.state['players'][1]}."
    assert "real bag" in seat.step(400, drawn="pink")["problem"]
    seat.step(drawn="green")
    assert seat.moves[-1]["colour"] == "green"


def test_nobody_chooses_its_cube_from_a_virtual_bag(store):
    assert "real bag" in at_its_turn(store).step(400, drawn="green")["problem"]


def test_history_leaves_its_games_out_unless_asked(store):
    seat = at_its_turn(store)
    seat.play({"do": "finish"})
    assert "isn't the computer's turn" in seat.step(400)["problem"]
    seat.play({"do": "settle"})
    assert why_left_out(find_play(store, seat.game)).say("en") == "it was against the computer"
    plays = finished_plays(store)
    assert (admitted(plays), admitted(plays, with_computer=True)) == ([], plays)
    assert b"- easy" in plays_csv(store, plays)


def test_hints_are_moves_that_the_table_takes(store):
    seat = Seat(store, created(store, virtual=False))
    marked = set()
    while seat.state["turn"] < 3:
        hint = seat.call("questions", {"type": "hint"})
        if seat.state["view"]["computer"]:
            seat.step()
            continue
        if not hint["move"]:
            colour = DRAWS[seat.state["view"]["drawn"]]["colour"]
            hint = seat.call("questions", {"type": "hint", "cube": colour})
        assert hint["why"]
        seat.play(hint["move"])
        marked |= {hint["move"]["do"]} if hint["marks"]["cells"] else set()
    assert marked >= {"place", "admit", "cure"}
    assert seat.call("questions", {"type": "price-hint", "tile": "nothing"})["price"] == []


def test_the_review_finds_a_wasted_turn_and_passes_over_an_overruled_one(store):
    seat = at_its_turn(store)
    seat.let_it_play()
    seat.play({"do": "end-turn", "anyway": True})
    answers = [seat.call("review"), seat.call("review")]
    assert answers[0]["players"] is None
    (player,) = answers[1]["players"]
    (turn,) = player["turns"]
    assert (player["seat"], player["reviewed"], turn["number"], len(turn["played"])) == (0, 1, 1, 5)
    assert turn["loss"] > 1
    assert turn["better"][-1]["line"] != turn["played"][-1]["line"]
