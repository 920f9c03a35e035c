"""Each game's screen, by the `game` of its records."""

from typing import Any

from companion.games.registry import RESULTS
from companion.table.dice_hospital import screen as dice_hospital
from companion.table.pandemic import screen as pandemic
from companion.table.quarantine import screen as quarantine
from companion.table.score.totals import TotalsScreen
from companion.table.screen import Screen

SCREENS: dict[str, Screen[Any]] = {
    "quarantine": quarantine.SCREEN,
    "dice-hospital": dice_hospital.SCREEN,
    "pandemic": pandemic.SCREEN,
}
_TOTALS = {game_id: TotalsScreen(rules) for game_id, rules in RESULTS.items()}


def find_screen(game_id: str) -> Screen[Any] | None:
    """A game that is only scored has no screen of its own."""
    return SCREENS.get(game_id) or _TOTALS.get(game_id)
