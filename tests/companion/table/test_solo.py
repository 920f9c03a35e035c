"""Playing alone: starting a game, the record, the day's deal, and being called "You"."""

import json
import re
from datetime import date

import pytest
from msgspec.structs import replace

from assets.catalogue import sentences
from assets.words import _
from assets.you import SAID_TO_YOU
from companion.games.closing import Finish, Settle
from companion.games.quarantine import moves
from companion.games.quarantine.cubes import PATIENTS
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.virtual_bag import next_cube
from companion.storage.store import Store
from companion.table.quarantine.opponent import next_moves
from companion.table.service import Service
from companion.table.solo.starting import deal_setup, solo_setup
from harness.server import tap

DAY = "2031-03-09"


def call(store, name, body=None, game="", status=200, lang="en"):
    reply = Service(store).answer(name, game, {"lang": lang}, json.dumps(body).encode() if body else b"")
    assert reply.status == status, reply.body
    return json.loads(reply.body)


def begun(store, game="one", status=200, **asked):
    asked = {"id": game, "level": "easy", "rivals": ["healer"], "starter": "you"} | asked
    return call(store, "solo-begin", asked, status=status)


def setup_of(store, game):
    with store.open(game) as log:
        return log.setup


def finished(store, setup, own, rivals):
    """A game in which the person has so many points, and each rival has those."""
    points = [rivals if level else own for level in setup.levels]
    # Each has a point for an empty line.
    cubes = [
        moves.SetCubes(seat, ("red", "blue", "green", "yellow")[seat], 2 * n - 2)
        for seat, n in enumerate(points)
    ]
    return store.create("quarantine", setup, [*cubes, Finish(), Settle()])


@pytest.mark.parametrize(
    ("starter", "names"),
    [("you", ("You", "Dr Sneeze", "Dr Brick")), ("rival", ("Dr Sneeze", "Dr Brick", "You"))],
)
def test_the_rivals_and_who_starts_are_as_chosen(store, starter, names):
    for _tap in range(2):
        begun(store, level="expert", rivals=["saboteur", "builder"], starter=starter)
    setup = setup_of(store, "one")
    assert setup.players == names
    assert setup.levels == tuple(None if name == "You" else "expert" for name in names)
    assert setup.character(names.index("Dr Brick")) == "builder"
    assert (len(store.unfinished(9)), store.recent_players(9)) == (1, [])


def test_the_lot_may_fall_on_any_seat():
    setups = [solo_setup("easy", ["healer", "builder"], "lot", "en", str(n)) for n in range(20)]
    assert {setup.players.index("You") for setup in setups} == {0, 1, 2}


@pytest.mark.parametrize("rivals", [[], ["healer", "healer"], ["plumber"]])
def test_rivals_that_make_no_table_are_refused(store, rivals):
    assert begun(store, status=400, rivals=rivals)["problem"]


def test_the_record_counts_wins_the_best_score_and_streaks_for_each_level_and_table(store):
    def play(level, own, rivals=5, characters=("healer",)):
        return finished(store, solo_setup(level, characters, "rival", "en"), own, rivals)

    for own in (6, 9, 7, 5, 8):
        play("easy", own)
    store.set_deleted(play("easy", 12), True)
    play("expert", 3)
    play("easy", 4, 2, ("healer", "builder"))
    begun(store)
    records = [list(each.values()) for each in call(store, "solo", {"day": DAY})["records"]]
    # The game that was level at 5 is no win, and ends a streak.
    assert records == [["easy", 1, 5, 4, 9, 1, 3], ["expert", 1, 1, 0, 3, 0, 0], ["easy", 2, 1, 1, 4, 1, 1]]


def test_a_days_deal_is_the_same_on_any_device_and_another_days_is_not(store, tmp_path):
    def dealt(where, game, day, lang="en"):
        with where.open(call(where, "deal-begin", {"id": game, "day": day}, lang=lang)["id"]) as log:
            position, cubes = log.position().play, []
            for _draw in range(12):
                cubes.append(next_cube(position, log.secret))
                position = moves.Draw(cubes[-1], None if cubes[-1] == "grey" else 0).apply(position)
            return log.setup.market, cubes, log.setup.characters

    other = Store(tmp_path / "other")
    today, elsewhere, tomorrow = (
        dealt(store, "a", DAY),
        dealt(other, "b", DAY, "hu"),
        dealt(store, "c", "2031-03-10"),
    )
    other.close()
    assert today == elsewhere
    assert all(one != next_one for one, next_one in zip(today, tomorrow, strict=True))


def test_a_deal_under_way_is_resumed_and_its_rematch_is_an_ordinary_game(store):
    first = finished(store, deal_setup(date.fromisoformat(DAY), "en"), 7, 3)
    assert [call(store, "deal-begin", {"id": game, "day": DAY})["id"] for game in "ab"] == ["a", "a"]
    assert call(store, "solo", {"day": DAY})["deal"]["attempts"] == [
        {"game": first, "points": 7},
        {"game": "a", "points": None},
    ]
    assert not setup_of(store, call(store, "rematch", {"id": "again"}, first)["id"]).deal


@pytest.mark.slow
def test_the_mark_is_what_the_experts_moves_score_in_your_seat_where_they_are_said_to_you(store):
    answers = [call(store, "deal-mark", {"day": DAY})]
    while answers[-1]["points"] is None:
        answers.append(call(store, "deal-mark", {"day": DAY}))
    assert sorted(progress := [answer["progress"] for answer in answers]) == progress
    assert call(store, "solo", {"day": DAY})["deal"]["mark"] == answers[-1]["points"]

    # Played again as a stored game, with a secret of its own that the deal must override.
    setup = deal_setup(date.fromisoformat(DAY), "en")
    position, made = QUARANTINE.start(replace(setup, computers=("expert", "medium"))), []
    while not QUARANTINE.is_over(position):
        for move in next_moves(position, "another secret"):
            made.append(move)
            position = QUARANTINE.apply(position, move)
    game = store.create("quarantine", setup, [*made, Finish(), Settle()])
    assert call(store, "solo", {"day": DAY})["deal"]["attempts"][0]["points"] == answers[-1]["points"]
    said = json.dumps([call(store, "history", game=game), call(store, "state", game=game)["score"]])
    assert "You draw " in said
    assert not re.findall(r"You(?:'s| (?:is|has|[a-z]+s)\b)", said)


def test_on_the_screen_the_computer_names_what_it_does_to_you(store):
    begun(store, starter="rival", rivals=["saboteur"], level="medium")
    names = []
    while not any(name.startswith("Quarantines") for name in names):
        state = call(store, "state", game="one")
        if state["view"]["computer"]:
            call(store, "computer", {"device": "a", "revision": state["revision"]}, "one")
            names += [step["name"] for step in call(store, "state", game="one")["computer"]["steps"][-1:]]
            continue
        hint = call(store, "questions", {"type": "hint"}, "one")
        assert re.match(r"You [a-z]+[^s] |Draw a cube\.", hint["say"])
        move = hint["move"] or {"do": "draw", "colour": max(PATIENTS, key=state["view"]["bag"].get), "to": 1}
        assert call(store, "taps", tap(state, {"type": "play", "move": move}), "one")["answer"] == {}
    assert names[0] == "Lays the starting rooms"
    assert names[-1].startswith("Quarantines your ")


def test_every_sentence_that_is_said_to_you_stands_for_one_that_is_in_use():
    assert SAID_TO_YOU.keys() - sentences("el").keys() == set()
    ended = _("{name} ends the turn", name="Te")
    assert [ended.say(lang) for lang in ("en", "hu")] == ["You end the turn", "Befejezed a körödet"]
