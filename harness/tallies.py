"""Tallies and score-only games, with zeroes for whatever a test doesn't mention."""

from companion.games.closing import Settle
from companion.games.score_only import Players, entries, score_only_id
from scoring.games.dice_hospital import DICE_HOSPITAL
from scoring.games.quarantine import QUARANTINE
from scoring.scorer import Tally

NAMES = ("Ana", "Bence", "Cili", "Dora")


def tallies(scorer, *players):
    return [
        scorer.filled(Tally(name, {key.replace("_", " "): n for key, n in counts.items()}))
        for name, counts in zip(NAMES, players, strict=False)
    ]


def quarantine(*players):
    return tallies(QUARANTINE, *players)


def dice_hospital(*players):
    return tallies(DICE_HOSPITAL, *players)


def scored_game(store, points):
    """Store a finished game of Quarantine, given `{name: points}`, and return its id."""
    sheet = [Tally(name, {"cubes": 2 * n, "waiting": 1, "tiles": 5}) for name, n in points.items()]
    moves = [*entries(QUARANTINE, sheet), Settle()]
    return store.create(score_only_id(QUARANTINE), Players(tuple(points)), moves)
