import pytest

from harness.tallies import NAMES, dice_hospital, quarantine
from scoring.faults import questions
from scoring.games.dice_hospital import DICE_HOSPITAL, discharge_points
from scoring.games.quarantine import QUARANTINE
from scoring.standings import standings
from scoring.verdict import verdict

TIED = pytest.mark.parametrize("tied", [2, 3, 4])


def ranks(scorer, sheet):
    return [(player.rank, player.name) for player in standings(scorer, sheet)]


def said(scorer, sheet):
    return [str(sentence) for sentence in verdict(scorer, standings(scorer, sheet))]


def last_seat_first(tied):
    return list(enumerate(reversed(NAMES[:tied]), 1))


def test_quarantine_points_by_source():
    (ana,) = standings(QUARANTINE, quarantine({"special_rooms": 4, "stations": 3, "cubes": 7}))
    assert ana.parts == {"special_rooms": 4, "stations": 3, "cubes": 3, "empty_line": 1}
    assert ana.points == 11


@pytest.mark.parametrize(
    ("cubes", "grey", "lab", "points"), [(5, 3, 1, 3), (5, 3, 0, 2), (4, 3, 1, 2), (0, 4, 1, 1)]
)
def test_grey_cubes_count_in_pairs_with_a_lab(cubes, grey, lab, points):
    (ana,) = standings(QUARANTINE, quarantine({"cubes": cubes, "grey_cubes": grey, "lab": lab}))
    assert ana.parts["cubes"] == points


def test_points_come_before_tiebreaks():
    sheet = quarantine({"tiles": 5}, {"cubes": 2, "tiles": 12})
    assert said(QUARANTINE, sheet) == ["Bence wins with 2 points."]


@TIED
def test_fewer_tiles_win_a_tie(tied):
    sheet = quarantine(*({"tiles": 9 + 2 * behind} for behind in reversed(range(tied))))
    assert ranks(QUARANTINE, sheet) == last_seat_first(tied)
    assert said(QUARANTINE, sheet)[0] == f"{NAMES[tied - 1]} wins on fewer tiles, 9 to 11."


@TIED
def test_then_fewer_stations(tied):
    sheet = quarantine(*({"tiles": 9, "stations": n, "cubes": 8 - 2 * n} for n in reversed(range(tied))))
    assert ranks(QUARANTINE, sheet) == last_seat_first(tied)
    assert said(QUARANTINE, sheet)[0] == f"{NAMES[tied - 1]} wins on fewer nurses' stations, 0 to 1."


@TIED
def test_a_tie_that_survives_is_shared_in_seat_order(tied):
    sheet = quarantine(*[{"tiles": 9}] * tied)
    assert ranks(QUARANTINE, sheet) == [(1, name) for name in NAMES[:tied]]
    assert said(QUARANTINE, sheet)[1] == "The rulebook gives the win to whoever stays healthy longest."


def test_ties_further_down_are_explained():
    sheet = quarantine({"tiles": 6}, {"tiles": 6}, {"tiles": 7}, {"cubes": 4, "tiles": 9})
    assert ranks(QUARANTINE, sheet) == [(1, "Dora"), (2, "Ana"), (2, "Bence"), (4, "Cili")]
    assert said(QUARANTINE, sheet) == [
        "Dora wins with 3 points.",
        "Ana and Bence share place 2.",
        "Ana and Bence are ahead of Cili on fewer tiles, 6 to 7.",
    ]


def test_tiles_are_asked_only_of_the_tied():
    sheet = quarantine({"cubes": 4}, {"tiles": 7}, {})
    assert [(asked.seat, asked.column) for asked in questions(QUARANTINE, sheet)] == [(2, "tiles")]
    assert ranks(QUARANTINE, sheet) == [(1, "Ana"), (2, "Bence"), (2, "Cili")]


def test_the_whole_discharge_table():
    assert [discharge_points(n) for n in range(13)] == [0, 1, 3, 5, 7, 9, 11, 14, 17, 21, 25, 30, 35]


def test_dice_hospital_points_by_source():
    counts = {"round_1": 7, "round_8": 2, "empty_rounds": 2, "bonus": 4, "blood_bags": 3, "fatalities": 5}
    (ana,) = standings(DICE_HOSPITAL, dice_hospital(counts))
    assert ana.parts == {"discharges": 17, "empty_wards": 10, "bonus": 4, "blood_bags": 3, "fatalities": -10}


@TIED
def test_fewer_patients_left_win_a_tie(tied):
    sheet = dice_hospital(*({"patients_left": n, "pips_left": 6 * n} for n in reversed(range(tied))))
    assert ranks(DICE_HOSPITAL, sheet) == last_seat_first(tied)
    assert said(DICE_HOSPITAL, sheet)[0] == f"{NAMES[tied - 1]} wins on fewer patients left, 0 to 1."


@TIED
def test_then_more_pips(tied):
    sheet = dice_hospital(*({"patients_left": 2, "pips_left": 12 - n} for n in reversed(range(tied))))
    assert ranks(DICE_HOSPITAL, sheet) == last_seat_first(tied)
    assert said(DICE_HOSPITAL, sheet)[0] == f"{NAMES[tied - 1]} wins on more pips left, 12 to 11."


@TIED
def test_then_the_rank_is_shared(tied):
    sheet = dice_hospital(*[{"patients_left": 2, "pips_left": 7}] * tied)
    assert ranks(DICE_HOSPITAL, sheet) == [(1, name) for name in NAMES[:tied]]
