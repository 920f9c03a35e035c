"""The games that can be scored, by the name that `--game` takes."""

from scoring.games.dice_hospital import DICE_HOSPITAL
from scoring.games.pandemic import PANDEMIC
from scoring.games.quarantine import QUARANTINE
from scoring.scorer import Scorer

SCORERS = {scorer.game: scorer for scorer in (QUARANTINE, DICE_HOSPITAL, PANDEMIC)}


def find_scorer(game: str) -> Scorer:
    return SCORERS[game]


def all_scorers() -> list[Scorer]:
    return list(SCORERS.values())
