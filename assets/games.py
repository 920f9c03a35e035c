"""The one list of games. What each has written, such as a scorer or a kit, is found by its name."""

from contextlib import suppress
from importlib.util import find_spec

GAME_IDS = ("quarantine", "dice-hospital", "pandemic")


def package_name(game: str) -> str:
    return game.replace("-", "_")


def registry(place: str) -> dict[str, str]:
    """By game, the name to import it by, for each game that has the module. Nothing is imported yet.

    In `place`, `{game}` stands for `dice_hospital` and `{GAME}` for `DICE_HOSPITAL`.
    """
    found = {}
    for game in GAME_IDS:
        name = place.format(game=package_name(game), GAME=package_name(game).upper())
        with suppress(ModuleNotFoundError):
            if find_spec(name.partition(":")[0]):
                found[game] = name
    return found
