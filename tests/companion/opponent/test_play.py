"""What the computer does, where a person would know the right move."""

import pickle
import subprocess
import sys
from itertools import product

import pytest

from assets.errors import Problem
from companion.games.quarantine import moves
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.simulation import play_game
from companion.opponent import LEVELS, instruction, next_step, suggested_price
from companion.opponent.matches import PLAYERS
from harness.folders import ROOT
from harness.opponent import play_against
from harness.quarantine import (
    BLUE,
    GREEN,
    RED,
    WEST,
    YELLOW,
    after,
    holding,
    infected,
    midgame,
    opening,
    with_bag,
    with_room,
)
from scoring.standings import standings


def turn(position, level="expert"):
    """The rest of a turn in which nothing more is drawn, and the position before it ends."""
    made = []
    while not isinstance(move := next_step(position, level).move, moves.EndTurn):
        made.append(move)
        position = after(position, move)
    return made, position


def last_turn(position):
    return after(position, moves.EmptyBag())


def test_a_short_match():
    two, four = (play_against(PLAYERS["expert"], PLAYERS["greedy"], seats, 7) for seats in (2, 4))
    assert two.has_won
    assert four.has_won
    assert two.lead + four.lead >= 12


def test_the_lowest_level_loses_to_a_beginner_and_the_middle_one_wins():
    def leads(level):
        return sum(play_against(PLAYERS[level], PLAYERS["greedy"], 2, seed).lead for seed in range(2))

    assert leads("easy") < 0 < leads("medium")


@pytest.mark.parametrize("level", LEVELS)
def test_asking_again_gives_the_same_step(level):
    position = after(holding(midgame(draws=3), "red blue"), moves.SetLine(0, ("red", "red", "green")))
    assert next_step(pickle.loads(pickle.dumps(position)), level, "grey") == next_step(
        position, level, "grey"
    )


def test_a_seed_gives_the_same_game_in_any_process(monkeypatch):
    words = [
        sys.executable,
        "-m",
        "companion.cli",
        "simulate",
        "--games",
        "1",
        "--player",
        "expert,easy,easy,easy",
    ]
    outputs = set()
    for hashing in ("1", "2"):
        monkeypatch.setenv("PYTHONHASHSEED", hashing)
        outputs.add(subprocess.run(words, cwd=ROOT, capture_output=True, check=True).stdout)
    assert len(outputs) == 1


def test_its_opening_hospital_varies_with_the_seed_and_always_has_a_station():
    def opened(seed):
        position = opening()
        while position.seat == 0:
            position = after(position, next_step(position, seed=seed).move)
        return position.hospitals[0]

    hospitals = [opened(str(seed)) for seed in range(12)]
    assert len({frozenset(hospital.rooms.items()) for hospital in hospitals}) >= 11
    assert len({frozenset(hospital.rooms) for hospital in hospitals}) >= 5
    assert all(hospital.floor.corners for hospital in hospitals)
    assert opened("0") == hospitals[0]


def test_it_reorders_to_admit_everybody():
    position = after(midgame(), moves.SetLine(0, ("red", "red", "yellow", "green", "blue")))
    made, end = turn(last_turn(position))
    assert not end.player.line, made


@pytest.mark.parametrize(
    ("new", "said"),
    [
        (("blue", "red", "red", "green"), "the blue patient from place 4 to place 1"),
        (("red", "green", "blue", "red"), "the red patient from place 2 to place 4"),
        (("green", "blue", "red", "red"), "starts green, blue, red and red"),
    ],
)
def test_a_reorder_names_the_one_patient_who_moves(new, said):
    position = after(midgame(), moves.SetLine(0, ("red", "red", "green", "blue")))
    assert said in instruction(position, moves.Reorder(new)).say("en")


def test_the_middle_level_takes_no_marker_that_it_spends_at_once_or_never_can():
    game = play_game(1, [PLAYERS["medium"]] * 3)
    position = QUARANTINE.start(game.setup)
    for move in game.moves:
        if isinstance(move, moves.EndTurn) and position.turn.markers_taken:
            assert position.turn.actions <= 4
            assert position.ended_by is None
        position = QUARANTINE.apply(position, move)
    idle = after(midgame(), moves.SetLine(0, ("red",)))
    made, end = turn(idle, "medium")
    assert isinstance(made[-1], moves.TakeMarker)
    assert end.turn.actions <= 4
    assert not turn(last_turn(idle), "medium")[1].turn.markers_taken


def test_in_its_last_turn_it_spends_every_marker_that_scores():
    beds = {RED: "red", YELLOW: "yellow", GREEN: "green", BLUE: "blue"}
    position = after(midgame(), *(moves.SetPatients(0, cell, (colour,)) for cell, colour in beds.items()))
    _made, end = turn(last_turn(after(position, moves.SetMarkers(0, 2), moves.SetTurn(0, actions=2))))
    assert sum(end.player.cubes.values()) == 4


