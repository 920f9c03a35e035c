"""Fitting the computer's weights."""

import pytest

from companion.games.quarantine.simulation import play_game
from companion.opponent.evaluation.weights import Weights
from companion.opponent.levels import Skill
from companion.opponent.matches import chooser
from tools.tune.fitting import Fit
from tools.tune.self_play import EFFORT


@pytest.mark.slow
def test_games_pull_a_wrong_weight_back_and_leave_an_unseen_one():
    wrong = Weights().raised({"marker": 5})
    fit = Fit(wrong)
    for seed in range(5):
        fit.add(play_game(seed, [chooser(Skill(EFFORT))] * 2))
    worth = fit.worth()
    assert max(worth["marker"][:2]) < 2.5
    assert worth["colour-missing"] == wrong.worth["colour-missing"]
    assert fit.keenness().keys() == wrong.keenness.keys()
