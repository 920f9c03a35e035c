import json
from collections import Counter

import msgspec
import pytest

from assets.errors import Problem
from companion.games.dice_hospital import bag
from companion.table.dice_hospital.screen import SCREEN
from companion.table.wire import encode
from harness import playouts
from harness.dice_hospital import GAME, ROLL, Match, dice


def wish(match, secret="secret", **keys):
    return SCREEN.resolve(match.position, msgspec.Raw(json.dumps(keys).encode()), secret)


def test_a_roll_is_legal_and_depends_only_on_the_secret_and_the_round():
    match = Match(4).begin()
    roll = wish(match, do="load")
    assert GAME.check(match.table, roll) is None
    assert roll == wish(match.play("set-first", seat=2), do="load")
    assert roll != wish(match, "other", do="load")
    assert roll != wish(match.round(), do="load")


def test_the_virtual_dice_are_fair():
    position = Match(4).begin().position
    rolled = Counter((d.colour, d.value) for secret in range(400) for d in bag.roll(position, str(secret)))
    assert {value for _colour, value in rolled} == {2, 3, 4, 5}
    assert len(rolled) == 12
    assert all(420 < n < 580 for n in rolled.values())


def test_the_bag_gives_no_die_that_is_in_a_ward():
    match = Match(wards=True).begin().fill(1, "r3 r3 r3").fill(0, "r3 " * 12)
    assert all(die.colour != "red" for secret in "abcdef" for die in wish(match, secret, do="load").dice)


def test_a_real_roll_is_put_in_order():
    move = wish(Match().begin(), do="load", dice=dice(ROLL)[::-1])
    assert [die.value for die in move.dice] == [2, 2, 3, 3, 4, 4, 5, 5, 5]


def test_the_extra_die_is_the_same_for_every_ambulance():
    match = Match(variants=["national-epidemic"]).begin()
    assert wish(match, do="take", ambulance=2).extra == wish(match, do="take", ambulance=3).extra is not None


def test_a_full_hospital_is_asked_and_offered_its_sickest():
    match = (
        Match(wards=True).begin().fill(0, "r4 r2 r3 r4 y5 y1 y3 y4 g5 g3 g6").play("load", dice=dice(ROLL))
    )
    assert wish(match, do="take", ambulance=2).shown.morgue == (5, 1)
    assert wish(match, do="take", ambulance=2, morgue=[0, 3]).morgue == (0, 3)


@pytest.mark.parametrize("keys", [{"do": "dance"}, {"do": "deal", "seat": 2}, {"do": "take", "ambulance": 1}])
def test_a_wish_that_makes_no_sense_is_refused(keys):
    with pytest.raises(Problem):
        wish(Match().intake(), **keys)


@pytest.mark.parametrize("seed", range(3))
def test_every_position_can_be_shown(seed):
    _setup, _moves, positions = playouts.play("dice-hospital", seed)
    for position in positions[::3]:
        view = json.loads(encode(SCREEN.view(position), "el"))
        assert view["next"] or view["chooser"] is not None or view["phase"] == "over"
