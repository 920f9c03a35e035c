from random import Random

import pytest
from msgspec.structs import replace

from assets.dice_hospital import COLOURS, PHASES
from companion.games.dice_hospital import moves
from companion.games.dice_hospital.game import DICE_HOSPITAL as RULES
from companion.games.dice_hospital.hospital import Die
from companion.games.dice_hospital.moves.rounds import LABELS
from companion.table.dice_hospital.screen import SCREEN
from harness import playouts


def any_correction(rng):
    seat, die = rng.randrange(5), Die(rng.choice(list(COLOURS)), rng.randint(1, 6))
    return rng.choice(
        [
            moves.SetRound(rng.randint(1, 8), rng.choice(list(PHASES)), rng.random() < 0.5),
            moves.SetFirst(seat),
            moves.SetDie(rng.randrange(16), die),
            moves.SetPatient(seat, rng.randrange(12), rng.choice([die, die, None])),
            moves.SetPatients(seat, rng.randint(0, 12)),
            moves.Count(seat, rng.choice(list(LABELS)), rng.randrange(14), rng.randint(1, 8)),
            moves.Recount(seat, rng.choice(list(LABELS)[:4]), rng.randrange(14), rng.randint(1, 8)),
            moves.TrackWards(rng.random() < 0.7),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_table_allows_can_be_applied_told_and_shown(seed):
    rng = Random(seed)
    setup, played, _positions = playouts.play("dice-hospital", seed)
    position = RULES.start(setup)
    for _step in range(400):
        move = any_correction(rng) if rng.random() < 0.3 else replace(rng.choice(played), anyway=True)
        assert move.is_correction
        if RULES.check(position, move) is None:
            playouts.check_wording(RULES.describe(position, move))
            position = RULES.apply(position, move)
            assert not list(RULES.miscounts(position)), move
            assert all(0 <= player.patients <= 12 for player in SCREEN.view(position).players)
