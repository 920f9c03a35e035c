"""The position that `bedside replay --json` prints."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import msgspec

from companion.games.pandemic import odds
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import Position


def report(position: Position) -> dict[str, Any]:
    setup, ending = position.setup, position.ending
    cubes: dict[str, dict[str, int]] = {}
    for (city, colour), count in sorted(position.cubes.items()):
        cubes.setdefault(city, {})[colour] = count
    infection = odds.infection_odds(position)
    epidemic = odds.epidemic_this_turn if position.step == "draw" else odds.epidemic_next_turn
    shown: dict[str, Any] = {
        "cubes": cubes,
        "outbreaks": position.outbreaks,
        "rate": position.rate,
        "result": ending and ending.result,
        "cause": ending and ending.cause,
        "infection_odds": _chances(infection.top),
        "epidemic_odds": float(epidemic(position)),
        "turn": None if ending else setup.sides[position.side][0],
        "step": position.step,
        "player_cards": cards_in(position.piles),
        "supply": {colour: position.supply(colour) for colour in setup.colours},
        "cured": sorted(position.cured),
        "eradicated": sorted(position.eradicated),
        "stations": sorted(position.stations),
        "pawns": dict(position.pawns),
        "events": sorted(position.events),
    }
    if setup.has_purple:
        shown |= {"mutation_odds": float(infection.mutation), "bottom_odds": _chances(infection.bottom)}
    if setup.has_strain:
        shown |= {"strain": position.strain, "strain_cards": list(position.strain_cards)}
    if setup.has_lab:
        shown["dishes"] = {dish: list(held) for dish, held in position.bench.dishes.items()}
        shown["lines"] = [
            {"card": msgspec.to_builtins(card), "colour": colour, "tested": tested, "cubes": list(held)}
            for card, colour, tested, held, _is_due in position.bench.lines
        ]
    if setup.has_teams:
        shown["awards"] = [award._asdict() for award in position.awards]
        shown["last_purple_cube"] = position.last_purple
    return shown


def _chances(chances: Mapping[str, Fraction]) -> dict[str, float]:
    return {city: float(chance) for city, chance in sorted(chances.items())}
