from companion.games.dice_hospital import bag
from companion.table.dice_hospital.view import checklist
from harness.dice_hospital import GAME, ROLL, Match, dice
from scoring.faults import faults


def test_opening_crisis_starts_with_five():
    assert Match(variants=["opening-crisis"], wards=True).begin().ward(0) == "r3 y3 g4 r5 y5"
    assert Match(variants=["opening-crisis"]).begin().counts(0)["patients left"] == 5


def test_national_epidemic_brings_a_fourth_die():
    match = Match(variants=["national-epidemic"], wards=True).begin().play("load", dice=dice(ROLL))
    assert match.rule("take", seat=0, ambulance=3) == "extra-die"
    assert match.play("take", seat=0, ambulance=3, extra=["green", 2]).ward(0) == "r3 y4 g5 r5 y5 g5 g2"
    assert Match().begin().rule("take", seat=0, ambulance=3, extra=["green", 2]) == "extra-die"


def test_with_every_die_out_the_extra_one_comes_from_those_that_made_room():
    match = Match(4, variants=["national-epidemic"], wards=True).play("set-round", round=5, phase="intake")
    for seat in range(4):
        match.fill(seat, "r1 r1 r1 r1 y3 y3 y3 y3 g3 g3 g3 g3")
    match.play("load", dice=dice("r2 y2 g2 " * 5))
    assert match.position.bag.total() == 0
    assert bag.extra_die(match.position, 0, [0, 1, 2, 3], "secret").colour == "red"
    assert match.rule("take", seat=0, ambulance=2, extra=["red", 4], morgue=[0, 1, 2, 3]) is None


def test_the_variants_patients_add_up_without_a_warning():
    match = Match(variants=["opening-crisis", "national-epidemic"])
    for _round in range(8):
        match.round(4, 1)
    assert match.counts(0)["arrivals"] == 37
    assert faults(GAME.scorer, GAME.tallies(match.table)) == []


def test_resistant_superbugs_cost_two():
    match = Match(variants=["resistant-superbugs"], wards=True).intake().fill(0, "r1 y2 g3 r6")
    assert match.play("begin", phase="discharge").ward(0) == "g1 r4"
    assert match.counts(0)["fatalities"] == 2


def test_experimental_medicine_changes_only_the_checklist():
    plain, varied = (
        checklist(Match(variants=variants).position) for variants in ([], ["experimental-medicine"])
    )
    assert [str(item) for item in varied if item not in plain] == [
        "Shuffle in 8 more departments and 12 more specialists."
    ]
