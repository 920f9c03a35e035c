import pytest

from harness.dice_hospital import Match


@pytest.fixture
def match():
    """Ana has one blood bag, and Bence none."""
    return Match(wards=True).intake().play("begin", phase="activation").fill(0, "r1 y3 g5 r6")


def test_a_six_stays_and_a_die_healed_past_it_is_discharged(match):
    assert match.play("heal", seat=0, bed=2).ward(0) == "r1 y3 g6 r6"
    assert match.play("heal", seat=0, bed=2, steps=3).ward(0) == "r1 y3 r6"
    assert match.counts(0)["round 1"] == 1
    assert match.rule("heal", seat=0, bed=2) == "patient-left"
    assert match.rule("heal", seat=0, bed=9) == "no-such-die"


def test_the_untreated_drop_and_a_one_dies(match):
    match.play("heal", seat=0, bed=1).play("spare", seat=0, bed=2).play("begin", phase="neglect")
    assert match.ward(0) == "r1 y4 g5 r6"
    assert match.play("begin", phase="discharge").ward(0) == "y4 g5 r5"
    assert match.counts(0)["fatalities"] == 1


def test_sparing_can_be_taken_back(match):
    match.play("spare", seat=0, bed=0).play("spare", seat=0, bed=0, spared=False)
    assert match.play("begin", phase="discharge").ward(0) == "y2 g4 r5"


def test_going_back_a_phase_neglects_nobody_twice(match):
    match.play("begin", phase="discharge").play("set-round", round=1, phase="activation")
    assert match.play("begin", phase="discharge").ward(0) == "y2 g4 r5"


@pytest.mark.parametrize(("keys", "ward"), [({}, "r2 y2 g4 r5"), ({"colour": "green"}, "r1 y2 g4 r5")])
def test_a_blood_bag_counts_as_treatment_and_a_colour_lasts_only_for_the_round(match, keys, ward):
    match.play("blood-bag", seat=0, bed=0, **keys)
    assert match.rule("blood-bag", seat=0, bed=0) == "no-blood-bag"
    match.play("begin", phase="discharge").play("end-round")
    assert match.ward(0) == ward
    assert not any(p.treated or p.recoloured for p in match.position.hospitals[0].patients.values())


def test_discharged_dice_go_back_to_the_bag_at_the_shift_change(match):
    reds = match.position.bag["red"]
    match.play("spare", seat=0, bed=0).play("heal", seat=0, bed=3).play("begin", phase="discharge")
    assert match.position.bag["red"] == reds
    assert match.play("end-round").position.bag["red"] == reds + 1


def test_wards_emptied_by_discharges_and_a_death_score_five(match):
    for bed in (1, 2, 3):
        match.play("heal", seat=0, bed=bed, steps=4)
    match.play("begin", phase="discharge").play("end-round")
    assert match.standings()[0].parts == {
        "discharges": 5,
        "empty_wards": 5,
        "bonus": 0,
        "blood_bags": 1,
        "fatalities": -2,
    }


def test_an_improvement_goes_back_once_and_before_any_treatment(match):
    assert match.play("give-back", seat=1).counts(1)["blood bags"] == 1
    assert match.rule("give-back", seat=1) == "once-a-round"
    assert match.play("heal", seat=0, bed=0).rule("give-back", seat=0) == "give-back-too-late"


def test_correcting_a_bed_takes_its_discharge_back(match):
    match.play("heal", seat=0, bed=3).play("set-patient", seat=0, bed=3, die=["red", 6])
    assert (match.ward(0), match.counts(0)["round 1"]) == ("r1 y3 g5 r6", 0)


def test_a_table_that_stops_tracking_keeps_its_counts(match):
    match.play("heal", seat=0, bed=3).play("track-wards", on=False)
    assert (match.counts(0)["patients left"], match.counts(0)["round 1"]) == (3, 1)
    assert match.rule("heal", seat=0, bed=0) == "needs-ward-tracking"
    assert match.play("count", seat=0, of="discharged", value=2).counts(0)["patients left"] == 2
