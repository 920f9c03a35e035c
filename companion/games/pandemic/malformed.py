"""Moves that name something that this game doesn't have."""

from collections.abc import Iterator

from assets.pandemic.world import CARD_NAMES, CITIES, MUTATION
from assets.words import _
from companion.games.game import Move, Refusal, malformed
from companion.games.pandemic import moves
from companion.games.pandemic.setup import Setup, unknown_city

# Their cities are infection cards, among which a Mutation card may be.
_NAME_CARDS = (
    moves.Epidemic | moves.DrawMutationEvent | moves.Mutation | moves.Forecast | moves.ResilientPopulation
    | moves.SetCard
)  # fmt: skip
_NEED_LAB = moves.LabAction | moves.SetDish | moves.SetLine


def not_in_game() -> Refusal:
    return malformed(_("That belongs to a challenge that this game doesn't have."))


def refusals(setup: Setup, move: Move) -> Iterator[Refusal]:
    yield from _city_refusals(setup, move)
    team = getattr(move, "team", None)
    needs = (
        (getattr(move, "colour", None) == "purple", setup.has_purple),
        (isinstance(move, _NEED_LAB) or getattr(move, "dish", None), setup.has_lab),
        (
            isinstance(move, moves.CdcDone | moves.SwapRole) or getattr(move, "step", "") == "cdc",
            setup.is_solo,
        ),
        (isinstance(move, moves.SetStrain), setup.has_strain),
        (team is not None, setup.has_teams),
    )
    if any(needed and not present for needed, present in needs):
        yield not_in_game()
    if getattr(move, "seat", 0) >= len(setup.players) or (team or 0) >= len(setup.sides):
        yield malformed(_("This game has no such player or team."))


def _city_refusals(setup: Setup, move: Move) -> Iterator[Refusal]:
    cities = [*getattr(move, "cities", ()), getattr(move, "city", None)]
    if isinstance(move, moves.Station):
        cities.append(move.source)
    known = CARD_NAMES if setup.has_purple and isinstance(move, _NAME_CARDS) else CITIES
    for city in cities:
        if city is not None and city not in known:
            yield malformed(unknown_city(city))
    cards = getattr(move, "cities", ())
    for card in cards:
        if cards.count(card) > (2 if card == MUTATION else 1):
            yield Refusal(
                "same-card", _("{city} is named too often.", city=CARD_NAMES[card]), impossible=True
            )
