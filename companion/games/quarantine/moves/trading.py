"""Contracts, collecting and buying."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from assets.quarantine.tileset import EXTRA_ROOMS
from assets.words import Phrase, _
from companion.games.game import Purchase, Refusal
from companion.games.quarantine import market, turns
from companion.games.quarantine.accounts import balanced, can_spare
from companion.games.quarantine.cubes import GREY, NO_CUBES, Cube, lacking, minus, named, plus
from companion.games.quarantine.moves.kinds import Action, Cubes, TurnMove, room_refusals
from companion.games.quarantine.placement import At, Doors, doorless_refusals, unknown_tile
from companion.games.quarantine.position import Board, Position


class Contract(Action, frozen=True, tag="contract"):
    tile: str
    price: Cubes

    def stack_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from market.stock_refusals(position, self.tile)
        yield from market.contract_refusals(self.tile)
        if position.market[self.tile].price:
            yield Refusal(
                "already-priced", _("{tile} already has a price.", tile=position.tile_name(self.tile))
            )

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from self.stack_refusals(position)
        yield from market.price_refusals(self.price)
        yield from _afford_refusals(position, self.price)

    def apply_tracked(self, position: Position) -> Position:
        stack = position.market[self.tile]
        after = _given(position, None, stack.price).with_turn(
            contracted=(*position.turn.contracted, self.tile)
        )
        stack = replace(stack, price=tuple(sorted(self.price)), holder=position.seat)
        return _charged(after.with_stack(self.tile, stack), self.price)

    def describe_tracked(self, position: Position) -> Phrase:
        tile, price = position.tile_name(self.tile), named(self.price)
        return _("{name} contracts {tile} for {price}", name=position.name, tile=tile, price=price)


class Collect(TurnMove, frozen=True, tag="collect"):
    tile: str
    at: At | None = None
    doors: Doors | None = None

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        return doorless_refusals(self.at, self.doors)

    def stack_refusals(self, position: Position) -> Iterator[Refusal]:
        if self.tile not in position.tiles:
            yield unknown_tile("not-your-contract")
        tile, stack = position.tile_name(self.tile), position.market.get(self.tile)
        if not stack or stack.holder != position.seat:
            why = _("{name} holds no contract for {tile}.", name=position.name, tile=tile)
            yield Refusal("not-your-contract", why, impossible=not stack or not stack.tiles)
        elif self.tile in position.turn.contracted:
            yield Refusal(
                "collect-too-early", _("{tile} can't be collected until your next turn.", tile=tile)
            )
        yield from _repeat_refusals(position, self.tile)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from self.stack_refusals(position)
        yield from market.delivery_refusals(position, position.seat, self.tile, self.at, self.doors)

    def apply_tracked(self, position: Position) -> Position:
        return _acquired(position, self, price_to=None)

    def describe_tracked(self, position: Position) -> Phrase:
        name, tile = position.name, position.tile_name(self.tile)
        if self.at is None:
            return _("{name} collects {tile} and sets it aside", name=name, tile=tile)
        return _("{name} collects {tile}", name=name, tile=tile)

    def purchase(self, board: Board) -> Purchase:
        assert isinstance(board, Position)
        return market.purchase(board, board.seat, self.tile)


class Buy(Action, frozen=True, tag="buy"):
    tile: str
    pay: Cubes
    at: At | None = None
    doors: Doors | None = None

    def form_refusals(self, position: Position) -> Iterator[Refusal]:
        return doorless_refusals(self.at, self.doors)

    def stack_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from market.stock_refusals(position, self.tile)
        stack, tile = position.market[self.tile], position.tile_name(self.tile)
        if not stack.price and self.tile not in EXTRA_ROOMS:
            yield Refusal("no-price", _("{tile} has no price yet: it needs a contract first.", tile=tile))
        if stack.holder == position.seat:
            yield Refusal(
                "own-contract", _("You hold the contract for {tile}: collect it instead.", tile=tile)
            )
        yield from _repeat_refusals(position, self.tile)

    def payment_refusals(self, position: Position) -> Iterator[Refusal]:
        greys = self.pay.count(GREY)
        if greys:
            yield from room_refusals(position, "lab", "grey-payment")
        if greys % 2:
            yield Refusal("grey-payment", _("Grey cubes pay only in pairs."))
        patients = [cube for cube in self.pay if cube != GREY]
        count, colours = cost(position, self.tile)
        tile = position.tile_name(self.tile)
        is_exact = len(patients) + greys // 2 == count
        if colours and (not is_exact or lacking(plus(NO_CUBES, colours), patients)):
            yield Refusal("wrong-price", _("{tile} costs {price}.", tile=tile, price=named(colours)))
        elif not is_exact:
            yield Refusal("wrong-price", _("{tile} costs any {n} cubes.", tile=tile, n=count))
        yield from _afford_refusals(position, self.pay)

    def own_refusals(self, position: Position) -> Iterator[Refusal]:
        yield from self.stack_refusals(position)
        yield from self.payment_refusals(position)
        yield from market.delivery_refusals(position, position.seat, self.tile, self.at, self.doors)

    def apply_tracked(self, position: Position) -> Position:
        holder = position.market[self.tile].holder
        is_sale = holder is not None and holder != position.seat
        has_security = holder is not None and "security" in position.hospitals[holder].working
        after = _charged(_given(position, holder if is_sale and has_security else None, self.pay), self.pay)
        if is_sale and holder is not None and after.markers:
            after = turns.marker_given(after, holder)
        return _acquired(after, self, price_to=holder)

    def describe_tracked(self, position: Position) -> Phrase:
        name, tile = position.name, position.tile_name(self.tile)
        if self.at is None:
            return _("{name} buys {tile} and sets it aside", name=name, tile=tile)
        return _("{name} buys {tile}", name=name, tile=tile)

    def purchase(self, board: Board) -> Purchase:
        assert isinstance(board, Position)
        return market.purchase(board, board.seat, self.tile)


def cost(position: Position, kind: str) -> tuple[int, tuple[Cube, ...]]:
    """How many cubes a stack costs the player to move, and their colours where those matter."""
    if kind in EXTRA_ROOMS:
        return market.EXTRA_ROOM_PRICE, ()
    price = position.market[kind].price
    return len(price), () if "purchasing" in position.hospital.working else price


def _afford_refusals(position: Position, cubes: Sequence[Cube]) -> Iterator[Refusal]:
    if short := lacking(position.player.cubes, cubes):
        why = _("{name} is short of {cubes}.", name=position.name, cubes=named(short))
        yield Refusal("cannot-afford", why, impossible=not can_spare(position, short))


def _repeat_refusals(position: Position, kind: str) -> Iterator[Refusal]:
    if kind in position.turn.acquired:
        yield Refusal(
            "twice-a-turn", _("Nobody gets {tile} twice in one turn.", tile=position.tile_name(kind))
        )
    yield from market.duplicate_refusals(position, position.seat, kind)


def _given(position: Position, seat: int | None, cubes: Sequence[Cube]) -> Position:
    """With cubes added to a player's own or, with no seat, to the box."""
    if seat is None:
        return replace(position, box=plus(position.box, cubes))
    return position.with_player(seat, cubes=plus(position.players[seat].cubes, cubes))


def _charged(position: Position, cubes: Sequence[Cube]) -> Position:
    """With cubes, already put in their new place, taken from the player's own."""
    own = position.player.cubes
    after = position.with_player(position.seat, cubes=minus(own, cubes))
    return balanced(after) if lacking(own, cubes) else after


def _acquired(position: Position, move: Collect | Buy, price_to: int | None) -> Position:
    stack = position.market[move.tile]
    after = market.delivered(position, position.seat, move.tile, move.at, move.doors)
    after = after.with_turn(acquired=(*position.turn.acquired, move.tile))
    return _given(after, price_to, stack.price) if stack.tiles == 1 else after
