"""The games that can be scored, by the name that `--game` takes."""

from pkgutil import resolve_name

from assets.games import registry
from scoring.scorer import Scorer

SCORERS = registry("scoring.{game}:{GAME}")


def find_scorer(game: str) -> Scorer:
    scorer: Scorer = resolve_name(SCORERS[game])
    return scorer


def all_scorers() -> list[Scorer]:
    return [find_scorer(game) for game in SCORERS]
