import pytest

from harness.tallies import dice_hospital, quarantine
from scoring.faults import faults
from scoring.games.dice_hospital import DICE_HOSPITAL
from scoring.games.quarantine import QUARANTINE, most_stations, stations

USUAL = {f"round_{n}": 3 for n in range(1, 9)} | {"fatalities": 1, "patients_left": 2, "pips_left": 7}


@pytest.mark.parametrize("tiles", range(1, 57))
def test_most_stations_is_what_the_best_rectangle_makes(tiles):
    shapes = ({(n % width, n // width) for n in range(tiles)} for width in range(1, tiles + 1))
    assert most_stations(tiles) == max(len(stations(cells)) for cells in shapes)


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ([{"stations": 5, "tiles": 9}], "Ana: 9 tiles can't make 5 nurses' stations. The most is 4."),
        ([{"stations": 20}], "The most is 19."),
        ([{"special_rooms": 6, "tiles": 6}], "too many special rooms (6)"),
        ([{"special_rooms": 17, "tiles": 29}], "“Special rooms” can be 16 at most, not 17"),
        ([{"special_rooms": 10}] * 3, "add up to 30, and the game has 28"),
        ([{"cubes": 97}], "96 at most"),
        ([{"cubes": 50}, {"cubes": 40, "waiting": 7}], "add up to 97"),
        ([{"grey_cubes": 17}] * 2, "add up to 34"),
        ([{"tiles": 0}], "The lobby is one"),
    ],
)
def test_impossible_in_quarantine(players, message):
    fault = faults(QUARANTINE, quarantine(*players))[0]
    assert message in str(fault.message)
    assert not fault.warning


def test_the_extremes_of_a_legal_game_pass():
    hoarder = {"special_rooms": 16, "stations": 19, "tiles": 29, "cubes": 90, "grey_cubes": 32, "lab": 1}
    assert faults(QUARANTINE, quarantine(hoarder, {"tiles": 3, "waiting": 6}, {"tiles": 5})) == []


@pytest.mark.parametrize("players", [[{"special_rooms": 5}] * 2, [{"tiles": 30}], [{"lab": 1}]])
def test_the_unlikely_is_only_a_warning(players):
    assert [fault.warning for fault in faults(QUARANTINE, quarantine(*players))] == [True]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"round_3": 13}, "“Round 3” can be 12 at most, not 13"),
        ({"empty_rounds": 9}, "8 at most"),
        ({"pips_left": 13}, "2 patients left can't show 13 pips"),
        ({"pips_left": 1}, "can't show 1"),
        ({"patients_left": 13, "pips_left": 20}, "12 at most"),
    ],
)
def test_impossible_in_dice_hospital(change, message):
    fault = faults(DICE_HOSPITAL, dice_hospital(USUAL | change))[0]
    assert message in str(fault.message)
    assert not fault.warning


def test_patients_that_do_not_add_up_to_27_get_a_warning():
    (fault,) = faults(DICE_HOSPITAL, dice_hospital(USUAL, USUAL | {"round_1": 5}))
    assert (fault.seat, fault.warning) == (1, True)
    assert "add up to 29, not 27" in str(fault.message)
    assert faults(DICE_HOSPITAL, dice_hospital(USUAL | {"round_1": 5, "arrivals": 29})) == []
