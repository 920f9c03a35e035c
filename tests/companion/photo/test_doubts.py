"""The reader is never sure of a hospital that it has got wrong."""

import json
from pathlib import Path

import pytest

from companion.photo.reader import read_photo
from harness.photos import Laid, easy_scene, photograph
from harness.photos.known import STARTED
from harness.photos.marking import marks
from harness.photos.scenes import hand_scene, scene, touching_scene

CASES = Path(__file__).parents[2] / "cases" / "photos"


def test_a_grey_cube_that_touches_a_patient_is_found_or_marked():
    due = json.loads((CASES / "expected.json").read_bytes())["touching-cubes.jpg"]["tiles"]
    reading = read_photo((CASES / "touching-cubes.jpg").read_bytes())
    for tile, read, right in zip(reading.tiles, reading.report()["tiles"], due, strict=True):
        assert tile.doubts == (() if read == right else ("cubes",))


@pytest.mark.parametrize("seed", [2000, 2016], ids=["wood", "paper"])
def test_cubes_that_touch_are_not_surely_missed(seed):
    taken = touching_scene(seed)
    assert not marks(taken, read_photo(photograph(taken)))["sure_and_wrong"]


@pytest.mark.parametrize("seed", [3000, 3010], ids=["on white", "on wood of its own colour"])
def test_a_tile_under_a_hand_is_marked(seed):
    taken = hand_scene(seed)
    assert taken.hand[0] in [cell.at for cell in read_photo(photograph(taken)).doubtful_cells]


@pytest.mark.parametrize("seed", [50042, 50104])
def test_a_check_of_the_tablecloth_is_not_taken_for_a_hand(seed):
    taken = scene(seed)
    assert (taken.table, read_photo(photograph(taken)).doubtful_cells) == ("gingham", ())


def test_a_tile_that_the_rules_need_is_marked_though_nothing_lies_there():
    # The yellow starting room joined the green one to the rest, and a Lab keeps them in one piece.
    rooms = {cell: laid for cell, laid in STARTED.items() if cell != (1, -1)} | {(2, 0): Laid("lab", 1)}
    reading = read_photo(photograph(easy_scene(1, hospital=rooms)))
    assert (1, -1) in [cell.at for cell in reading.doubtful_cells]
    assert [tile.at for tile in reading.tiles if "missing" in tile.doubts] == [(0, 0)]
