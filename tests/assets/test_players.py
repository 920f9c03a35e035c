import random
from itertools import combinations

import pytest

from assets.players import LOOKS, deal_looks
from harness.colour_vision import VISIONS, contrast, distance

CUBES = ("#d63c3c", "#f5c026", "#3b9a47", "#2a6fcf", "#737b85")
COLOURS = [look.colour for look in LOOKS.values()]


@pytest.mark.parametrize("vision", VISIONS)
def test_any_eye_tells_the_colours_apart(vision):
    assert min(distance(*pair, vision) for pair in combinations(COLOURS, 2)) > 10
    assert min(distance(*pair, vision) for pair in combinations(COLOURS[:4], 2)) > 19


def test_no_colour_is_like_a_cube_and_each_can_be_written_on():
    assert min(distance(colour, cube) for colour in COLOURS for cube in CUBES) > 12
    assert min(contrast(look.colour, look.ink) for look in LOOKS.values()) > 4.5


def test_emblems_are_whole_paths():
    for look in LOOKS.values():
        assert all(len(points) == {"M": 2, "L": 2, "C": 6, "Z": 0}[kind] for kind, points in look.steps)
        assert look.steps[-1][0] == "Z"


def test_no_two_at_a_table_look_alike_and_an_owner_gives_way_only_to_another():
    rng = random.Random(1)
    for _ in range(300):
        owned = {name: rng.choice([*LOOKS, "gone"]) for name in rng.sample("abcdefghijkl", rng.randrange(12))}
        players = rng.choices("abcdefghijkl", k=rng.randrange(1, 9))
        worn = [look.id for look in deal_looks(players, owned)]
        assert len(set(worn)) == len(players)
        for name in set(players) & set(owned):
            assert owned[name] == "gone" or owned[name] in [
                look for player, look in zip(players, worn, strict=True) if owned.get(player) == owned[name]
            ]
