"""Moves that name something that this game doesn't have."""

from collections.abc import Iterator

from assets.pandemic.world import CARD_NAMES, CITIES, MUTATION
from assets.words import _
from companion.games.game import Move, Refusal, malformed
from companion.games.pandemic.moves.kinds import PandemicMove, ruled
from companion.games.pandemic.setup import Setup, unknown_city


def not_in_game() -> Refusal:
    return malformed(_("That belongs to a challenge that this game doesn't have."))


def named_twice(card: str) -> Refusal:
    return Refusal("same-card", _("{city} is named too often.", city=CARD_NAMES[card]), impossible=True)


def refusals(setup: Setup, move: Move) -> Iterator[Refusal]:
    yield from _city_refusals(setup, ruled(move))
    team = getattr(move, "team", None)
    lacks_purple = getattr(move, "colour", None) == "purple" and not setup.has_purple
    if lacks_purple or (team is not None and not setup.has_teams) or not ruled(move).belongs(setup):
        yield not_in_game()
    if getattr(move, "seat", 0) >= len(setup.players) or (team or 0) >= len(setup.sides):
        yield malformed(_("This game has no such player or team."))


def _city_refusals(setup: Setup, move: PandemicMove) -> Iterator[Refusal]:
    known = CARD_NAMES if setup.has_purple and move.names_cards else CITIES
    for field in move.city_fields:
        named = getattr(move, field)
        for city in [named] if isinstance(named, str) else named or ():
            if city not in known:
                yield malformed(unknown_city(city))
    cards = getattr(move, "cities", ())
    for card in cards:
        if cards.count(card) > (2 if card == MUTATION else 1):
            yield named_twice(card)
