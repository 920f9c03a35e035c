from functools import cache

import pytest

from harness import playouts

pytestmark = pytest.mark.parametrize("game_id", playouts.playable_games())
played = cache(playouts.play)


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_ends_with_everything_accounted_for_and_reloads(game_id, seed):
    playouts.check_save_and_load(game_id, *played(game_id, seed))


@pytest.mark.parametrize("seed", range(3))
class TestOneGame:
    def test_a_pinned_setup_plays_the_same(self, game_id, seed):
        playouts.check_pinning(game_id, *played(game_id, seed))

    def test_every_offered_move_is_accepted(self, game_id, seed):
        _setup, _moves, positions = played(game_id, seed)
        playouts.check_offers(game_id, positions[seed::17])

    def test_every_accepted_move_is_offered(self, game_id, seed):
        _setup, moves, positions = played(game_id, seed)
        every = len(moves) // 8
        assert playouts.check_none_missing(game_id, positions[seed::every], moves[seed::every])

    def test_a_refused_move_changes_nothing(self, game_id, seed):
        _setup, moves, positions = played(game_id, seed)
        assert playouts.check_refusals(game_id, moves, positions, seed) > 0

    def test_every_move_is_described_in_each_language(self, game_id, seed):
        _setup, moves, positions = played(game_id, seed)
        playouts.check_descriptions(game_id, moves, positions)

    def test_a_seed_always_gives_the_same_game(self, game_id, seed):
        assert playouts.play(game_id, seed) == played(game_id, seed)
