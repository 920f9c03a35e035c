import pytest

from assets.errors import Problem
from harness.dice_hospital import ROLL, Match, dice


@pytest.mark.parametrize(("players", "each", "ambulances"), [(2, 15, 3), (3, 18, 4), (4, 21, 5)])
def test_the_components_follow_the_number_of_players(players, each, ambulances):
    position = Match(players).position
    assert position.bag == {"red": each, "yellow": each, "green": each}
    assert (len(position.ambulances), position.dice_to_load) == (ambulances, 3 * ambulances)


def test_one_player_is_too_few():
    with pytest.raises(Problem, match="2 to 4 players"):
        Match(1)


def test_tracked_wards_need_their_starting_patients():
    match = Match(wards=True).play("deal", seat=0, colours=["green", "green", "red"])
    assert match.ward(0) == "g3 g4 r5"
    assert "Bence" in str(match.refusal("begin", phase="intake").message)
    assert match.rule("deal", seat=1, colours=["red"]) == "dice-count"


@pytest.mark.parametrize(
    ("roll", "rule"),
    [
        ("r2 y2 g3", "dice-count"),
        ("r1 y2 g3 r3 y4 g4 r5 y5 g5", "roll-again"),
        ("r2 y2 g3 r3 y4 g4 r5 y5 g6", "roll-again"),
        ("r3 y2 g3 r3 y4 g4 r5 y5 g5", "rising-order"),
    ],
)
def test_a_wrong_roll_is_refused(roll, rule):
    assert Match().begin().rule("load", dice=dice(roll)) == rule


def test_dice_in_the_wards_cant_be_rolled():
    match = Match(wards=True).begin().fill(0, "r3 " * 6)
    refusal = match.refusal("load", dice=dice("r2 " * 9))
    assert (refusal.impossible, str(refusal.message)) == (True, "Too few dice in the bag (red: 8).")


def test_equal_values_change_places_until_somebody_chooses():
    match = Match().begin().play("load", dice=dice(ROLL))
    assert match.rule("swap", places=[1, 2]) == "rising-order"
    assert [die.colour for die in match.play("swap", places=[2, 3]).position.aboard(1)] == [
        "red",
        "yellow",
        "red",
    ]
    assert match.play("take", seat=0, ambulance=3).rule("swap", places=[2, 3]) == "swap-too-late"


def test_players_choose_in_turn_and_each_a_different_ambulance():
    match = Match(3).begin()
    assert match.rule("take", seat=1, ambulance=2) == "order-of-choice"
    match.play("take", seat=0, ambulance=2)
    assert match.rule("take", seat=1, ambulance=2) == "ambulance-taken"
    assert match.rule("take", seat=0, ambulance=3) == "one-ambulance"
    assert match.rule("take", seat=1, ambulance=5) == "bad-move"
    assert match.rule("begin", phase="improvement") == "order-of-choice"


def test_only_the_first_player_is_barred_from_ambulance_1_and_the_table_may_allow_it():
    match = Match().begin()
    assert match.rule("take", seat=0, ambulance=1) == "first-player"
    assert match.rule("take", seat=0, ambulance=1, anyway=True) is None
    assert match.play("take", seat=0, ambulance=2).rule("take", seat=1, ambulance=1) is None


def test_the_lowest_ambulance_brings_a_blood_bag_and_the_next_first_turn():
    match = Match(3).begin()
    for seat, ambulance in enumerate((4, 2, 3)):
        match.play("take", seat=seat, ambulance=ambulance)
    assert (match.position.phase, match.position.first) == ("improvement", 0)
    assert [hospital.blood_bags for hospital in match.position.hospitals] == [0, 1, 0]
    assert list(match.position.takers.values()) == [1, 2, 0]
    match.play("begin", phase="discharge").play("end-round")
    assert match.position.turn_order == [1, 2, 0]
    assert match.rule("take", seat=1, ambulance=1) == "first-player"


def test_counted_patients_overflow_past_12():
    match = Match().round(0, 0).round(0, 0).round(0, 2).intake()
    assert [match.counts(seat)["fatalities"] for seat in (0, 1)] == [3, 1]
    assert [match.counts(seat)["patients left"] for seat in (0, 1)] == [12, 12]


def test_the_player_chooses_who_makes_room():
    match = (
        Match(wards=True).begin().fill(0, "r1 r2 r3 r4 y1 y2 y3 y4 g1 g2 g6").play("load", dice=dice(ROLL))
    )
    take = {"seat": 0, "ambulance": 3}
    assert match.refusal("take", **take, morgue=[0]).impossible
    assert match.rule("take", **take, morgue=[0, 0]) == "no-such-die"
    assert match.rule("take", **take, morgue=[0, 11]) == "no-such-die"
    assert match.rule("take", **take, morgue=[0, 1, 2]) == "overflow"
    match.play("take", **take, morgue=[10, 0])
    assert match.ward(0) == "r5 r2 r3 r4 y1 y2 y3 y4 g1 g2 y5 g5"
    assert match.counts(0)["fatalities"] == 2
