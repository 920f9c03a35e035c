"""The games that Bedside knows, by the `game` of their records."""

from functools import cache
from pkgutil import resolve_name

from assets.errors import Problem
from assets.printable import quoted
from assets.words import _
from companion.games.closing import Closing

# Imported on first use, so that a command pays only for the game in its file.
GAMES = {
    "quarantine": "companion.games.quarantine.game:QUARANTINE",
    "pandemic": "companion.games.pandemic.game:PANDEMIC",
    "dice-hospital": "companion.games.dice_hospital.game:DICE_HOSPITAL",
    "quarantine-score": "companion.games.score_only:QUARANTINE",
    "dice-hospital-score": "companion.games.score_only:DICE_HOSPITAL",
    "pandemic-score": "companion.games.score_only:PANDEMIC",
}


@cache
def find_game(game_id: str) -> Closing:
    if game_id not in GAMES:
        raise Problem(
            _(
                "Bedside doesn't know the game “{game}”. It knows {known}.",
                game=quoted(game_id),
                known=list(GAMES),
            )
        )
    return Closing(resolve_name(GAMES[game_id]))
