"""Somebody who follows only the computer's sentences ends with the app's position."""

import re
from random import Random

import pytest

from assets.words import say
from companion.games.quarantine.cubes import listed
from companion.games.quarantine.game import QUARANTINE
from companion.games.quarantine.setup import Setup
from companion.opponent import next_step
from companion.table.quarantine.opponent import Opponent
from harness.cardboard import Cardboard, pieces
from harness.playouts import check_wording
from harness.quarantine import NAMES

MARKETS = [
    ("cafeteria", "emergency", "gift-shop", "lab", "pathology", "pharmacy", "security", "triage"),
    (
        "gift-shop",
        "helipad",
        "maintenance",
        "on-call-room",
        "pharmacy",
        "purchasing",
        "supply-room",
        "triage",
    ),
]


def shown_steps(seed, levels):
    """The latest step on the screen after each of a game's, with the position that the app then has."""
    characters = ("builder", "saboteur", "healer", "builder")[: len(levels)]
    setup = Setup(NAMES[: len(levels)], MARKETS[seed % 2], computers=levels, characters=characters)
    position, rng, made = QUARANTINE.start(setup), Random(seed), []
    yield None, position
    while not QUARANTINE.is_over(position):
        made = [each for each in made if each[0].passes == position.passes]
        draws = not next_step(position, position.level, None, setup.character(position.seat)).move
        for move in Opponent().step(position, str(seed), rng.choice(listed(position.bag)) if draws else None):
            made.append((position, move))
            position = QUARANTINE.apply(position, move)
        yield Opponent().told(made)[-1][1], position


def follow(seed, levels):
    steps = shown_steps(seed, levels)
    table, last, said = Cardboard(next(steps)[1]), None, []
    for step, position in steps:
        # Nobody acts on a screen that hasn't changed, and a changed step is followed from its start.
        assert step.number == (last.number + 1 if last and last.seat == step.seat else 1)
        for sentence in step.pieces:
            table.follow(position.names[step.seat], say(sentence, "en"))
        assert table.lies == pieces(position), [say(sentence, "en") for sentence in step.pieces]
        for phrase in (step.name, *step.pieces):
            check_wording(phrase)
        last = step
        said.append(say(step.name, "en"))
    return said


@pytest.mark.parametrize(("seed", "seats"), [(0, 3), (1, 4), (2, 2), (3, 2)])
def test_a_table_that_only_follows_the_sentences_has_the_apps_position_after_every_step(seed, seats):
    said = follow(seed, ("medium", "medium", "easy", "medium")[:seats])
    assert any(re.fullmatch(r"Cures \w+", name) for name in said)
    assert said.count("Lays the starting rooms") == seats
