"""The prices that a player could set, who could pay them, and the ways to pay for a stack."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, islice

from msgspec.structs import replace

from companion.games.quarantine import offers, turns
from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.legal import LOWEST_PRICES
from companion.games.quarantine.moves import Buy, Contract
from companion.games.quarantine.moves.trading import cost
from companion.games.quarantine.position import Position
from companion.table.quarantine.view_types import PriceOffer

# Dearer stacks are paid for with the steppers.
DEAREST_LISTED = 3
MOST_PAYMENTS = 10


def prices(position: Position, kind: str, more: tuple[Cube, ...]) -> Iterator[PriceOffer]:
    """Each of the lowest prices, with `more` on top."""
    rivals = [seat for seat in range(len(position.players)) if seat != position.seat]
    for lowest in LOWEST_PRICES:
        price = (*lowest, *more)
        priced = position.with_stack(kind, replace(position.market[kind], price=price, holder=position.seat))
        payers = [seat for seat in rivals if not offers.buy_refusal(turns.passed_to(priced, seat), kind)]
        yield PriceOffer(price, offers.first(Contract(kind, price).refusals(position)), payers)


def payments(position: Position, kind: str) -> list[tuple[Cube, ...]]:
    count, _colours = cost(position, kind)
    held = [cube for cube in (*PATIENTS, GREY) if position.player.cubes[cube]]
    picks = combinations_with_replacement(held, count) if count <= DEAREST_LISTED else ()
    # Grey cubes pay in pairs.
    ways = ((*pick, *[GREY] * pick.count(GREY)) for pick in picks)
    legal = (pay for pay in ways if not offers.first(Buy(kind, pay).payment_refusals(position)))
    return list(islice(legal, MOST_PAYMENTS))
