"""Taking markers, and ending the turn."""

from collections.abc import Iterator

import msgspec

from assets.words import Phrase, _, n_
from companion.games.game import Refusal
from companion.games.quarantine import turns
from companion.games.quarantine.moves.kinds import Action, Seat, TurnMove, room_refusals, seat_refusals
from companion.games.quarantine.position import Position

MARKERS_A_TURN = 2


class TakeMarker(Action, frozen=True, tag="take-marker"):
    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from _supply_refusals(position)
        if position.turn.markers_taken >= MARKERS_A_TURN:
            yield Refusal("marker-limit", _("You can take only two markers a turn."))

    def apply_tracked(self, position: Position) -> Position:
        return turns.marker_given(position, position.seat).with_turn(
            markers_taken=position.turn.markers_taken + 1
        )

    def describe_tracked(self, position: Position) -> Phrase:
        return _("{name} takes a marker", name=position.name)


class Cafeteria(TurnMove, frozen=True, tag="cafeteria"):
    giver: Seat | None = msgspec.field(name="from", default=None)

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        return seat_refusals(position, self.giver)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from room_refusals(position, "cafeteria")
        if position.turn.has_moved:
            why = _(
                "{tile} works only as the very first move of a turn.",
                tile=position.ability_name(position.seat, "cafeteria"),
            )
            yield Refusal("cafeteria-late", why)
        if self.giver is None:
            yield from _supply_refusals(position)
        elif not position.players[self.giver].markers:
            why = _("{name} has no marker.", name=position.names[self.giver])
            yield Refusal("no-marker", why, impossible=True)
        elif position.markers or self.giver == position.seat:
            why = _("The marker comes from the supply or, only if that is empty, from another player.")
            yield Refusal("no-marker", why)

    def apply_tracked(self, position: Position) -> Position:
        if self.giver is not None:
            position = turns.marker_given(position, self.giver, -1)
        return turns.marker_given(position, position.seat)

    def describe_tracked(self, position: Position) -> Phrase:
        if self.giver is None:
            return _(
                "{name} uses {tile}",
                name=position.name,
                tile=position.ability_name(position.seat, "cafeteria"),
            )
        return _("{name} takes a marker from {owner}", name=position.name, owner=position.names[self.giver])


class EndTurn(TurnMove, frozen=True, tag="end-turn"):
    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if owed := turns.draws_left(position):
            why = n_(
                "{name} still has {n} cube to draw.",
                "{name} still has {n} cubes to draw.",
                owed,
                name=position.name,
            )
            yield Refusal("draws-owed", why)

    def apply_tracked(self, position: Position) -> Position:
        return turns.turn_ended(position)

    def describe_tracked(self, position: Position) -> Phrase:
        return _("{name} ends the turn", name=position.name)


def _supply_refusals(position: Position) -> Iterator[Refusal]:
    if not position.markers:
        yield Refusal("no-marker", _("The supply has no marker left."), impossible=True)
