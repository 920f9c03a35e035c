"""Short runs of what `benchmarks/` runs at length."""

from harness.crashes import TABLES, crash
from harness.crowds import crowd


def test_every_acknowledged_move_outlives_kill_9_once():
    outcome = crash(rounds=3, seed=1)
    assert outcome.wrong == 0
    assert outcome.acknowledged >= 3 * TABLES


def test_tables_that_play_at_once_keep_their_own_moves(server):
    latencies, wrong_games = crowd(server, tables=6, length=25)
    assert (len(latencies), wrong_games) == (6 * 25, 0)
