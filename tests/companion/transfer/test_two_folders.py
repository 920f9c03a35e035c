"""Whatever two folders do, and in whatever order, they end with the same plays, each once."""

from pprint import pformat

import pytest

from harness.transfers import backup, imported
from harness.two_folders import TwoFolders


@pytest.mark.parametrize("seed", range(12))
def test_two_folders_end_with_the_same_plays_each_once(store, other, seed):
    world = TwoFolders((store, other), seed)
    for _step in range(90):
        world.step()
    world.settle()
    plays, story = world.plays(store), pformat([step for step in world.story if step[2:]], width=200)
    places = [place for place, *_more in plays]
    assert places == sorted(set(places)), story
    assert plays == world.plays(other), story
    assert {play.outcome for play in imported(store, backup(other)).plays} <= {"known"}, story
