"""Fitting the computer's weights."""

from companion.games.quarantine.simulation import play_game
from companion.opponent.evaluation.weights import Weights
from companion.opponent.matches import PLAYERS
from tools.tune.fitting import Fit


def test_games_pull_a_wrong_weight_back_and_leave_an_unseen_one():
    wrong = Weights().raised({"marker": 5})
    fit = Fit(wrong)
    for seed in range(2):
        fit.add(play_game(seed, [PLAYERS["medium"]] * 2))
    worth = fit.worth()
    assert max(worth["marker"][:2]) < 2.5
    assert worth["colour-missing"] == wrong.worth["colour-missing"]
    assert fit.keenness().keys() == wrong.keenness.keys()