def test_it_buys_no_room_that_would_only_lose_the_tiebreak():
    # The station would score the point that the two cubes score already.
    made, _end = turn(last_turn(holding(midgame(), "red red")))
    assert made == []


def test_it_renovates_into_a_station():
    position = after(with_room("triage", (0, 1), "NESW"), moves.MoveTile(0, (0, 1), to=(0, -2)))
    made, end = turn(last_turn(position))
    assert [type(move) for move in made] == [moves.Renovate]
    assert standings(QUARANTINE.scorer, QUARANTINE.tallies(end))[0].parts["stations"] == 2


def test_a_grey_cube_goes_to_the_leader():
    step = next_step(holding(midgame(draws=3), "red " * 12, seat=2), cube="grey")
    assert step.move.to == 2
    assert str(step.say).startswith("Put a grey cube on Chloe's ")
    assert str(step.why) == "It does the most harm to Chloe, your strongest rival."


def test_it_keeps_a_patient_that_it_can_use_and_spoils_a_rivals_empty_line_at_the_end():
    assert next_step(midgame(draws=3), cube="red").move == moves.Draw("red", 0)
    spent = after(with_bag(midgame(draws=3), red=1), moves.SetTurn(0, actions=4))
    assert next_step(spent, cube="red").move.to != 0


def test_it_frees_the_emergency_bed_before_it_draws():
    position = after(with_room("emergency", draws=0), moves.SetPatients(0, WEST, ("red",)))
    step = next_step(position)
    assert step.move == moves.Cure("red")
    assert "before drawing" in str(step.why)


def test_it_cleans_before_it_draws_if_that_lets_the_disease_spread():
    position = after(infected(midgame(draws=0), RED), moves.SetPatients(0, RED, ("red",)))
    assert next_step(position).move == moves.Decontaminate(0, RED)
    assert next_step(after(position, moves.SetPool("grey-supply", "grey", 2))).move is None


def test_it_takes_the_free_marker_first():
    assert next_step(with_room("cafeteria", doors="EW", draws=0)).move == moves.Cafeteria()


def test_it_ends_the_game_by_the_market_only_when_ahead():
    position = holding(midgame(players=2), "red red")
    sold = [moves.SetStack(kind, tiles=0) for kind in position.market if kind != "triage"]
    position = after(position, *sold, moves.SetStack("triage", price=("red", "red")))
    position = after(with_bag(position, red=12), moves.SetTurn(0, actions=3))
    assert turn(after(position, moves.SetCubes(0, "blue", 10)))[1].ended_by == 0
    assert turn(after(position, moves.SetCubes(1, "blue", 10)))[1].ended_by is None


def test_a_suggested_price_is_one_that_the_others_cannot_pay():
    position = holding(holding(midgame(), "red red green blue"), "red red red green", seat=1)
    suggestion = suggested_price(position, "lab")
    assert "blue" in suggestion.price
    assert str(suggestion.why) == "Nobody else is likely to have these cubes before you collect."
    after(position, moves.Contract("lab", suggestion.price))
    assert suggested_price(midgame(), "lab") is None
    assert suggested_price(position, "red-extra") is None


def test_a_purchase_tells_the_table_of_every_piece():
    position = holding(with_room("security", seat=1, players=2), "red blue")
    position = after(position, moves.SetStack("pharmacy", price=("blue", "red"), holder=1))
    step = next_step(after(position, moves.SetTurn(0, actions=4), moves.SetMarkers(0, 1)))
    assert str(step.say) == (
        "Put one of Ana's markers back in the supply. Pay blue and red from Ana's own cubes to Bence. "
        "Take Pharmacy from its stack. "
        "Lay Pharmacy in Ana's hospital, south of Green Treatment Room, with its doors to the north and "
        "east. Give Bence one marker from the supply. Give the stack's price back to Bence."
    )


@pytest.mark.parametrize(
    ("position", "cube", "cause"),
    [
        (midgame(), "red", "already drawn four"),
        (midgame(), "grey", "already drawn four"),
        (opening(), "red", "starting rooms first"),
        (with_bag(midgame(draws=0), blue=9), "red", "no red cube"),
        (opening(tracking="light"), None, "Light tracking"),
    ],
)
def test_where_there_is_no_step_it_says_why(position, cube, cause):
    with pytest.raises(Problem, match=cause):
        next_step(position, cube=cube)


def test_the_healer_keeps_more_patients_than_the_saboteur():
    def kept(character):
        count = 0
        for own, other in product(
            (("red",) * 4, ("blue", "red", "green") * 4), ((), ("red",), ("blue",) * 3)
        ):
            position = after(midgame(draws=3), moves.SetLine(0, own), moves.SetLine(1, other))
            count += sum(
                next_step(position, "expert", cube, character).move.to == 0 for cube in ("red", "blue")
            )
        return count

    assert kept("healer") > kept("saboteur")
