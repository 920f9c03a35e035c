import pytest

from companion.storage.record import read_record, replay
from harness.dice_hospital import GAME, Match
from harness.folders import EXAMPLES
from scoring.faults import faults, questions


def last_round(**options):
    return Match(**options).play("set-round", round=8, phase="discharge")


@pytest.mark.parametrize(("n", "points"), list(enumerate([0, 1, 3, 5, 7, 9, 11, 14, 17, 21, 25, 30, 35])))
def test_the_whole_scoring_table(n, points):
    match = Match().round(0, 0).round(0, 0).round(0, n)
    assert match.points(1) == points + 5 * (n == 12)


def test_thirteen_cant_be_discharged():
    assert Match().intake().refusal("count", seat=0, of="discharged", value=13, anyway=True).impossible


def test_phases_only_go_forward():
    match = Match().intake().play("begin", phase="activation")
    assert match.rule("begin", phase="improvement") == "wrong-phase"
    assert match.rule("end-round") == "wrong-phase"


def test_eight_rounds_bring_27_patients_and_end_the_game():
    match = Match()
    for _round in range(8):
        assert not GAME.is_over(match.table)
        match.round(3, 2)
    assert GAME.is_over(match.table)
    assert [(s.name, s.points) for s in match.standings()] == [("Ana", 48), ("Bence", 22)]
    assert (match.counts(1)["arrivals"], match.counts(1)["fatalities"]) == (27, 1)
    assert faults(GAME.scorer, GAME.tallies(match.table)) == []
    assert match.rule("end-round") == "game-over"


def test_entries_that_dont_fit_the_patients_are_questioned_once():
    match = Match().intake().play("begin", phase="discharge").play("count", seat=1, of="discharged", value=7)
    assert str(match.refusal("end-round").message).endswith("exceed the patients by 1.")
    match.play("count", seat=1, of="discharged", value=4).play("count", seat=1, of="empty", value=1)
    assert str(match.refusal("end-round").message).endswith("the wards hold 2 patients.")
    match.play("end-round", anyway=True).round(0, 3)
    assert match.counts(1)["empty rounds"] == 2


def test_an_earlier_round_is_corrected():
    match = Match().round(1, 1).round(1, 1).play("count", seat=1, of="discharged", value=4, round=1)
    assert (match.points(1), match.counts(1)["patients left"]) == (8, 4)
    assert match.rule("count", seat=1, of="bonus", value=1, round=4) == "later-round"


def test_a_game_is_joined_under_way():
    match = Match().play("set-round", round=3, phase="intake").play("set-first", seat=1)
    for round_ in (1, 2):
        match.play("count", seat=0, of="discharged", value=2, round=round_)
    match.play("set-patients", seat=1, patients=11).intake()
    assert (match.counts(0)["patients left"], match.points(0)) == (8, 6)
    assert match.counts(1)["fatalities"] == 2


@pytest.mark.parametrize(
    ("ana", "bence", "ranks"),
    [
        ("r6 r6", "y1", [("Bence", 1), ("Ana", 2)]),
        ("r2 r2", "y2 y3", [("Bence", 1), ("Ana", 2)]),
        ("r1 r4", "y2 y3", [("Ana", 1), ("Bence", 1)]),
    ],
)
def test_a_tie_goes_to_fewer_patients_then_more_pips(ana, bence, ranks):
    match = last_round(wards=True).fill(0, ana).fill(1, bence).play("end-round")
    assert [(standing.name, standing.rank) for standing in match.standings()] == ranks


def test_without_ward_tracking_a_tie_asks_for_the_pips():
    match = last_round().play("set-patients", seat=0, patients=2).play("set-patients", seat=1, patients=2)
    asked = questions(GAME.scorer, GAME.tallies(match.play("end-round").table))
    assert [question.column for question in asked] == ["pips left"] * 2


@pytest.mark.parametrize("name", ["dice-hospital.json", "dice-hospital-wards.json"])
def test_the_examples_are_whole_legal_games(name):
    record = read_record(EXAMPLES / name)
    table = replay(record)
    assert GAME.is_over(table)
    assert faults(GAME.scorer, GAME.tallies(table)) == []
