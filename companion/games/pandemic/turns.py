"""How a turn moves on by itself: player cards, infections, and the CDC in a solo game."""

from msgspec.structs import replace

from assets.pandemic.cards import EVENTS
from assets.words import _
from companion.games.pandemic.decks import cards_in
from companion.games.pandemic.position import CARDS_A_TURN, Position, Step


def has_rate_effect(position: Position) -> bool:
    return "rate-effect" in position.strain_cards and position.strain not in position.eradicated


def infections_left(position: Position) -> int:
    """The cards known to come in the current infection step, or else the next."""
    if position.step != "infect":
        return 0 if "one-quiet-night" in position.events else position.rate
    return position.rate + (position.drew_strain and has_rate_effect(position)) - position.drawn


def draws_left(position: Position) -> int:
    """The player cards that this turn must still draw."""
    return CARDS_A_TURN - position.drawn if position.step == "draw" else 0


def is_out_of_cards(position: Position) -> bool:
    return cards_in(position.piles) < draws_left(position)


def moved_on(position: Position) -> Position:
    """Leave every step that has nothing left to do."""
    if position.step == "draw" and position.drawn >= CARDS_A_TURN:
        position = at_step(position, "infect")
    if position.step == "cdc" and position.drawn:
        return next_turn(position)
    if position.step != "infect":
        return position
    if not position.drawn and "one-quiet-night" in position.events:
        text = _("{event}: no infections this turn", event=EVENTS["one-quiet-night"].name)
        position = position.without_event("one-quiet-night").noting(text)
    elif infections_left(position) > 0 and position.deck.groups:
        return position
    return at_step(position, "cdc") if position.setup.is_solo else next_turn(position)


def at_step(position: Position, step: Step) -> Position:
    return replace(position, step=step, drawn=0, drew_epidemic=False, drew_strain=False)


def next_turn(position: Position) -> Position:
    side = (position.side + 1) % len(position.setup.sides)
    for event, ends_with in position.events.items():
        if ends_with == side:
            position = position.without_event(event).noting(_("{event} has ended", event=EVENTS[event].name))
    return replace(at_step(position, "draw"), turn=position.turn + 1, side=side)
