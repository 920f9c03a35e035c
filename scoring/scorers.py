"""The games that can be scored, by the name that `--game` takes."""

from pkgutil import resolve_name

from scoring.scorer import Scorer

# Imported on first use. Each has a score-only game in `companion.games.shelf`, under its id plus `-score`.
SCORERS = {
    "quarantine": "scoring.quarantine:QUARANTINE",
    "dice-hospital": "scoring.dice_hospital:DICE_HOSPITAL",
    "pandemic": "scoring.pandemic:PANDEMIC",
}


def find_scorer(game: str) -> Scorer:
    scorer: Scorer = resolve_name(SCORERS[game])
    return scorer


def all_scorers() -> list[Scorer]:
    return [find_scorer(game) for game in SCORERS]
