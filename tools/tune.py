"""Tune the computer player's weights by self-play, and print them for `evaluation/weights.py`.

    python -m tools.tune [ROUNDS] [FIRST_SEED]

This is simultaneous perturbation. Each round nudges every weight up or down at random, plays that against its
opposite on one seed from both sides of the table, and moves the weights towards the winner. Keep a change
only if `python -m benchmarks matches` shows it to be stronger: that uses other seeds.
"""

import sys
from random import Random
from statistics import mean

from msgspec.structs import asdict

from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.simulation import play_game
from companion.opponent.evaluation.weights import Weights
from companion.opponent.matches import chooser
from companion.opponent.player import Skill
from scoring.standings import standings

EFFORT = 60
TABLES = (4, 4, 2)
# The factor by which a weight is tried higher and lower, and by which it moves for each point of margin.
NUDGE, STEP = 1.5, 1.008


def margin(seed: int, seats: int, one: Weights, other: Weights) -> float:
    """By how many points `one` beats `other`, when they take alternate seats and then change places."""
    players = [chooser(Skill(EFFORT, weights=weights)) for weights in (one, other)]
    margins = []
    for shift in (0, 1):
        game = play_game(seed, [players[(seat + shift) % 2] for seat in range(seats)])
        ranked = standings(QUARANTINE.scorer, QUARANTINE.tallies(game.end))
        # Two players score twice as much each as four do.
        margins.append(sum(each.points * (-1) ** (each.seat + shift) for each in ranked) / 2)
    return mean(margins)


def main(rounds: str = "300", first_seed: str = "0") -> None:
    weights = asdict(Weights())
    for done, seed in enumerate(range(int(first_seed), int(first_seed) + int(rounds)), 1):
        rng = Random(seed)
        signs = {name: rng.choice((-1, 1)) for name in weights}
        up, down = (
            Weights(**{name: value * NUDGE ** (way * signs[name]) for name, value in weights.items()})
            for way in (1, -1)
        )
        gain = margin(seed, TABLES[seed % len(TABLES)], up, down)
        weights = {name: value * STEP ** (gain * signs[name]) for name, value in weights.items()}
        if done % 25 == 0 or done == int(rounds):
            print(done, ", ".join(f"{name}={value:.3f}" for name, value in weights.items()), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
