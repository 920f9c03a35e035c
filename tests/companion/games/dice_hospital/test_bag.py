"""The virtual dice are fair however the wards came to be as they are, and no order of taps gives others."""

from collections import Counter
from itertools import permutations

import pytest

from assets.dice_hospital import ARRIVING_VALUES
from companion.games.dice_hospital import bag
from companion.games.dice_hospital.game import DICE_HOSPITAL
from companion.games.dice_hospital.moves import Deal, Load, SetRound, Take
from harness.dice_hospital import Match
from harness.odds import Odds

SECRETS = [str(n) for n in range(300)]
OPENING = Match(3, wards=True).position
BEGUN = Match(wards=True, variants=["national-epidemic"]).begin().position
CORRECTED = (
    Match(wards=True, variants=["national-epidemic"]).begin().fill(0, "r3 " * 9).fill(1, "r2 y2 y4").position
)


def played_again(secret):
    """Back at the first intake, with the dice that it brought still in bed."""
    position = DICE_HOSPITAL.apply(BEGUN, Load.in_order(bag.roll(BEGUN, secret)))
    for seat in position.seats:
        position = DICE_HOSPITAL.apply(position, Take(seat, seat + 2))
    for round_ in (2, 1):
        position = DICE_HOSPITAL.apply(position, SetRound(round_, "intake"))
    return position


WAYS_IN = {
    "playing": lambda secret: BEGUN,
    "a correction": lambda secret: CORRECTED,
    "going back": played_again,
}


@pytest.mark.parametrize("way", WAYS_IN)
def test_each_die_has_the_odds_of_the_bag(way):
    colours, values, extras = Odds(), Odds(), Odds()
    for secret in SECRETS:
        position = WAYS_IN[way](secret)
        left, rolled = position.bag, bag.roll(position, secret)
        for die in rolled:
            colours.add(die.colour, left)
            values.add(die.value, dict.fromkeys(ARRIVING_VALUES, 1))
            left[die.colour] -= 1
        loaded = Load.in_order(rolled).apply(position)
        extras.add(bag.extra_die(loaded, 0, (), secret).colour, left)
    assert (colours.are_kept(), values.are_kept(), extras.are_kept()) == (True, True, True)


def test_a_round_that_is_played_again_does_not_bring_the_dice_that_are_in_bed():
    repeats = Odds()
    for secret in SECRETS:
        first, position = bag.roll(BEGUN, secret)[0].colour, played_again(secret)
        same = position.bag[first]
        repeats.add(
            bag.roll(position, secret)[0].colour == first, {True: same, False: position.bag.total() - same}
        )
    assert repeats.are_kept()


def test_the_seats_get_the_same_patients_in_any_order():
    for secret in SECRETS[:20]:
        deals = set()
        for order in permutations(OPENING.seats):
            position = OPENING
            for seat in order:
                position = bag.deal(position, seat, secret).apply(position)
            deals.add(tuple(hospital.beds for hospital in position.hospitals))
        assert len(deals) == 1


def test_a_deal_beside_a_hand_that_was_entered_has_the_odds_of_the_bag():
    position, odds = Deal(2, ("red",) * 3).apply(OPENING), Odds()
    for secret in SECRETS:
        left = Counter(position.bag)
        for colour in bag.deal(position, 0, secret).colours:
            odds.add(colour, left)
            left[colour] -= 1
    assert odds.are_kept()
