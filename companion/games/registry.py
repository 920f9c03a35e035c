"""The games that Bedside knows, by the `game` of their records."""

from functools import cache

from assets.errors import Problem
from assets.printable import quoted
from assets.words import _
from companion.games import reported
from companion.games.closing import Closing
from companion.games.dice_hospital.game import DICE_HOSPITAL
from companion.games.game import AnyGame
from companion.games.pandemic.game import PANDEMIC
from companion.games.quarantine.game import QUARANTINE
from companion.games.score_only import ScoreOnly
from scoring.scorers import all_scorers

_PLAYED: tuple[AnyGame, ...] = (QUARANTINE, DICE_HOSPITAL, PANDEMIC, *map(ScoreOnly, all_scorers()))
GAMES = {rules.id: rules for rules in _PLAYED}
# Plays that were logged elsewhere. They are in the history, and never on a table.
RESULTS = {
    rules.id: rules
    for rules in (reported.QUARANTINE, reported.DICE_HOSPITAL, reported.PANDEMIC, reported.PANDEMIC_TEAMS)
}
# Their seats are teams, whatever they are called.
TEAM_GAMES = ("pandemic-score", "pandemic-team-result")
# Each family's id on BoardGameGeek.
BGG_IDS = {"quarantine": 109764, "dice-hospital": 218121, "pandemic": 30549}


@cache
def find_game(game_id: str) -> Closing:
    if game_id not in GAMES | RESULTS:
        raise Problem(
            _(
                "Bedside doesn't know the game “{game}”. It knows {known}.",
                game=quoted(game_id),
                known=list(GAMES),
            )
        )
    return Closing((GAMES | RESULTS)[game_id])


def family_of(game_id: str) -> str:
    """The same for a game's tracked, score-only and imported plays."""
    return game_id.removesuffix("-score").removesuffix("-result").removesuffix("-team")
