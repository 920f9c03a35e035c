"""The games that Bedside knows, by the `game` of their records."""

from functools import cache
from pkgutil import resolve_name

from assets.errors import Problem
from assets.games import registry
from assets.printable import quoted
from assets.words import _
from companion.games.closing import Closing
from scoring.scorers import SCORERS

# Imported on first use, so that a command pays only for the game in its file.
GAMES = registry("companion.games.{game}.game:{GAME}") | {
    f"{game}-score": f"companion.games.score_only:{name.partition(':')[2]}" for game, name in SCORERS.items()
}
# Plays that were logged elsewhere. They are in the history, and never on a table.
RESULTS = {
    "quarantine-result": "companion.games.reported:QUARANTINE",
    "dice-hospital-result": "companion.games.reported:DICE_HOSPITAL",
    "pandemic-result": "companion.games.reported:PANDEMIC",
    "pandemic-team-result": "companion.games.reported:PANDEMIC_TEAMS",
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
    return Closing(resolve_name((GAMES | RESULTS)[game_id]))


def family_of(game_id: str) -> str:
    """The same for a game's tracked, score-only and imported plays."""
    return game_id.removesuffix("-score").removesuffix("-result").removesuffix("-team")
