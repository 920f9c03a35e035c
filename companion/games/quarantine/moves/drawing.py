"""Drawing a cube from the bag."""

from collections.abc import Iterator

from msgspec.structs import replace

from assets.words import Phrase, _
from companion.games.game import Refusal, malformed
from companion.games.quarantine import infection, turns
from companion.games.quarantine.accounts import balanced, can_spare
from companion.games.quarantine.cubes import CUBE_NAMES, GREY, Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.moves.kinds import Seat, TurnMove, seat_refusals
from companion.games.quarantine.placement import At, vacancy_refusals
from companion.games.quarantine.position import Position


class Draw(TurnMove, frozen=True, tag="draw"):
    colour: Cube
    to: Seat | None = None
    at: At | None = None
    spread: At | None = None

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from seat_refusals(position, self.to)
        if self.colour != GREY:
            if self.to is None or self.spread is not None:
                yield malformed(_("A patient goes to a player, and doesn't spread."))
        elif None in (self.to, self.at) and (self.to, self.at, self.spread) != (None, None, None):
            yield malformed(_("A grey cube that lands needs both a hospital and a tile."))

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        if not turns.draws_left(position):
            yield Refusal("no-draw-left", _why_no_draw(position))
        if not position.bag[self.colour]:
            yield not_in_bag(self.colour, impossible=not can_spare(position, [self.colour]))
        if self.colour == GREY:
            yield from self._grey_refusals(position)
        elif self.to is not None and self.at is not None:
            yield from emergency_refusals(position, self.to, self.at)

    def _grey_refusals(self, position: Position) -> Iterator[Refusal]:
        if self.to is None or self.at is None:
            if not position.first_round and any(infection.targets(position)):
                yield Refusal("grey-must-land", _("A grey cube must go on a tile while any can take it."))
            return
        if position.first_round:
            why = _("In a player's first turn, a grey cube goes to the grey supply.")
            yield Refusal("first-turn-grey", why)
        yield from infection.target_refusals(position, self.to, self.at)
        if self.spread is not None:
            yield from infection.spread_refusals(position, self.to, self.at, self.spread)
            if not position.grey_supply or not position.bag[GREY]:
                exist = can_spare(position, [GREY, GREY])
                why = _("The grey supply has no cube to spread with.")
                yield Refusal("spread-supply", why, impossible=not exist)

    def apply_tracked(self, position: Position) -> Position:
        after = self._landed(position.with_drawn(self.colour))
        if not position.bag[self.colour] or self.spread is not None:
            # The second cube of a spread comes from the grey supply.
            after = balanced(after)
        is_free = position.first_round and self.to is None
        return after if is_free else after.with_turn(draws=position.turn.draws + 1)

    def _landed(self, position: Position) -> Position:
        if self.to is None:
            return replace(position, grey_supply=position.grey_supply + 1)
        player = position.players[self.to]
        if self.at is None:
            return position.with_player(self.to, line=(*player.line, self.colour))
        if self.colour != GREY:
            return position.with_patients(
                self.to, {self.at: (*player.patients.get(self.at, ()), self.colour)}
            )
        hospital = position.hospitals[self.to]
        cells = (self.at, self.spread or self.at)
        return position.with_hospital(self.to, hospital.with_quarantine(*cells, quarantined=True))

    def describe_tracked(self, position: Position) -> Phrase:
        name, colour = position.name, CUBE_NAMES[self.colour]
        if self.to is None:
            return _("{name} draws grey, for the grey supply", name=name)
        owner = position.names[self.to]
        if self.at is None and self.to == position.seat:
            return _("{name} draws {colour}", name=name, colour=colour)
        if self.at is None:
            return _("{name} draws {colour}, for {owner}", name=name, colour=colour, owner=owner)
        tiles = [position.name_at(self.to, cell) for cell in (self.at, self.spread) if cell is not None]
        return _(
            "{name} draws {colour}, onto {tiles} ({owner})",
            name=name,
            colour=colour,
            tiles=tiles,
            owner=owner,
        )


def not_in_bag(cube: Cube, *, impossible: bool) -> Refusal:
    return Refusal("not-in-bag", _("The bag has no {colour} cube left.", colour=CUBE_NAMES[cube]), impossible)


def emergency_refusals(position: Position, seat: int, cell: Cell) -> Iterator[Refusal]:
    hospital = position.hospitals[seat]
    yield from vacancy_refusals(hospital, cell, "emergency")
    room, tile = hospital.rooms[cell], position.name_at(seat, cell)
    if hospital.ability(room.kind) != "emergency":
        tile = position.ability_name(seat, "emergency")
        yield Refusal("emergency", _("Only {tile} takes a patient straight from the bag.", tile=tile))
    elif room.quarantined:
        yield Refusal("emergency", _("{tile} doesn't work while it is quarantined.", tile=tile))
    elif cell in position.players[seat].patients:
        yield Refusal("emergency", _("{tile} has no free bed.", tile=tile))


def _why_no_draw(position: Position) -> Phrase:
    if position.ended_by is None:
        return _("{name} has already drawn four cubes this turn.", name=position.name)
    return _("The game is ending, and no more cubes are drawn.")
