"""Taking tiles from the market, whoever pays and however."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from assets.quarantine.tileset import EXTRA_ROOMS, tile_set
from assets.words import Phrase, _, say
from companion.games.game import Purchase, Refusal
from companion.games.quarantine.cubes import GREY, Cube
from companion.games.quarantine.grid import Cell
from companion.games.quarantine.placement import laid, placement_refusals, unknown_tile
from companion.games.quarantine.position import Board

B = TypeVar("B", bound=Board)

LOWEST_PRICE = 2
EXTRA_ROOM_PRICE = 2


def stock_refusals(board: Board, kind: str) -> Iterator[Refusal]:
    if kind not in board.market or not board.market[kind].tiles:
        yield not_on_market(board, kind)


def not_on_market(board: Board, kind: str) -> Refusal:
    if kind not in board.tiles:
        return unknown_tile("not-on-market")
    why = _("{tile} isn't on the market.", tile=board.tile_name(kind))
    return Refusal("not-on-market", why, impossible=True)


def contract_refusals(kind: str) -> Iterator[Refusal]:
    if kind in EXTRA_ROOMS:
        why = _("Treatment rooms need no contract: they cost any two cubes.")
        yield Refusal("not-on-market", why, impossible=True)


def price_refusals(price: Sequence[Cube]) -> Iterator[Refusal]:
    if GREY in price:
        yield Refusal("price-too-low", _("Grey cubes can't be part of a price."))
    if len(price) < LOWEST_PRICE:
        yield Refusal("price-too-low", _("A price is at least two patient cubes."))


def duplicate_refusals(board: Board, seat: int, kind: str) -> Iterator[Refusal]:
    if (
        board.options.duplicates == "never"
        and kind not in EXTRA_ROOMS
        and kind in board.hospitals[seat].owned
    ):
        why = _("{name} already owns {tile}.", name=board.names[seat], tile=board.tile_name(kind))
        yield Refusal("duplicate", why)


def delivery_refusals(
    board: Board, seat: int, kind: str, cell: Cell | None, doors: str | None
) -> Iterator[Refusal]:
    """The rules against laying a tile from the market or, with no cell, setting it aside."""
    if cell is None and kind in EXTRA_ROOMS:
        yield Refusal("place-at-once", _("A treatment room from the market must be laid at once."))
    yield from placement_refusals(board, board.hospitals[seat], kind, cell, doors)


def delivered(board: B, seat: int, kind: str, cell: Cell | None, doors: str | None) -> B:
    """With a tile gone from its stack to a hospital. A holder who takes one gives up the stack."""
    stack = board.market[kind]
    stack = replace(stack, tiles=stack.tiles - 1, holder=None if stack.holder == seat else stack.holder)
    return board.with_stack(kind, stack).with_hospital(seat, laid(board.hospitals[seat], kind, cell, doors))


def purchase(board: Board, seat: int, kind: str) -> Purchase:
    price = EXTRA_ROOM_PRICE if kind in EXTRA_ROOMS else len(board.market[kind].price)
    # The statistics span games, so a set's own room goes by its name, which nothing else there knows.
    item = kind if kind in tile_set() else say(board.tile_name(kind), "en")
    return Purchase(seat, item, price or None)


def describe_lay(board: Board, seat: int, kind: str, cell: Cell | None) -> Phrase:
    name, tile = board.names[seat], board.tile_name(kind)
    if cell is None:
        return _("{name} sets {tile} aside", name=name, tile=tile)
    return _("{name} lays {tile}", name=name, tile=tile)
